package repscope.sim.replay;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.sim.Simulation;

/** One take's checksums: a file's, which it checks, and newer ones. Safe on any thread. */
public final class ChecksumLog {
  /** The revision of the simulation's rules. Raise it when a release changes what a run does. */
  public static final int RULES = 2;

  /** The revision of a recording that names none. */
  public static final int FIRST_RULES = 1;

  /** Marks an entry that came from a file and has not been replayed yet. */
  private static final long UNCHECKED = 1L << 32;

  private static final int TICK_SHIFT = 33;

  /**
   * Each entry packs a tick, the mark and a value into one number, because a small scene has an
   * entry for every tick. Sorted by tick.
   */
  private final LongArrayList entries = new LongArrayList();

  private int agreed = -1;

  /** The revision of the rules that made the file's checksums. */
  private final int fileRules;

  private @Nullable ReplayDivergence divergence;

  /** Starts with no checksums. */
  public ChecksumLog() {
    this(List.of(), RULES);
  }

  /** Starts with a file's checksums, in the order of their ticks. */
  public ChecksumLog(List<TickChecksum> recorded, int fileRules) {
    this.fileRules = fileRules;
    recorded.forEach(checksum -> entries.add(pack(checksum.tick(), checksum.value()) | UNCHECKED));
  }

  /** Checks the latest tick against the file, or notes its checksum if one is due. */
  public synchronized void observe(Simulation simulation) {
    int tick = simulation.tick();
    int index = indexOf(tick);
    if (index == entries.size() || tickAt(index) != tick) {
      if (tick % SnapshotSpacing.ofChecksums(simulation) == 0) {
        entries.add(index, pack(tick, StateHash.of(simulation)));
      }
    } else if ((entries.getLong(index) & UNCHECKED) != 0) {
      int value = StateHash.of(simulation);
      boolean same = value == (int) entries.set(index, pack(tick, value));
      if (divergence == null && same) {
        agreed = tick;
      } else if (divergence == null) {
        divergence = new ReplayDivergence(agreed, tick, fileRules < RULES);
      }
    }
  }

  /** The first difference from the file among the ticks replayed so far, or null. */
  public synchronized @Nullable ReplayDivergence divergence() {
    return divergence;
  }

  /**
   * The checksums to save, which all hold under the present rules. So the file's are left out until
   * they are replayed, if it has other rules or if a replay has differed.
   */
  public synchronized List<TickChecksum> list() {
    boolean trusted = divergence == null && fileRules == RULES;
    return entries
        .longStream()
        .filter(entry -> trusted || (entry & UNCHECKED) == 0)
        .mapToObj(entry -> new TickChecksum((int) (entry >>> TICK_SHIFT), (int) entry))
        .toList();
  }

  /** The first tick from this one on that has a checksum, or the fallback. */
  synchronized int firstTickFrom(int tick, int fallback) {
    int index = indexOf(tick);
    return index < entries.size() ? tickAt(index) : fallback;
  }

  /** A copy without this tick's and later ones. */
  synchronized ChecksumLog before(int tick) {
    ChecksumLog copy = new ChecksumLog(List.of(), fileRules);
    copy.entries.addAll(entries.subList(0, indexOf(tick)));
    copy.agreed = agreed;
    copy.divergence = divergence != null && divergence.tick() < tick ? divergence : null;
    return copy;
  }

  private int indexOf(int tick) {
    int found = Arrays.binarySearch(entries.elements(), 0, entries.size(), pack(tick, 0));
    return found >= 0 ? found : -found - 1;
  }

  private int tickAt(int index) {
    return (int) (entries.getLong(index) >>> TICK_SHIFT);
  }

  private static long pack(int tick, int value) {
    return (long) tick << TICK_SHIFT | Integer.toUnsignedLong(value);
  }
}
