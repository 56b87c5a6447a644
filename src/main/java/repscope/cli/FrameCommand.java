package repscope.cli;

import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.TypeConversionException;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.io.file.BadInputException;
import repscope.model.format.FormatLimits;
import repscope.model.world.ClientDef;
import repscope.sim.Simulation;
import repscope.unreal.log.LogSource;
import repscope.unreal.log.ReadProgress;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.run.RunFile;
import repscope.util.Names;

/** A command that reads frames: those of a scene or a recording, or those of a log or a trace. */
abstract class FrameCommand extends SceneCommand {
  @Mixin private GraphOption graph = new GraphOption();

  /**
   * The file as runs, or null if it is a scene or a recording. Bad lines are reported as warnings.
   */
  final @Nullable RunFile openLog() throws BadInputException {
    return openLog(null);
  }

  /** The same, and shows each frame to the watcher as it is read. */
  final @Nullable RunFile openLog(@Nullable Consumer<Frame> watcher) throws BadInputException {
    if (!RunFile.recognises(file())) {
      return null;
    }
    if (graph.isGiven()) {
      throw usage("--graph needs a scene; make one from a log with import --scene");
    }
    RunFile log = RunFile.open(LogSource.of(file()).withoutText(), ReadProgress.NONE, watcher);
    log.requireRun();
    log.faults()
        .forEach(
            fault ->
                err()
                    .println(
                        new BadInputException.Fault(
                            fault.file(),
                            fault.line(),
                            "warning: the line is passed over: " + fault.cause())));
    if (log.faultCount() > log.faults().size()) {
      err()
          .println(
              file()
                  + ": warning: "
                  + (log.faultCount() - log.faults().size())
                  + " more lines are passed over");
    }
    if (log.runs().stream().anyMatch(LoggedRun::hasCountedFrames)) {
      err()
          .println(
              file()
                  + ": warning: some dumps have no frame number, so they are counted on from the frame before");
    }
    return log;
  }

  final Simulation simulation(int through) throws BadInputException {
    return new Simulation(graph.applyTo(load(through)));
  }

  /** The value of an option that a scene needs, such as {@code --tick=T}. */
  final int sceneTick(String option, @Nullable String value) {
    if (value == null) {
      throw usage("Missing required option: '" + option + "'");
    }
    return number(option, value, FormatLimits.TICKS);
  }

  final int frameNumber(String option, @Nullable String value, int otherwise) {
    return value == null ? otherwise : number(option, value, Integer.MAX_VALUE - 1);
  }

  private int number(String option, String value, int most) {
    try {
      return TickOptions.parse(value, most);
    } catch (TypeConversionException e) {
      throw usage(
          "Invalid value for option '"
              + StringUtils.substringBefore(option, "=")
              + "': "
              + e.getMessage());
    }
  }

  /** The last run that has the frame of {@code --tick}, or the last run if that is not given. */
  final LoggedRun runWith(RunFile log, @Nullable String tickOption) throws BadInputException {
    LoggedRun last = log.requireRun();
    int tick = frameNumber("--tick", tickOption, last.end());
    LoggedRun run = log.runWith(tick);
    if (run != null) {
      return run;
    }
    boolean inGap = tick > last.start() && tick < last.end();
    throw usage(
        "the log has no frame "
            + tick
            + (inGap
                ? "; the nearest are " + last.tickBefore(tick) + " and " + last.tickAfter(tick)
                : "; its "
                    + (log.runs().size() > 1 ? "last run's " : "")
                    + "frames are from "
                    + last.start()
                    + " to "
                    + last.end()));
  }

  /**
   * The name of the client that {@code --client} gives by its name or its index. It may have left.
   */
  final String clientName(Frame frame, LoggedRun run, String client) {
    ConnectionView connection = frame.connection(client);
    if (connection != null) {
      return connection.name();
    }
    List<String> known = run.scene().clients().stream().map(ClientDef::name).toList();
    return known.stream()
        .filter(name -> Names.same(name, client))
        .findFirst()
        .orElseThrow(
            () ->
                unknown(
                    "there is no connection \"" + client + "\" in frame " + frame.tick(),
                    client,
                    known));
  }
}
