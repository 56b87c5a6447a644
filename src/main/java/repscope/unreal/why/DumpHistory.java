package repscope.unreal.why;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.LoggedHistory;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.io.file.BadInputException;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.log.LogSource;
import repscope.unreal.log.ReadProgress;
import repscope.unreal.run.LoggedRun;
import repscope.unreal.run.RunFile;

/** Adds what a log says over time to the answer from one of its dumps. */
public final class DumpHistory {
  private static final Pattern MANY_FRAMES =
      Pattern.compile("Net\\.RepGraph\\.PrintAll (\\d{2,9}) \\d+");

  private DumpHistory() {}

  /**
   * The history in the run that has the chosen dump, over all that run's frames. Null if no log has
   * a frame.
   */
  public static @Nullable LoggedHistory of(
      List<LogSource> logs, DumpSet chosen, int connection, String actor) throws BadInputException {
    Dump graph = chosen.graph();
    Long number = graph == null ? null : graph.frame();
    LoggedRun run = null;
    int tick = 0;
    for (int i = logs.size() - 1; i >= 0; i--) {
      RunFile file = RunFile.open(logs.get(i), ReadProgress.NONE);
      LoggedRun exact =
          graph == null || number == null || number >= Integer.MAX_VALUE
              ? null
              : file.runAtLine(graph.line());
      if (exact != null && number != null && exact.hasFrame(number.intValue())) {
        run = exact;
        tick = number.intValue();
        break;
      }
      if (run == null) {
        run = file.latest();
        tick = run == null ? 0 : run.end();
      }
    }
    if (run == null) {
      return null;
    }
    // A connection's index changes when an earlier one closes, and its name does not.
    DumpConnection viewer = chosen.viewer(connection);
    Frame frame = run.frame(tick);
    ConnectionView found =
        viewer == null || viewer.controller() == null
            ? null
            : frame.connection(viewer.controller());
    found = found != null ? found : frame.connection("#" + connection);
    return LoggedHistory.of(run, run.end(), found == null ? "#" + connection : found.name(), actor);
  }

  /**
   * The answer with the history's sentence, and without the advice to log frames that the log
   * already has.
   */
  public static DumpAnswer addTo(DumpAnswer answer, @Nullable LoggedHistory history) {
    if (history == null || history.sentence().isEmpty()) {
      return answer;
    }
    List<DumpAnswer.Next> next =
        answer.next().stream()
            .filter(
                each ->
                    history.frames() < framesAskedFor(each.command())
                        && (history.every() == null
                            || framesAskedFor(each.command()) == Integer.MAX_VALUE))
            .toList();
    return new DumpAnswer(
        answer.sentence() + " " + history.sentence(),
        answer.has(),
        answer.reason(),
        answer.steps(),
        next);
  }

  private static int framesAskedFor(String command) {
    Matcher many = MANY_FRAMES.matcher(command);
    return many.matches() ? Integer.parseInt(many.group(1)) : Integer.MAX_VALUE;
  }
}
