package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.model.world.ActorIdList;
import repscope.replication.gather.GatheredList;
import repscope.replication.gather.NetViewer;

/**
 * For a list of static actors, the entries that must be visited in every tick: those sure to pass,
 * and those to check again. The others are dormant, or so far away that they stay culled until the
 * viewer has moved by {@link #SLACK}, so their results are reused. The cache changes no result.
 */
final class CullResultCache {
  /** How far the viewer may move before every entry is checked again. */
  static final double SLACK = 600;

  /** How many of the entries that are not visited are dormant on the connection. */
  int dormantCount;

  private @Nullable GatheredList list;
  private @Nullable ActorIdList source;
  private int sourceRevision;
  private int usedAt;
  private int pawn;
  private Vec madeFrom = Vec.ZERO;

  /** Each entry's index in the list, in ascending order. */
  private final IntArrayList indexes = new IntArrayList();

  /** Each entry's actor id, complemented if it is sure to pass. */
  private final IntArrayList ids = new IntArrayList();

  int size() {
    return ids.size();
  }

  int index(int entry) {
    return indexes.getInt(entry);
  }

  int id(int entry) {
    return isSureToPass(entry) ? ~ids.getInt(entry) : ids.getInt(entry);
  }

  boolean isSureToPass(int entry) {
    return ids.getInt(entry) < 0;
  }

  /** Adds an entry that comes after all those here. */
  void add(int index, int id, boolean sureToPass) {
    indexes.add(index);
    ids.add(sureToPass ? ~id : id);
  }

  /**
   * Whether the cache is still valid for the list. If not, it is emptied, and the caller fills it.
   */
  boolean renew(GatheredList now, ActorIdList resting, NetViewer viewer, int tick) {
    boolean fits =
        list == now
            && source == resting
            && sourceRevision == resting.revision()
            && usedAt == tick - 1
            && pawn == viewer.player().pawn()
            && madeFrom.distance(viewer.at()) < SLACK - 1;
    usedAt = tick;
    if (!fits) {
      list = now;
      source = resting;
      sourceRevision = resting.revision();
      pawn = viewer.player().pawn();
      madeFrom = viewer.at();
      dormantCount = 0;
      indexes.clear();
      ids.clear();
    }
    return fits;
  }

  /** Makes the filter check the actor in every tick from now on, if it is in the list. */
  void revisit(int actor, boolean wasDormant) {
    int index = source != null && sourceRevision == source.revision() ? source.indexOf(actor) : -1;
    if (index < 0) {
      return;
    }
    int entry = Arrays.binarySearch(indexes.elements(), 0, indexes.size(), index);
    if (entry >= 0) {
      ids.set(entry, actor);
    } else {
      dormantCount -= wasDormant ? 1 : 0;
      indexes.add(~entry, index);
      ids.add(~entry, actor);
    }
  }
}
