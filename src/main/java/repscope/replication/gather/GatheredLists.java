package repscope.replication.gather;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;

/** The lists that one connection gathered in one tick. */
public final class GatheredLists {
  private final List<GatheredList> pool = new ArrayList<>();
  private int count;
  public String topNode = "";

  /** The lists, none of them empty, in the order in which they were returned. */
  public List<GatheredList> lists() {
    return List.copyOf(pool.subList(0, count));
  }

  public int count() {
    return count;
  }

  public GatheredList get(int index) {
    return pool.get(index);
  }

  /** The entries of all lists; an actor in two lists counts twice. */
  public int entries() {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += pool.get(i).size;
    }
    return sum;
  }

  public void clear() {
    count = 0;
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

  /**
   * Returns a list of actors whose recorded locations do not change, unless it is empty.
   *
   * @param unculled the actors that skip the distance check on this connection, if any
   * @param justTrickled the actor that was added to those in this tick, or {@link Actor#NONE}
   */
  public void addStatic(
      String node, String name, ActorIdList list, @Nullable BitSet unculled, int justTrickled) {
    if (!list.isEmpty()) {
      GatheredList entry = next(node, name);
      entry.hold(list.array(), list.size(), list, unculled);
      entry.justTrickled = justTrickled;
    }
  }

  public void addOne(String node, String name, int id) {
    next(node, name).holdOnly(id);
  }

  public GatheredList add(String node, String name, int[] ids, int size) {
    GatheredList entry = next(node, name);
    entry.hold(ids, size, null, null);
    return entry;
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

  private GatheredList next(String node, String name) {
    if (count == pool.size()) {
      pool.add(new GatheredList());
    }
    GatheredList entry = pool.get(count++);
    entry.label(topNode, node, name);
    entry.skipsDistanceCheck = false;
    return entry;
  }
}
