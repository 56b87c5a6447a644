package repscope.util;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;

/** Finds the slot of an actor in a connection's arrays. An actor that has none gives -1. */
@SuppressWarnings("serial") // It is never serialised.
public final class SlotIndex extends Int2IntOpenHashMap {
  private static final int INTS_PER_CACHE_LINE = 16;

  /** Keeps the compiler from removing the reads of {@link #preload}. */
  @SuppressWarnings("UnusedVariable")
  private int sum;

  public SlotIndex() {
    defaultReturnValue(-1);
  }

  /**
   * Loads the whole table into the processor's cache, if this many lookups would need most of it.
   * Reads in order overlap, while each lookup would wait for memory by itself.
   */
  public void preload(int lookups) {
    if (lookups * 2L * INTS_PER_CACHE_LINE < n) {
      return;
    }
    int read = 0;
    for (int i = 0; i < n; i += INTS_PER_CACHE_LINE) {
      read += key[i] + value[i];
    }
    sum = read;
  }
}
