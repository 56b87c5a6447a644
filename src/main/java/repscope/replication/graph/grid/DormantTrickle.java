package repscope.replication.graph.grid;

import it.unimi.dsi.fastutil.ints.IntBidirectionalIterator;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.World;
import repscope.replication.gather.NetViewer;

/**
 * Sends one connection a grid's dormant actors from beyond their cull distance, one per tick.
 * Unreal's {@code Net.RepGraph.TrickleDistCullOnDormancyNodes}.
 */
final class DormantTrickle {
  private static final int GATHERS_BEFORE = 10;

  /** The actors that skip the distance check on this connection, until they are dormant on it. */
  final ActorIdList unculled;

  private final Long2IntOpenHashMap gathers;

  // Where the last search stopped, so that the next tick continues from there. A copy starts again
  // from the end.
  private @Nullable GridCell searched;
  private int searchedRevision;
  private List<String> searchedLevels = List.of();
  private int next;

  DormantTrickle() {
    unculled = new ActorIdList();
    gathers = new Long2IntOpenHashMap();
  }

  DormantTrickle(DormantTrickle other) {
    unculled = other.unculled.copy();
    gathers = other.gathers.clone();
  }

  /** Starts the count of every cell again. */
  void forgetCells() {
    gathers.clear();
  }

  /** Gives the actors that have become dormant on the connection their distance check back. */
  void beginGather(NetViewer viewer) {
    if (!unculled.isEmpty()) {
      unculled.removeIf(viewer::isDormant);
    }
  }

  /**
   * Counts one gather of a cell, unless the connection's copy of its Dormant list is empty. After
   * enough gathers, it releases one more actor from the distance check, and returns it. Otherwise
   * it returns {@link Actor#NONE}.
   */
  int gather(GridCell cell, NetViewer viewer, World world) {
    if (cell.dormant.isEmpty()) {
      return Actor.NONE;
    }
    long key = GridCell.key(cell.x(), cell.y());
    int last = lastCulled(cell, viewer, world);
    if (gathers.get(key) < GATHERS_BEFORE) {
      if (last != Actor.NONE
          || Arrays.stream(unculled.toArray()).anyMatch(cell.dormant::contains)) {
        gathers.addTo(key, 1);
      }
      return Actor.NONE;
    }
    if (last != Actor.NONE) {
      unculled.add(last);
    }
    return last;
  }

  /**
   * The last actor of the connection's copy that still has its distance check. Flushed actors are
   * at the copy's end.
   */
  private int lastCulled(GridCell cell, NetViewer viewer, World world) {
    IntSortedSet flushed = viewer.state().flushed();
    if (!flushed.isEmpty()) {
      IntBidirectionalIterator latest = flushed.iterator(flushed.lastInt());
      while (latest.hasPrevious()) {
        int id = latest.previousInt();
        if (cell.dormant.contains(id) && isCulled(id, viewer, world)) {
          return id;
        }
      }
    }
    if (cell != searched
        || cell.dormant.revision() != searchedRevision
        || !viewer.player().levels().equals(searchedLevels)) {
      searched = cell;
      searchedRevision = cell.dormant.revision();
      searchedLevels = viewer.player().levels();
      next = cell.dormant.size() - 1;
    }
    while (next >= 0 && !isCulled(cell.dormant.get(next), viewer, world)) {
      next--;
    }
    return next < 0 ? Actor.NONE : cell.dormant.get(next);
  }

  private boolean isCulled(int id, NetViewer viewer, World world) {
    return !viewer.isDormant(id)
        && !unculled.contains(id)
        && viewer.player().hasLevelOf(world.actor(id));
  }
}
