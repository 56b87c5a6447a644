package repscope.analysis.fixes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.util.Names;

/**
 * The results of the trials.
 *
 * @param fixes the best first
 * @param arrivesAt the tick in which the problem ends if nothing is done, or null if it did not end
 *     in the trial
 * @param triedUntil the last tick of the trials, or the question's tick if nothing needed a fix
 */
public record FixResults(List<VerifiedFix> fixes, @Nullable Integer arrivesAt, int triedUntil) {
  /**
   * What happens without a fix, or that no fix was found, and then the answer's advice; empty if
   * none applies.
   */
  public String note(WhyAnswer answer) {
    return Names.joinPresent(" ", outcome(answer), answer.advice());
  }

  private String outcome(WhyAnswer answer) {
    if (arrivesAt != null) {
      return answer.question().topic() == WhyQuestion.Topic.RPC && !answer.cause().passes()
          ? "Called again, it arrives with no change."
          : "Left alone, it comes right in tick " + arrivesAt + ".";
    }
    return fixes.isEmpty() && triedUntil > answer.tick() ? "No fix was found." : "";
  }
}
