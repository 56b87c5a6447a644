package repscope.unreal.why;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

  private final DumpSet chosen;
  private final int connection;
  private final String actor;
  private final @Nullable String controller;
  private final LoggedNames names;
  private @Nullable LoggedRun run;
  private int tick;
  private boolean exact;

  /** The histories in {@link #run}, by the names that the connection is likely to have there. */
  private Map<String, LoggedHistory> watched = Map.of();

  public DumpHistory(DumpSet chosen, int connection, String actor) {
    this.chosen = chosen;
    this.connection = connection;
    this.actor = actor;
    DumpConnection viewer = chosen.viewer(connection);
    controller = viewer == null ? null : viewer.controller();
    names = new LoggedNames(actor);
    names.search(chosen.actorNames());
  }

  /** Reads one more log, in a single pass. Give the logs in their order. */
  public void read(LogSource log, ReadProgress progress) throws BadInputException {
    List<Map<String, LoggedHistory>> ofRuns = new ArrayList<>();
    RunFile file =
        RunFile.open(
            log,
            progress,
            frame -> {
              if (frame.previousTick() < 0) {
                ofRuns.add(newHistories());
              }
              ofRuns
                  .get(ofRuns.size() - 1)
                  .forEach((client, history) -> history.note(frame, client, actor));
            });
    file.runs().forEach(each -> names.search(each.actorNames()));
    Dump graph = chosen.graph();
    Long number = graph == null ? null : graph.frame();
    int wanted = number == null || number >= Integer.MAX_VALUE ? -1 : number.intValue();
    LoggedRun own = graph == null ? null : file.runAtLine(graph.line());
    boolean hasChosen = own != null && own.hasFrame(wanted);
    LoggedRun found = hasChosen ? own : file.latest();
    if (found != null && (hasChosen || !exact)) {
      run = found;
      exact = hasChosen;
      tick = hasChosen ? wanted : found.end();
      watched = ofRuns.get(file.runs().indexOf(found));
    }
  }

  /** The search for the actor's name in the chosen dumps and the logs that were read. */
  public LoggedNames names() {
    return names;
  }

  /**
   * The history in the run that has the chosen dump, over all that run's frames. Null if no log has
   * a frame.
   */
  public @Nullable LoggedHistory history() {
    if (run == null) {
      return null;
    }
    // A connection's index changes when an earlier one closes, and its name does not.
    Frame frame = run.frame(tick);
    ConnectionView found = controller == null ? null : frame.connection(controller);
    found = found != null ? found : frame.connection("#" + connection);
    String client = found == null ? "#" + connection : found.name();
    LoggedHistory history = watched.get(client);
    if (history == null) {
      return LoggedHistory.of(run, run.end(), client, actor);
    }
    history.review(run, client, actor);
    return history;
  }

  private Map<String, LoggedHistory> newHistories() {
    return Map.of(
        controller != null ? controller : "Connection " + connection, new LoggedHistory());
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
