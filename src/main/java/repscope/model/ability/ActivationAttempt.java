package repscope.model.ability;

import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;

/**
 * One try at starting an ability.
 *
 * @param tag the tag that refused it: one lacking, one present, or one blocked
 * @param refusedBy the running ability that holds or blocks that tag
 */
public record ActivationAttempt(
    int tick,
    String actor,
    String ability,
    Outcome outcome,
    @Nullable GameplayTag tag,
    @Nullable String refusedBy) {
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
    return switch (outcome) {
      case STARTED -> "started";
      case LACKS_REQUIRED_TAG -> "refused: " + actor + " lacks " + tag;
      case HAS_BLOCKED_TAG ->
          "refused: " + actor + " has " + tag + (refusedBy == null ? "" : ", from " + refusedBy);
      case BLOCKED_BY_ABILITY -> "refused: " + refusedBy + " blocks " + tag;
      case LOOP -> "refused: abilities were starting each other without end";
    };
  }
}
