package repscope.unreal.log;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpSet;

/**
 * The positions of a log's dumps. No text is kept, so a log of any size fits in memory. The index
 * is immutable: {@link #refreshed} returns a new one when the log changes.
 */
public final class LogIndex {
  /** Beyond this the oldest dumps are forgotten, which keeps the index under 100 MB. */
  private static final int MAX_ENTRIES = 1_000_000;

  private static final int FINGERPRINT = 1024;

  /** Limits on the dumps that are held at once to make a scene. */
  private static final int AROUND_DUMPS = 1000;

  private static final long AROUND_WEIGHT = 48L << 20;

  /** One dump of the log. An entry changes when a line is added to its dump. */
  public record Entry(
      Dump.Kind kind,
      LogPosition start,
      long frame,
      long lastLine,
      boolean results,
      boolean tree,
      long weight) {
    private Entry(DumpExcerpt dump) {
      this(
          dump.kind,
          dump.start,
          dump.frame,
          dump.lastLine,
          dump.hasResults(),
          dump.kind == Dump.Kind.GRAPH && !dump.body.isEmpty(),
          dump.weight);
    }

    public long line() {
      return start.line();
    }

    /** The same as the dump's {@link Dump#title}. */
    public String title() {
      return Dump.title(kind, frame, results);
    }
  }

  private final LogSource log;
  private final Charset encoding;
  private final List<Entry> entries;
  private final long forgotten;
  private final int restarts;
  private final long size;
  private final LogPosition resume;
  private final int fingerprint;

  private LogIndex(LogSource log, @Nullable LogIndex before, int restarts, ReadProgress progress)
      throws IOException {
    this.log = log;
    this.restarts = restarts;
    size = log.size();
    fingerprint = fingerprint(log, size);
    encoding = log.encoding();
    LogPosition from = before == null ? LogPosition.START : before.resume;
    ArrayDeque<Entry> found = new ArrayDeque<>(before == null ? List.of() : before.entries);
    while (!found.isEmpty() && found.getLast().start.offset() >= from.offset()) {
      found.removeLast();
    }
    long[] dropped = {before == null ? 0 : before.forgotten};
    Predicate<DumpExcerpt> keep =
        excerpt -> {
          if (found.size() == MAX_ENTRIES) {
            found.removeFirst();
            dropped[0]++;
          }
          return found.add(new Entry(excerpt));
        };
    resume = LogScanner.scan(log, encoding, from, size, progress, keep);
    entries = List.copyOf(found);
    forgotten = dropped[0];
  }

  /** Reads the whole log once. It may have no dump yet. */
  public static LogIndex of(LogSource log, ReadProgress progress) throws BadInputException {
    try {
      return new LogIndex(log, null, 0, progress);
    } catch (IOException e) {
      throw log.unreadable(e);
    }
  }

  /**
   * Returns this index if the log is unchanged or is temporarily missing, as during rotation.
   * Otherwise reads the added part, or the whole log if it was truncated or replaced.
   */
  public LogIndex refreshed(ReadProgress progress) throws BadInputException {
    try {
      if (!isOnlyAppendedTo()) {
        return new LogIndex(log, null, restarts + 1, progress);
      }
      if (log.size() == size) {
        return this;
      }
      return new LogIndex(log, log.encoding().equals(encoding) ? this : null, restarts, progress);
    } catch (NoSuchFileException beingRotated) {
      return this;
    } catch (IOException e) {
      throw log.unreadable(e);
    }
  }

  public LogSource source() {
    return log;
  }

  public List<Entry> entries() {
    return entries;
  }

  /** The number of old dumps that were dropped from the index. */
  public long forgotten() {
    return forgotten;
  }

  /** How often {@link #refreshed} found the log truncated or replaced. */
  public int restarts() {
    return restarts;
  }

  /** Reads one dump from the log. */
  public Dump load(int index) throws BadInputException {
    Entry entry = entries.get(index);
    // The line that ends a dump may be the next one's first, so read on through that dump.
    long to = index + 2 < entries.size() ? entries.get(index + 2).start.offset() : size;
    List<DumpExcerpt> found = new ArrayList<>();
    try {
      if (isOnlyAppendedTo()) {
        LogScanner.scan(
            log, encoding, entry.start, to, ReadProgress.NONE, excerpt -> !found.add(excerpt));
      }
    } catch (IOException e) {
      throw log.unreadable(e);
    }
    if (found.isEmpty()) {
      throw new BadInputException(
          log.name(), 0, "the log has been truncated or replaced since it was read; open it again");
    }
    return found.get(0).parse(log.keepsText());
  }

