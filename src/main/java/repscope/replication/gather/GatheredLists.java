package repscope.replication.gather;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import repscope.frame.GridGeometry;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;

/** The lists that one connection gathered in one tick. */
public final class GatheredLists {
  private final List<GatheredList> pool = new ArrayList<>();
  private final Int2IntOpenHashMap periods = new Int2IntOpenHashMap(0);
  private int count;
  public String topNode = "";

  public int count() {
    return count;
  }

  /** The lists are in the order in which they were returned, and none is empty. */
  public GatheredList get(int index) {
    return pool.get(index);
  }

  /** The entries that count as gathered; an actor in two lists counts twice. */
  public int entries() {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += pool.get(i).gatheredCount();
    }
    return sum;
  }

  public void clear() {
    count = 0;
    periods.clear();
  }

  /** Gives an actor a period on this connection for this tick. Of several, the shortest wins. */
  public void setPeriod(int actor, int period) {
    periods.put(actor, Math.min(period, periodOf(actor, period)));
  }

  /** The period that a node gave the actor in this tick, or else the usual one. */
  public int periodOf(int actor, int usual) {
    return periods.isEmpty() ? usual : periods.getOrDefault(actor, usual);
  }

  public boolean hasPeriods() {
    return !periods.isEmpty();
  }

  /** Adds a node's list, unless it is empty. */
  public void add(String node, String name, ActorIdList list) {
    add(node, name, list, false);
  }

  public void add(String node, String name, ActorIdList list, boolean ignoresCull) {
    if (!list.isEmpty()) {
      add(node, name, list.array(), list.size()).skipsDistanceCheck = ignoresCull;
    }
  }

  public void add(String node, String name, ActorIdList list, GatheredList.Use use) {
    if (!list.isEmpty()) {
      next(node, name, use).hold(list.array(), list.size(), null, null);
    }
  }

  /** Adds a list of actors whose recorded locations do not change, unless it is empty. */
  public void addStatic(String node, String name, ActorIdList list) {
    if (!list.isEmpty()) {
      next(node, name, GatheredList.Use.ORDINARY).hold(list.array(), list.size(), list, null);
    }
  }

  /**
   * As {@link #addStatic}, for a cell's Dormant list.
   *
   * @param unculled the actors that skip the distance check on this connection, if any
   * @param justTrickled the actor that was added to those in this tick, or {@link Actor#NONE}
   */
  public void addDormant(
      String node,
      String name,
      ActorIdList list,
      @Nullable ActorIdList unculled,
      int justTrickled) {
    if (!list.isEmpty()) {
      GatheredList entry = next(node, name, GatheredList.Use.DORMANT);
      entry.hold(list.array(), list.size(), list, unculled);
      entry.justTrickled = justTrickled;
    }
  }

  /** Adds a list of one actor. */
  public GatheredList addOne(String node, String name, int id) {
    GatheredList entry = next(node, name, GatheredList.Use.ORDINARY);
    entry.holdOnly(id);
    return entry;
  }

  /** Adds a list of ids in ascending order. */
  public GatheredList add(String node, String name, int[] ids, int size) {
    GatheredList entry = next(node, name, GatheredList.Use.ORDINARY);
    entry.hold(ids, size, null, null);
    return entry;
  }

  /** Records that the lists from this index on belong to the cell. */
  public void setCell(int from, GridGeometry.Block cell) {
    for (int i = from; i < count; i++) {
      pool.get(i).cell = cell;
    }
  }

  /** Filters the lists from this index on, and drops those left empty. */
  public void retain(int from, IntPredicate keep) {
    int kept = from;
    for (int i = from; i < count; i++) {
      pool.get(i).retain(keep);
      if (pool.get(i).size > 0) {
        Collections.swap(pool, i, kept++);
      }
    }
    count = kept;
  }

  private GatheredList next(String node, String name, GatheredList.Use use) {
    if (count == pool.size()) {
      pool.add(new GatheredList());
    }
    GatheredList entry = pool.get(count++);
    entry.label(topNode, node, name);
    entry.skipsDistanceCheck = false;
    entry.justTrickled = Actor.NONE;
    entry.dormantCount = 0;
    entry.cell = null;
    if (entry.use != use) {
      entry.use = use;
    }
    return entry;
  }
}
