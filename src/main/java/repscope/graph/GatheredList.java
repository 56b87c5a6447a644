package repscope.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import repscope.world.IdList;

/** One list that a node returned for one connection. Reused, so it is valid until the next tick. */
public final class GatheredList {
  private static final Reason[] REASONS = Reason.values();

  String topNode = "";
  String node = "";
  String name = "";
  int[] ids = {};
  int size;
  boolean ignoresCull;
  @Nullable BitSet unculled;
  @Nullable IdList resting;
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
  public @Nullable IdList resting() {
    return resting;
  }

  /** The actor that trickle spared the distance check from this tick on, or -1. */
  public int justSpared() {
    return justSpared;
  }

  /** What the filter made of an entry; {@link Reason#SENT} stands for any that passed. */
  public Reason verdict(int index) {
    return REASONS[verdicts[index]];
  }

  /** Makes room for a verdict an entry, and returns the array of their codes to fill. */
  public byte[] verdictCodes() {
    if (verdicts.length < size) {
      verdicts = new byte[size + (size >> 2)];
    }
    return verdicts;
  }

  /** The byte that stands for a verdict in {@link #verdictCodes}. */
  @SuppressWarnings("EnumOrdinal") // Codes live for one tick and are never stored.
  public static byte codeOf(Reason verdict) {
    return (byte) verdict.ordinal();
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

  void holdOnly(int id) {
    if (scratch.length == 0) {
      scratch = new int[1];
    }
    scratch[0] = id;
    ids = scratch;
    size = 1;
  }
}
