package repscope.util;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Spreads independent pieces of work over the processors. */
public final class ParallelFor {
  /** Work on the items from one index up to another. */
  public interface Work {
    void run(int from, int to);
  }

  /** A share so large that the caller does all the work. */
  public static final int WHOLE = Integer.MAX_VALUE;

  /** How many actors are worth a thread's while, when each takes only a few sums. */
  public static final int OF_ACTORS = 4096;

  private ParallelFor() {}

  /**
   * Runs the work on every item, a share at a time. Each thread takes the next share that is left,
   * so that none waits for a slower one.
   */
  public static void run(int items, int share, Work work) {
    if (items <= share) {
      work.run(0, items);
      return;
    }
    AtomicInteger next = new AtomicInteger();
    IntStream.range(0, Math.max(2, Runtime.getRuntime().availableProcessors()))
        .parallel()
        .forEach(
            thread -> {
              for (int from = next.getAndAdd(share); from < items; from = next.getAndAdd(share)) {
                work.run(from, Math.min(items, from + share));
              }
            });
  }
}
