package repscope.replication.graph.grid;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import repscope.model.world.Actor;
import repscope.replication.gather.NetViewer;

/**
 * Sends one connection a grid's dormant actors from beyond their cull distance, one per tick.
 * Unreal's {@code Net.RepGraph.TrickleDistCullOnDormancyNodes}.
 */
public final class DormantTrickle {
  private static final int GATHERS_BEFORE = 10;

  /** The actors that skip the distance check on this connection. */
  public final BitSet unculled;

  /** The actor that the latest gather added to them, or {@link Actor#NONE}. */
  public int justTrickled = Actor.NONE;

  private final Long2IntOpenHashMap gathers;

  // Where the search stopped, so that the next tick continues from there. A copy starts from the
  // beginning.
  private @Nullable GridCell searched;
  private int searchedRevision;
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
   * Counts one gather of a cell. After enough gathers, releases one more of its dormant actors from
   * the distance check.
   */
  void gather(long key, @Nullable GridCell cell, NetViewer viewer) {
    justTrickled = Actor.NONE;
    if (gathers.get(key) < GATHERS_BEFORE) {
      gathers.addTo(key, 1);
      return;
    }
    if (cell == null) {
      return;
    }
    if (cell != searched || cell.dormant.revision() != searchedRevision) {
      searched = cell;
      searchedRevision = cell.dormant.revision();
      next = 0;
    }
    while (next < cell.dormant.size()) {
      int id = cell.dormant.get(next++);
      if (!viewer.wasSent(id) && !unculled.get(id)) {
        unculled.set(id);
        justTrickled = id;
        return;
      }
    }
  }
}
