package repscope.replication.iris;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.model.world.ActorIdList;
import repscope.replication.gather.NetViewer;

/**
 * Which of a cell's dormant actors are in range of one viewer. An answer holds until the viewer has
 * travelled as far as the actor was from the edge of its range, so few actors are tested in a tick.
 * It changes no result, and a copy of a run starts without it.
 */
final class RestingRanges {
  /** How far the viewer may travel before every actor is tested again. */
  private static final double SLACK = 1500;

  /** The actors whose answer may end within {@link #SLACK}. */
  private final IntArrayList nearEdge = new IntArrayList();

  /** For each of those, the value of {@link #travelled} at which its answer ends. */
  private final DoubleArrayList ends = new DoubleArrayList();

  private @Nullable ActorIdList source;
  private int sourceRevision;
  private List<String> levels = List.of();
  private Vec last = Vec.ZERO;
  private double travelled;

  /**
   * Whether the answers have lasted since the tick before. If not, they are likely to end again
   * soon.
   */
  boolean lasted;

  /** Brings {@link ScopeEntry#staysInRange} up to date for the actors of the list. */
  void update(ActorIdList resting, NetViewer viewer, NetObjects objects, Scope scope) {
    Vec at = viewer.at();
    travelled += at.distance(last);
    last = at;
    lasted =
        source == resting
            && sourceRevision == resting.revision()
            && levels.equals(viewer.player().levels());
    if (!lasted) {
      forget(scope);
      source = resting;
      sourceRevision = resting.revision();
      levels = viewer.player().levels();
    }
    if (!lasted || travelled >= SLACK) {
      testAll(resting, objects, scope);
      return;
    }
    for (int i = 0; i < ends.size(); i++) {
      if (travelled >= ends.getDouble(i)) {
        ends.set(i, test(nearEdge.getInt(i), objects, scope));
      }
    }
  }

  /** Drops every answer. */
  void forget(Scope scope) {
    if (source != null) {
      source = null;
      lasted = false;
      scope.forgetRanges();
    }
  }

  private void testAll(ActorIdList resting, NetObjects objects, Scope scope) {
    travelled = 0;
    nearEdge.clear();
    ends.clear();
    for (int i = 0; i < resting.size(); i++) {
      double end = test(resting.get(i), objects, scope);
      if (end < SLACK) {
        nearEdge.add(resting.get(i));
        ends.add(end);
      }
    }
  }

  /** Returns the value of {@link #travelled} at which the answer ends. */
  private double test(int actor, NetObjects objects, Scope scope) {
    scope.setStaysInRange(actor, objects.isInRange(actor, last));
    // One unit is more than any rounding error.
    return travelled + objects.distanceToEdge(actor, last) - 1;
  }
}
