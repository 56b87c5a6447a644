package repscope.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import repscope.io.file.BadInputException;
import repscope.io.report.TraceLine;
import repscope.sim.Simulation;

@Command(
    name = "trace",
    description = "Print one line of JSON for each tick: the server, the clients and the cost.")
final class TraceCommand extends SceneCommand {
  @Mixin private TickOptions.Ticks ticks = new TickOptions.Ticks();

  @Option(
      names = "--from",
      paramLabel = "T",
      converter = TickOptions.class,
      description = "The first tick to print (default 1; 0 is the scene as loaded).")
  private @Nullable Integer from;

  @Mixin private GraphOption graph = new GraphOption();

  @Override
  public Integer call() throws BadInputException {
    int last = ticks.value;
    if (from != null && from > last) {
      throw usage("--from " + from + " is after the last tick, " + last);
    }
    Simulation sim = new Simulation(graph.applyTo(load(last)));
    int first = from == null ? 1 : from;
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
}
