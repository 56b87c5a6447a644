package repscope.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import repscope.io.file.BadInputException;
import repscope.io.report.TraceLine;
import repscope.sim.Simulation;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.run.RunFile;

@Command(
    name = "trace",
    description =
        "Print one line of JSON for each tick: the server, the clients and the cost. It also reads a log or a trace.")
final class TraceCommand extends FrameCommand {
  @Option(
      names = "--ticks",
      paramLabel = "N",
      description = "The last tick. In a log, a frame number (default: the last).")
  private @Nullable String ticks;

  @Option(
      names = "--from",
      paramLabel = "T",
      description =
          "The first tick to print (default 1, or a log's first frame; 0 is the scene as loaded).")
  private @Nullable String from;

  @Override
  public Integer call() throws BadInputException {
    RunFile log = openLog();
    int last =
        log == null
            ? sceneTick("--ticks=N", ticks)
            : frameNumber("--ticks", ticks, Integer.MAX_VALUE - 1);
    int first =
        log != null ? frameNumber("--from", from, 0) : from == null ? 1 : sceneTick("--from", from);
    if (from != null && first > last) {
      throw usage("--from " + first + " is after the last tick, " + last);
    }
    if (log != null) {
      printFrames(log, first, last);
      return Cli.OK;
    }
    Simulation sim = simulation(last);
    try (ProgressLine progress = new ProgressLine(err())) {
      while (sim.tick() < first - 1) {
        sim.step();
        progress.reached(sim.tick(), last);
      }
    }
    try (ProgressLine progress = ProgressLine.besideOutput(err())) {
      // An error on the stream means that the reader has closed it.
      for (int tick = first; tick <= last && !out().checkError(); tick++) {
        sim.runTo(tick);
        printLine(TraceLine.of(sim));
        progress.reached(tick, last);
      }
    }
    return Cli.OK;
  }

  private void printFrames(RunFile log, int first, int last) throws BadInputException {
    boolean any = false;
    for (LoggedRun run : log.runs()) {
      for (int tick = run.tickAfter(first - 1);
          tick <= Math.min(last, run.end()) && !out().checkError();
          tick = run.tickAfter(tick)) {
        printLine(TraceLine.of(run.frame(tick)));
        any = true;
      }
    }
    if (!any && !out().checkError()) {
      throw usage(
          "the log has no frame in that range; --from and --ticks are frame numbers, here from "
              + log.requireRun().start()
              + " to "
              + log.requireRun().end());
    }
  }
}
