package repscope.util;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * Sorts numbers without comparing them. For the hundreds of candidates of a connection, this is
 * several times faster than the library's sorts, whose branches the processor cannot predict.
 */
public final class RadixSort {
  /** Fewer numbers than this are compared. */
  private static final int FEW = 32;

  private static final int DIGITS = 256;

  /**
   * One thread's working memory, which stays in the processor's cache from one sort to the next.
   */
  private static final ThreadLocal<RadixSort> OF_THREAD = ThreadLocal.withInitial(RadixSort::new);

  private final int[] starts = new int[DIGITS];
  private long[] spare = {};

  private RadixSort() {}

  /**
   * Sorts the first numbers by their high 32 bits. Their low 32 bits must be in ascending unsigned
   * order.
   */
  public static void byHighHalf(long[] numbers, int size) {
    if (size < FEW) {
      Arrays.sort(numbers, 0, size);
    } else {
      OF_THREAD.get().sort(numbers, size);
    }
  }

  private void sort(long[] numbers, int size) {
    spare = LongArrays.grow(spare, size, 0);
    distribute(numbers, spare, size, 32);
    distribute(spare, numbers, size, 40);
    distribute(numbers, spare, size, 48);
    distribute(spare, numbers, size, 56);
  }

  /** Orders by the byte at this shift, and keeps the order of numbers that have the same byte. */
  private void distribute(long[] from, long[] to, int size, int shift) {
    Arrays.fill(starts, 0);
    for (int i = 0; i < size; i++) {
      starts[digit(from[i], shift)]++;
    }
    for (int digit = 0, sum = 0; digit < DIGITS; digit++) {
      int count = starts[digit];
      starts[digit] = sum;
      sum += count;
    }
    for (int i = 0; i < size; i++) {
      to[starts[digit(from[i], shift)]++] = from[i];
    }
  }

  private static int digit(long number, int shift) {
    return (int) ((number ^ Long.MIN_VALUE) >>> shift) & (DIGITS - 1);
  }
}
