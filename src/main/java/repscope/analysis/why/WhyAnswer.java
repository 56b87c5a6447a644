package repscope.analysis.why;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;

/**
 * The answer to a question, at the end of a tick. Immutable.
 *
 * @param has whether the client has an actor of that name
 * @param reason the stage that decided what happened to the actor in this tick
 * @param cause the lasting cause of what was asked about
 * @param since the first observed tick in which the cause held
 * @param value for a question about a property, its two values
 * @param call for a question about an RPC, its latest event
 * @param rhythm the ticks after which the cause repeats, or 0 if it does not repeat
 * @param unwanted whether a fix must take the actor away: the question says so, or the copy is a
 *     leak, a ghost or the result of a wrong place
 * @param advice what to change in the game where no command can do it, or empty
 */
public record WhyAnswer(
    WhyQuestion question,
    int tick,
    boolean has,
    Presence presence,
    Reason reason,
    Cause cause,
    int since,
    String sentence,
    List<ChainStep> steps,
    List<ChainStep.Stage> stages,
    @Nullable PropertyComparison value,
    @Nullable RpcEvent call,
    int rhythm,
    boolean unwanted,
    String advice) {
  /**
   * Whether the fault is that the client has the actor: the graph's wrong place for it is in range,
   * and its true place is not.
   */
  public boolean isSurplus() {
    return question.topic() == WhyQuestion.Topic.ACTOR && isSurplus(presence, cause);
  }

  static boolean isSurplus(Presence presence, Cause cause) {
    return presence == Presence.HAS
        && (cause == Cause.PLACE_NEVER_RECORDED || cause == Cause.OLD_PLACE);
  }

  /**
   * Whether the wrong place is all that a fix must mend, as the question does not say what it
   * wants.
   */
  public boolean isOfWrongPlaceOnly() {
    return isSurplus() && question.want() == null;
  }

  /**
   * Whether dormancy keeps the client's copy from updates. That is a fault only once the copy is
   * out of date.
   */
  public boolean isOfDormantCopy() {
    return cause == Cause.DORMANT
        || (cause == Cause.INITIALLY_DORMANT && presence == Presence.DORMANT);
  }
}
