package repscope.sim.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import repscope.frame.CommandHistory;
import repscope.sim.Simulation;

/** Copies of a run along its takes, thinned out to stay within a budget. Safe on any thread. */
public final class SnapshotCache {
  /** Where it is cheap, a seek runs at least this many ticks, to fill the packet log. */
  static final int LEAD_IN = 30;

  /** The newest snapshots are never dropped, because a seek is usually near the last one. */
  private static final int SPARED = 3;

  /** A copy that is never stepped. It can be used for any history that starts with its commands. */
  record Snapshot(CommandHistory commands, Simulation state, long bytes, long serial) {
    int tick() {
      return state.tick();
    }

    boolean serves(CommandHistory history) {
      return history.upTo(tick()) == commands;
    }
  }

  private final long budget;

  /** In the order of ticks. The first is tick 0, which is never dropped. */
  private final List<Snapshot> all = new ArrayList<>();

  private long bytes;
  private long serial;

  SnapshotCache(Simulation start, long budget) {
    this.budget = budget;
    bytes = SnapshotSpacing.bytesOfCopy(start);
    all.add(new Snapshot(CommandHistory.EMPTY, start.copy(), bytes, 0));
  }

  /** 256 MB, or half of a heap that is smaller than twice that. */
  public static long defaultBudget() {
    return Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 2);
  }

  public synchronized int count() {
    return all.size();
  }

  /** An estimate of the memory that they hold. */
  public synchronized long bytes() {
    return bytes;
  }

  /**
   * The snapshot to start from for a tick. A copy lacks the decisions of its own tick, so this is
   * an earlier tick, or tick 0.
   */
  synchronized Snapshot startFor(CommandHistory history, int tick) {
    Snapshot nearest = latest(history, tick - 1);
    Snapshot earlier = latest(history, tick - LEAD_IN);
    return nearest.tick() - earlier.tick() <= 2 * SnapshotSpacing.CLOSEST_SNAPSHOTS
        ? earlier
        : nearest;
  }

  /** Copies the run if a snapshot is due in its latest tick. */
  void offer(CommandHistory history, Simulation simulation) {
    int tick = simulation.tick();
    if (tick % SnapshotSpacing.CLOSEST_SNAPSHOTS == 0
        && tick % SnapshotSpacing.ofSnapshots(SnapshotSpacing.bytesOfCopy(simulation)) == 0) {
      keep(history, simulation);
    }
  }

  /** Copies the run unless that tick is held already, or no copy would fit. */
  void keep(CommandHistory history, Simulation simulation) {
    long size = SnapshotSpacing.bytesOfCopy(simulation);
    if (wants(history, simulation.tick(), size)) {
      add(history, simulation.copy(), size);
    }
  }

  private synchronized boolean wants(CommandHistory history, int tick, long size) {
    return all.get(0).bytes + size <= budget && latest(history, tick).tick() != tick;
  }

  private synchronized void add(CommandHistory history, Simulation copy, long size) {
    all.add(countUpTo(copy.tick()), new Snapshot(history.upTo(copy.tick()), copy, size, ++serial));
    bytes += size;
    while (bytes > budget && all.size() > 1) {
      bytes -= all.remove(leastMissed(history)).bytes;
    }
  }

  /** The snapshot whose removal leaves the smallest gap. Gaps in other takes count for less. */
  private int leastMissed(CommandHistory history) {
    long spared = serial - Math.min(SPARED, all.size() / 4 + 1);
    int[] previous = new int[2];
    long[] gaps = new long[all.size()];
    int[] kinds = all.stream().mapToInt(snapshot -> snapshot.serves(history) ? 0 : 1).toArray();
    for (int i = 1; i < all.size(); i++) {
      int gap = all.get(i).tick() - all.get(previous[kinds[i]]).tick();
      gaps[previous[kinds[i]]] += gap;
      gaps[i] = gap;
      previous[kinds[i]] = i;
    }
    // The last snapshot has no gap after it, so assume one as long as the gap before it.
    Arrays.stream(previous).forEach(last -> gaps[last] *= 2);
    int best = 1;
    long least = Long.MAX_VALUE;
    for (int i = 1; i < all.size(); i++) {
      long loss =
          all.get(i).serial > spared ? Long.MAX_VALUE - 1 : gaps[i] * (kinds[i] == 0 ? 4 : 1);
      if (loss < least) {
        least = loss;
        best = i;
      }
    }
    return best;
  }

  private Snapshot latest(CommandHistory history, int tick) {
    int index = Math.max(0, countUpTo(tick) - 1);
    while (index > 0 && !all.get(index).serves(history)) {
      index--;
    }
    return all.get(index);
  }

  private int countUpTo(int tick) {
    int low = 0;
    int high = all.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (all.get(middle).tick() <= tick) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
