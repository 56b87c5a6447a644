package repscope.analysis.fixes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;

/**
 * What copies of the run showed.
 *
 * @param fixes the smallest first
 * @param arrivesAt the tick in which it comes right if nothing is done, or null if it did not in
 *     the trial
 * @param triedUntil the last tick of the trials; the question's own if nothing needed mending
 */
public record FixResults(List<VerifiedFix> fixes, @Nullable Integer arrivesAt, int triedUntil) {
  /**
   * A line on what happens with no fix, or on there being none; empty if there is nothing to say.
   */
  public String note(WhyAnswer answer) {
    if (arrivesAt != null) {
      return answer.question().topic() == WhyQuestion.Topic.RPC && !answer.cause().passes()
          ? "Called again, it arrives with no change."
          : "Left alone, it comes right in tick " + arrivesAt + ".";
    }
    return fixes.isEmpty() && triedUntil > answer.tick() ? "No fix was found." : "";
  }
}
