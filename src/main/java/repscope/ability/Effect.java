package repscope.ability;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.tags.Tag;

/**
 * A sequence of actions and the moment that sets it off.
 *
 * @param at for {@code TICK}, ticks since the start; otherwise 0
 * @param message for {@code MESSAGE}, the query that a message's tag must match
 */
public record Effect(Moment on, int at, @Nullable Tag message, List<Action> actions) {
  /** When an effect runs. */
  public enum Moment {
    START,
    TICK,
    EVERY_TICK,
    MESSAGE,
    END
  }
}
