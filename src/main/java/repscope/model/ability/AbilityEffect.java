package repscope.model.ability;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;

/**
 * A sequence of actions and the moment that sets it off.
 *
 * @param at for {@code TICK}, ticks since the start; otherwise 0
 * @param message for {@code MESSAGE}, the query that a message's tag must match
 */
public record AbilityEffect(
    Trigger on, int at, @Nullable GameplayTag message, List<AbilityAction> actions) {
  /** When an effect runs. */
  public enum Trigger {
    START,
    TICK,
    EVERY_TICK,
    MESSAGE,
    END
  }
}
