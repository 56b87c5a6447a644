package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.model.world.ActorIdList;
import repscope.replication.GatheredList;
import repscope.replication.NetViewer;

/**
 * The entries of a list of resting actors that need a look in every tick: those sure to pass, and
 * those to judge again. The rest are dormant, or so far away that they stay culled until the viewer
 * has walked some way, so their verdicts stand. It saves work and changes no result.
 */
final class CullResultCache {
  /** How far the viewer may move before every entry is judged again. */
  static final double SLACK = 600;

  private @Nullable GatheredList list;
  private @Nullable ActorIdList source;
  private int sourceRound;
  private int usedAt;
  private int pawn;
  private Vec madeFrom = Vec.ZERO;

  /** Each entry's index in the list, rising. */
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

  /** Whether it still fits the list. If not, it is emptied, for the caller to fill. */
  boolean renew(GatheredList now, ActorIdList resting, NetViewer viewer, int tick) {
    boolean fits =
        list == now
            && source == resting
            && sourceRound == resting.revision()
            && usedAt == tick - 1
            && pawn == viewer.player().pawn()
            && madeFrom.distance(viewer.at()) < SLACK - 1;
    usedAt = tick;
    if (!fits) {
      list = now;
      source = resting;
      sourceRound = resting.revision();
      pawn = viewer.player().pawn();
      madeFrom = viewer.at();
      indexes.clear();
      ids.clear();
    }
    return fits;
  }

  /** Has the actor judged again from now on, if it is in the list. */
  void revisit(int actor) {
    int index = source != null && sourceRound == source.revision() ? source.indexOf(actor) : -1;
    if (index < 0) {
      return;
    }
    int entry = Arrays.binarySearch(indexes.elements(), 0, indexes.size(), index);
    if (entry >= 0) {
      ids.set(entry, actor);
    } else {
      indexes.add(~entry, index);
      ids.add(~entry, actor);
    }
  }
}
