package repscope.model.ability;

import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;

/**
 * One try at starting an ability.
 *
 * @param tag the tag that refused it: one lacking, one present, or one blocked
 * @param refusedBy the running ability that holds or blocks that tag
 * @param passedOver whether it did not start, but another ability of the same activation did
 */
public record ActivationAttempt(
    int tick,
    String actor,
    String ability,
    Outcome outcome,
    @Nullable GameplayTag tag,
    @Nullable String refusedBy,
    boolean passedOver) {
  /** How an attempt went. */
  public enum Outcome {
    STARTED,
    LACKS_REQUIRED_TAG,
    HAS_BLOCKED_TAG,
    BLOCKED_BY_ABILITY,
    LOOP
  }

  /** The outcome as a clause, such as "refused: it lacks Ready.Attack2". */
  public String verdict() {
    String head = passedOver ? "passed over: " : "refused: ";
    return switch (outcome) {
      case STARTED -> "started";
      case LACKS_REQUIRED_TAG -> head + actor + " lacks " + tag;
      case HAS_BLOCKED_TAG ->
          head + actor + " has " + tag + (refusedBy == null ? "" : ", from " + refusedBy);
      case BLOCKED_BY_ABILITY -> head + refusedBy + " blocks " + tag;
      case LOOP -> head + "abilities were starting each other without end";
    };
  }

  ActivationAttempt asPassedOver() {
    return new ActivationAttempt(tick, actor, ability, outcome, tag, refusedBy, true);
  }
}
