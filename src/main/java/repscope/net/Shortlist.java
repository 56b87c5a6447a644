package repscope.net;

import org.jspecify.annotations.Nullable;
import repscope.graph.GatheredList;
import repscope.graph.Viewer;
import repscope.world.IdList;
import repscope.world.Vec;

/**
 * The entries of a list of resting actors that are worth judging again. The rest are dormant, or so
 * far away that they stay culled until the viewer has walked some way, so their verdicts stand. It
 * saves work and changes no result.
 */
final class Shortlist {
  /** How far the viewer may move before every entry is judged again. */
  static final double SLACK = 600;

  private @Nullable GatheredList list;
  private @Nullable IdList source;
  private int sourceRound;
  private int usedAt;
  private int pawn;
  private Vec madeFrom = Vec.ZERO;
  private IdList indexes = new IdList();

  /** The indexes to judge, rising. */
  IdList indexes() {
    return indexes;
  }

  /** Whether it still fits the list. If not, it is emptied, for the caller to fill. */
  boolean renew(GatheredList now, IdList resting, Viewer viewer, int tick) {
    boolean fits =
        list == now
            && source == resting
            && sourceRound == resting.round()
            && usedAt == tick - 1
            && pawn == viewer.player().pawn()
            && madeFrom.distance(viewer.at()) < SLACK - 1;
    usedAt = tick;
    if (!fits) {
      list = now;
      source = resting;
      sourceRound = resting.round();
      pawn = viewer.player().pawn();
      madeFrom = viewer.at();
      indexes = new IdList();
    }
    return fits;
  }

  /** Has the actor judged again from now on, if it is in the list. */
  void revisit(int actor) {
    int index = source != null && sourceRound == source.round() ? source.indexOf(actor) : -1;
    if (index >= 0) {
      indexes.add(index);
    }
  }
}
