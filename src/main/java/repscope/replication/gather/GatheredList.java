package repscope.replication.gather;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import repscope.frame.GridGeometry;
import repscope.frame.connection.GatheredListView;
import repscope.frame.decision.Reason;
import repscope.model.world.ActorIdList;

/** One list that a node returned for one connection. Reused, so it is valid until the next tick. */
public final class GatheredList implements GatheredListView {

  /** How the filter treats a list's entries. */
  public enum Use {
    ORDINARY,
    /** A cell's Dormant list. An actor that is dormant on the connection is not part of it. */
    DORMANT,
    /** Each actor's period comes from its distance and direction. */
    SPATIAL_FREQUENCY,
    /** As {@link #SPATIAL_FREQUENCY}, and the fast path may send an actor between its periods. */
    SPATIAL_FREQUENCY_AND_FAST_PATH,
    /** Only the fast path reads it. */
    FAST_PATH
  }

  String topNode = "";
  String node = "";
  String name = "";
  int[] ids = {};
  int size;
  public boolean skipsDistanceCheck;
  Use use = Use.ORDINARY;

  /** How many entries of a {@link Use#DORMANT} list the filter found dormant on the connection. */
  public int dormantCount;

  @Nullable ActorIdList unculled;
  @Nullable ActorIdList staticSource;
  int justTrickled;
  GridGeometry.@Nullable Block cell;
  private int[] scratch = {};
  private byte[] filterResults = {};

  @Override
  public String topNode() {
    return topNode;
  }

  @Override
  public String node() {
    return node;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public GridGeometry.@Nullable Block cell() {
    return cell;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int id(int index) {
    return ids[index];
  }

  public Use use() {
    return use;
  }

  /** The entries that count as gathered. It is known once the filter has run. */
  public int gatheredCount() {
    return use == Use.FAST_PATH ? 0 : size - dormantCount;
  }

  /** The index of an actor's entry, or a negative number. Entries are in the order of spawning. */
  public int indexOf(int id) {
    return Arrays.binarySearch(ids, 0, size, id);
  }

  /**
   * Whether the actor skips the distance check in this list, because of {@code ignoreCull} or
   * trickle.
   */
  public boolean ignoresCull(int id) {
    return skipsDistanceCheck || (unculled != null && unculled.contains(id));
  }

  /** The node's own list, if no entry was filtered out and its actors are static; else null. */
  public @Nullable ActorIdList staticSource() {
    return staticSource;
  }

  /** The actor that trickle released from the distance check in this tick, or -1. */
  public int justTrickled() {
    return justTrickled;
  }

  @Override
  public Reason filterResult(int index) {
    return Reason.fromByte(filterResults[index]);
  }

  /** The array of the filter's results, with room for one per entry, for the filter to fill. */
  public byte[] filterResultCodes() {
    if (filterResults.length < size) {
      filterResults = new byte[size + (size >> 2)];
    }
    return filterResults;
  }

  /** Drops the entries that fail the test, leaving the node's own list as it is. */
  void retain(IntPredicate keep) {
    int[] source = ids;
    if (scratch.length < size) {
      scratch = new int[size + (size >> 2)];
    }
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (keep.test(source[i])) {
        scratch[kept++] = source[i];
      }
    }
    if (kept < size) {
      ids = scratch;
      size = kept;
      staticSource = null;
    }
  }

  // A list rarely changes between ticks, and storing even an unchanged reference makes work for the
  // garbage collector. So these two methods compare first.

  void label(String newTopNode, String newNode, String newName) {
    if (!(topNode.equals(newTopNode) && node.equals(newNode) && name.equals(newName))) {
      topNode = newTopNode;
      node = newNode;
      name = newName;
    }
  }

  @SuppressWarnings("ReferenceEquality")
  void hold(
      int[] newIds,
      int newSize,
      @Nullable ActorIdList newResting,
      @Nullable ActorIdList newUnculled) {
    size = newSize;
    if (ids != newIds || staticSource != newResting || unculled != newUnculled) {
      ids = newIds;
      staticSource = newResting;
      unculled = newUnculled;
    }
  }

  void holdOnly(int id) {
    if (scratch.length == 0) {
      scratch = new int[1];
    }
    scratch[0] = id;
    hold(scratch, 1, null, null);
  }
}
