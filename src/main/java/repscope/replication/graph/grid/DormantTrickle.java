package repscope.replication.graph.grid;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import repscope.model.world.Actor;
import repscope.replication.NetViewer;

/** One connection's slow feed of a grid's dormant actors from beyond their cull distance. */
public final class DormantTrickle {
  private static final int GATHERS_BEFORE = 10;

  /** The actors that have lost their cull distance for this connection. */
  public final BitSet unculled;

  /** The actor that the latest gather added to them, or {@link Actor#NONE}. */
  public int justSpared = Actor.NONE;

  private final Long2IntOpenHashMap gathers;

  // Where the search stopped, so that it need not start again each tick. Copies do start again.
  private @Nullable GridCell searched;
  private int searchedRound;
  private int next;

  DormantTrickle() {
    unculled = new BitSet();
    gathers = new Long2IntOpenHashMap();
  }

  DormantTrickle(DormantTrickle other) {
    unculled = (BitSet) other.unculled.clone();
    gathers = other.gathers.clone();
  }

  /**
   * Counts one gather of a cell and, after enough of them, frees one more of its dormant actors.
   */
  void gather(long key, @Nullable GridCell cell, NetViewer viewer) {
    justSpared = Actor.NONE;
    if (gathers.get(key) < GATHERS_BEFORE) {
      gathers.addTo(key, 1);
      return;
    }
    if (cell == null) {
      return;
    }
    if (cell != searched || cell.dormant.revision() != searchedRound) {
      searched = cell;
      searchedRound = cell.dormant.revision();
      next = 0;
    }
    while (next < cell.dormant.size()) {
      int id = cell.dormant.get(next++);
      if (!viewer.wasSent(id) && !unculled.get(id)) {
        unculled.set(id);
        justSpared = id;
        return;
      }
    }
  }
}