  /** The index of the wanted dump that is the fewest lines from a given dump, or -1. */
  private int nearest(int index, Predicate<Entry> wanted) {
    int before = index;
    int after = index;
    while (before >= 0 && !wanted.test(entries.get(before))) {
      before--;
    }
    while (after < entries.size() && !wanted.test(entries.get(after))) {
      after++;
    }
    if (before < 0 || after == entries.size()) {
      return after == entries.size() ? before : after;
    }
    Entry own = entries.get(index);
    return own.line() - entries.get(before).lastLine < entries.get(after).line() - own.lastLine
        ? before
        : after;
  }

  /** The dump to show first: the last with results, else the last graph, else the last; or -1. */
  public int latest() {
    int graph = -1;
    for (int i = entries.size() - 1; i >= 0; i--) {
      if (entries.get(i).results) {
        return i;
      }
      graph = graph < 0 && entries.get(i).kind == Dump.Kind.GRAPH ? i : graph;
    }
    return graph >= 0 ? graph : entries.size() - 1;
  }

  /** A dump together with the nearest of each other kind, and the nearest tree if it has none. */
  public DumpSet dumpSet(int index) throws BadInputException {
    List<Dump> dumps = new ArrayList<>();
    for (Dump.Kind kind : Dump.Kind.values()) {
      int nearest = nearest(index, entry -> entry.kind == kind);
      if (nearest >= 0) {
        dumps.addAll(loadTogether(nearest));
        int tree = kind == Dump.Kind.GRAPH ? nearest(nearest, Entry::tree) : -1;
        if (tree >= 0 && tree != nearest) {
          dumps.add(load(tree));
        }
      }
    }
    return new DumpSet(dumps, () -> around(index));
  }

  /**
   * The dumps nearest to one, within the limits and as far as the frame numbers keep rising. If the
   * log has changed, it has the dumps that could still be read.
   */
  private List<Dump> around(int index) {
    int first = index;
    int last = index;
    long weight = entries.get(index).weight;
    long lowest = entries.get(index).frame;
    long highest = lowest;
    for (boolean grown = true; grown && last - first < AROUND_DUMPS && weight < AROUND_WEIGHT; ) {
      grown = false;
      if (first > 0 && follows(entries.get(first - 1).frame, lowest)) {
        Entry entry = entries.get(--first);
        weight += entry.weight;
        lowest = entry.frame < 0 ? lowest : entry.frame;
        highest = Math.max(highest, lowest);
        grown = true;
      }
      if (last + 1 < entries.size() && follows(highest, entries.get(last + 1).frame)) {
        Entry entry = entries.get(++last);
        weight += entry.weight;
        highest = Math.max(highest, entry.frame);
        lowest = lowest < 0 ? highest : lowest;
        grown = true;
      }
    }
    List<Dump> dumps = new ArrayList<>();
    try {
      for (int i = first; i <= last; i++) {
        dumps.add(load(i));
      }
    } catch (BadInputException changed) {
      return dumps;
    }
    return dumps;
  }

  /**
   * Whether two frames can be of one run. Actor info may be numbered one ahead of its neighbours.
   */
  private static boolean follows(long earlier, long later) {
    return earlier < 0 || later < 0 || later >= earlier - 1;
  }

  /** Reads one dump, or for actor info the dumps of all connections in its frame. */
  public List<Dump> loadTogether(int index) throws BadInputException {
    Entry own = entries.get(index);
    Predicate<Entry> together =
        other ->
            own.kind == Dump.Kind.ACTOR_INFO
                && other.kind == own.kind
                && own.frame >= 0
                && other.frame == own.frame;
    int first = index;
    while (first > 0 && together.test(entries.get(first - 1))) {
      first--;
    }
    List<Dump> dumps = new ArrayList<>();
    for (int i = first; i <= index || (i < entries.size() && together.test(entries.get(i))); i++) {
      dumps.add(load(i));
    }
    return dumps;
  }

  /** The size alone would miss a log that was emptied and then grew past its old size. */
  private boolean isOnlyAppendedTo() throws IOException {
    return log.size() >= size && fingerprint(log, size) == fingerprint;
  }

  private static int fingerprint(LogSource log, long size) throws IOException {
    int count = (int) Math.min(size, FINGERPRINT);
    return 31 * Arrays.hashCode(log.read(0, count))
        + Arrays.hashCode(log.read(size - count, count));
  }
}
