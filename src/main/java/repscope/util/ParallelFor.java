package repscope.util;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Spreads independent pieces of work over the processors. */
public final class ParallelFor {
  /** Work on the items from one index up to, but not including, another. */
  public interface Work {
    void run(int from, int to);
  }

  /** A batch size so large that the calling thread does all the work. */
  public static final int NO_THREADS = Integer.MAX_VALUE;

  /** The batch size for actors. A smaller batch costs more to hand out than to compute. */
  public static final int ACTOR_BATCH = 4096;

  private ParallelFor() {}

  /**
   * Runs the work on every item, in batches. Each thread takes the next free batch, so no thread
   * waits for a slower one.
   */
  public static void run(int items, int batchSize, Work work) {
    if (items <= batchSize) {
      work.run(0, items);
      return;
    }
    AtomicInteger next = new AtomicInteger();
    IntStream.range(0, Math.max(2, Runtime.getRuntime().availableProcessors()))
        .parallel()
        .forEach(
            thread -> {
              for (int from = next.getAndAdd(batchSize);
                  from < items;
                  from = next.getAndAdd(batchSize)) {
                work.run(from, Math.min(items, from + batchSize));
              }
            });
  }
}
