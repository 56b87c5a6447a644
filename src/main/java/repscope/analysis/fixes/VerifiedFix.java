package repscope.analysis.fixes;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.advice.Remedy;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;

/**
 * A change that worked on a copy of the run.
 *
 * @param steps its commands, all for the tick after the question's
 * @param durability that of its least durable change
 * @param worksAt the tick in which the copy delivered
 * @param until the tick in which the copy lost it again, or null if it kept it to the end of the
 *     trial
 */
public record VerifiedFix(
    String description,
    List<ScriptStep> steps,
    int worksAt,
    @Nullable Integer until,
    Remedy.Durability durability,
    FixCost cost) {
  /** What keeps working comes first, and then what costs the other clients least. */
  static final Comparator<VerifiedFix> BEST_FIRST =
      Comparator.comparing(VerifiedFix::durability)
          .thenComparingInt(fix -> fix.cost.magnitude())
          .thenComparingInt(fix -> fix.cost.othersGain() + fix.cost.othersLose());

  /** Whether it changes a class or the graph, and not only the game's state. */
  public boolean isSetting() {
    return commands().stream()
        .anyMatch(each -> each instanceof Command.SetGraph || each instanceof Command.SetClass);
  }

  public List<Command> commands() {
    return steps.stream().map(ScriptStep::command).toList();
  }
}
