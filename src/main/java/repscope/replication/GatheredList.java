package repscope.replication;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import repscope.frame.Reason;
import repscope.model.world.ActorIdList;

/** One list that a node returned for one connection. Reused, so it is valid until the next tick. */
public final class GatheredList {

  String topNode = "";
  String node = "";
  String name = "";
  int[] ids = {};
  int size;
  public boolean ignoresCull;
  @Nullable BitSet unculled;
  @Nullable ActorIdList resting;
  int justSpared;
  private int[] scratch = {};
  private byte[] verdicts = {};

  /** The top-level node that returned it. */
  public String topNode() {
    return topNode;
  }

  /** The node that holds it: the top-level one or a descendant. */
  public String node() {
    return node;
  }

  public String name() {
    return name;
  }

  public int size() {
    return size;
  }

  /** An entry's actor id. Entries are in the order of spawning. */
  public int id(int index) {
    return ids[index];
  }

  /** The index of an actor's entry, or a negative number. */
  public int indexOf(int id) {
    return Arrays.binarySearch(ids, 0, size, id);
  }

  /** Whether this list spares the actor the distance check, by {@code ignoreCull} or by trickle. */
  public boolean sparesCull(int id) {
    return ignoresCull || (unculled != null && unculled.get(id));
  }

  /**
   * The node's own list, if this is all of it and its actors' places stay put while they are in it.
   */
  public @Nullable ActorIdList resting() {
    return resting;
  }

  /** The actor that trickle spared the distance check from this tick on, or -1. */
  public int justSpared() {
    return justSpared;
  }

  /** What the filter made of an entry; {@link Reason#SENT} stands for any that passed. */
  public Reason verdict(int index) {
    return Reason.fromByte(verdicts[index]);
  }

  /** Makes room for a verdict an entry, and returns the array of their codes to fill. */
  public byte[] verdictCodes() {
    if (verdicts.length < size) {
      verdicts = new byte[size + (size >> 2)];
    }
    return verdicts;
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
      resting = null;
    }
  }

  // A list is mostly the same from tick to tick, and storing a reference, even an unchanged one,
  // makes work for the collector. So these two look first.

  void label(String newTopNode, String newNode, String newName) {
    if (!(topNode.equals(newTopNode) && node.equals(newNode) && name.equals(newName))) {
      topNode = newTopNode;
      node = newNode;
      name = newName;
    }
  }

  @SuppressWarnings("ReferenceEquality")
  void hold(
      int[] newIds, int newSize, @Nullable ActorIdList newResting, @Nullable BitSet newUnculled) {
    size = newSize;
    if (ids != newIds || resting != newResting || unculled != newUnculled) {
      ids = newIds;
      resting = newResting;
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
