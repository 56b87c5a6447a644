package repscope.unreal.why;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Reason;
import repscope.unreal.dump.DumpConnection;

/** What has been found so far about one actor and one connection of a dump. */
final class DumpAnswerBuilder {
  final DumpConnection viewer;
  final String actor;

  @Nullable Reason reason;
  @Nullable Boolean has;

  /** The deciding finding, as the end of a sentence. */
  String cause = "";

  /** Whether the dump has this connection's skipped and passed actors. */
  boolean resultsKnown;

  private final List<DumpAnswer.Finding> steps = new ArrayList<>();
  private final Map<String, DumpAnswer.Next> next = new LinkedHashMap<>();

  DumpAnswerBuilder(DumpConnection viewer, String actor) {
    this.viewer = viewer;
    this.actor = actor;
  }

  void step(String stage, String text) {
    steps.add(new DumpAnswer.Finding(stage, text));
  }

  void suggest(String command, String purpose) {
    next.put(command, new DumpAnswer.Next(command, purpose));
  }

  void askForResults() {
    suggest(
        "Net.RepGraph.PrintAll 1 " + viewer.index(),
        "shows what this connection gathers, skips and passes");
  }

  void askForFrames(String purpose) {
    suggest("Net.RepGraph.PrintAll 30 " + viewer.index(), purpose);
  }

  DumpAnswer answer() {
    return new DumpAnswer(sentence(), has, reason, List.copyOf(steps), List.copyOf(next.values()));
  }

  private String sentence() {
    String who = "Connection " + viewer.label();
    if (has != null) {
      boolean despite =
          has
              && reason != Reason.SENT
              && reason != Reason.DORMANT
              && (resultsKnown || reason != null);
      return who
          + (has ? " has " : " lacks ")
          + actor
          + (despite ? ", though " : ": ")
          + cause
          + ".";
    }
    if (reason == null || reason == Reason.SENT) {
      return "The log cannot tell whether connection %s has %s: %s."
          .formatted(viewer.label(), actor, cause);
    }
    return "%s is not being sent %s: %s. The log cannot tell whether the client has a copy from before."
        .formatted(who, actor, cause);
  }
}
