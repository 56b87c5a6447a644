package repscope.unreal.why;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Reason;

/**
 * Why a connection has or lacks an actor, as far as a log can tell.
 *
 * @param has null where the log cannot tell
 * @param reason the stage that decided, or null where the log cannot tell
 * @param next console commands that would tell more
 */
public record DumpAnswer(
    String sentence,
    @Nullable Boolean has,
    @Nullable Reason reason,
    List<Finding> steps,
    List<Next> next) {
  /** What the log shows at one stage: route, node, filter, rank or channel. */
  public record Finding(String stage, String text) {}

  /** A command to type into the server's console, and what it would show. */
  public record Next(String command, String purpose) {}

  /** The answer about a name that no dump of the log has. */
  public static DumpAnswer neverNamed(String actor) {
    return new DumpAnswer(
        "Nothing is known of " + actor + ": the log never names it.",
        null,
        null,
        List.of(),
        List.of(
            new Next("Net.RepGraph.PrintGraph", "names every actor in every list"),
            new Next(
                "Net.RepGraph.PrintAllActorInfo " + actor, "shows it even if no node holds it")));
  }

  /** The sentence, the steps and the commands, as lines for the terminal. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(List.of(sentence));
    steps.forEach(step -> lines.add("  %-8s %s".formatted(step.stage(), step.text())));
    next.forEach(each -> lines.add("Run next: " + each.command() + "   (" + each.purpose() + ")"));
    return lines;
  }
}
