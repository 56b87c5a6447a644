package repscope.replication.channel;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.model.world.ActorIdList;
import repscope.replication.gather.GatheredList;
import repscope.replication.gather.NetViewer;

/**
 * The filter's results for a list of static actors. A result holds until the viewer has travelled
 * as far as the actor was from the edge of its range. The cache has an entry for each actor that
 * passes or whose result may end within {@link #SLACK}, so the filter never visits the dormant and
 * the far ones. It changes no result.
 */
final class CullResultCache {
  /** How far the viewer may travel before every actor is checked again. */
  static final float SLACK = 1500;

  /** How many of the list's actors are dormant on the connection. */
  int dormantCount;

  private @Nullable GatheredList list;
  private @Nullable ActorIdList source;
  private int sourceRevision;
  private int usedAt;
  private int pawn;
  private double lastX;
  private double lastY;
  private double lastZ;

  /** How far the viewer has travelled since the cache was emptied. */
  private double travelled;

  private int size;

  /** Each entry's index in the list, in ascending order. */
  private int[] indexes = {};

  /** Each entry's actor id if it passes, or else {@link Actor#NONE}. */
  private int[] passing = {};

  /** The value of {@link #travelled} at which each entry's result ends. */
  private float[] ends = {};

  int size() {
    return size;
  }

  int index(int entry) {
    return indexes[entry];
  }

  /** The entry's actor if its result is that it passes, or else {@link Actor#NONE}. */
  int passing(int entry) {
    return passing[entry];
  }

  boolean holds(int entry) {
    return travelled < ends[entry];
  }

  /** Notes a result that holds while the viewer travels less than the margin. */
  void set(int entry, int passingActor, double margin) {
    passing[entry] = passingActor;
    ends[entry] = (float) (travelled + margin - 1); // One unit is more than any rounding error.
  }

  /** Adds an entry with no result at this position. */
  void insert(int entry, int index) {
    if (size == indexes.length) {
      indexes = Arrays.copyOf(indexes, size + (size >> 1) + 8);
      passing = Arrays.copyOf(passing, indexes.length);
      ends = Arrays.copyOf(ends, indexes.length);
    }
    if (entry < size) {
      System.arraycopy(indexes, entry, indexes, entry + 1, size - entry);
      System.arraycopy(passing, entry, passing, entry + 1, size - entry);
      System.arraycopy(ends, entry, ends, entry + 1, size - entry);
    }
    indexes[entry] = index;
    ends[entry] = 0;
    size++;
  }

  /**
   * Whether the cache is still valid for the list. If not, it is emptied, and the caller fills it.
   */
  boolean renew(GatheredList now, ActorIdList resting, NetViewer viewer, int tick) {
    Vec at = viewer.at();
    travelled += at.distance(new Vec(lastX, lastY, lastZ));
    lastX = at.x();
    lastY = at.y();
    lastZ = at.z();
    boolean fits =
        list == now
            && source == resting
            && sourceRevision == resting.revision()
            && usedAt == tick - 1
            && pawn == viewer.player().pawn()
            && travelled < SLACK - 1;
    usedAt = tick;
    if (!fits) {
      list = now;
      source = resting;
      sourceRevision = resting.revision();
      pawn = viewer.player().pawn();
      travelled = 0;
      dormantCount = 0;
      size = 0;
    }
    return fits;
  }

  /** Ends the actor's result, if it is in the list. */
  void revisit(int actor) {
    int index = source != null && sourceRevision == source.revision() ? source.indexOf(actor) : -1;
    if (index < 0) {
      return;
    }
    int entry = Arrays.binarySearch(indexes, 0, size, index);
    if (entry >= 0) {
      ends[entry] = 0;
    } else {
      insert(~entry, index);
    }
  }
}
