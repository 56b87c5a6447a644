package repscope.analysis.quality;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ReplicaView;
import repscope.model.world.Actor;
import repscope.model.world.Player;

/**
 * The changes of one aspect of actors. Each links to the next, so only those that a copy may still
 * lack stay in memory.
 */
final class ChangeHistory {
  /** An actor as it was after a change. */
  static final class Change {
    final int tick;
    final Actor state;
    @Nullable Change next;

    Change(int tick, Actor state) {
      this.tick = tick;
      this.state = state;
    }
  }

  /** Follows one copy through its actor's changes. */
  final class Cursor {
    /** The newest change that the copy is known to have, or else the oldest that is known. */
    private Change at;

    private boolean shown;
    private int updatedAt = -1;

    Cursor(Actor actor, int tick) {
      at = latest(actor, tick);
    }

    /**
     * The ticks that the copy's oldest missing change has waited by the end of this one; 0 if it
     * lacks none. It must be called in every tick.
     */
    int age(Actor actor, @Nullable ReplicaView copy, Player player, int tick) {
      Change latest = latest(actor, tick);
      if (copy == null || (at == latest && shown)) {
        return 0;
      }
      if (aspect.isShown(actor, copy, player)) {
        at = latest;
        shown = true;
        return 0;
      }
      if (copy.updatedAt() != updatedAt) {
        updatedAt = copy.updatedAt();
        for (Change change = at; change != null && change.tick <= updatedAt; change = change.next) {
          if (aspect.isShown(change.state, copy, player)) {
            at = change;
            shown = true;
          }
        }
      }
      // A change that this client may not get is not missing.
      while (shown && at.next != null && aspect.isShown(at.next.state, copy, player)) {
        at = at.next;
      }
      return tick + 1 - (shown && at.next != null ? at.next : at).tick;
    }
  }

  private final Aspect aspect;
  private @Nullable Change[] latest = {};

  ChangeHistory(Aspect aspect) {
    this.aspect = aspect;
  }

  private Change latest(Actor actor, int tick) {
    int id = actor.id();
    if (id >= latest.length) {
      latest = Arrays.copyOf(latest, id + (id >> 1) + 16);
    }
    Change last = latest[id];
    if (last != null && aspect.versionOf(last.state) == aspect.versionOf(actor)) {
      return last;
    }
    Change change = new Change(tick, actor.snapshot());
    if (last != null) {
      last.next = change;
    }
    latest[id] = change;
    return change;
  }
}
