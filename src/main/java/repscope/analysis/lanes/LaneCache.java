package repscope.analysis.lanes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.CommandHistory;
import repscope.frame.Frame;
import repscope.frame.FrameCursor;
import repscope.frame.FrameSource;
import repscope.frame.decision.Presence;

/**
 * The known parts of recently viewed lanes, for one command history. A live run adds to it in each
 * tick, and a replay fills the gaps. Safe on any thread.
 */
public final class LaneCache {
  /** A stretch of ticks with one presence, which is null where that is not known yet. */
  public record Span(int from, int to, @Nullable Presence presence) {}

  /**
   * One lane over a range of ticks. {@code fastSends} has the ticks in which the fast path sent its
   * actor, in order.
   */
  public record Strip(List<Span> spans, List<LaneEvent> marks, List<Integer> fastSends) {}

  private static final int LANES_KEPT = 256;

  private static final class Page {
    /** Known stretches by their first tick. Neighbours with one presence are joined. */
    final NavigableMap<Integer, Span> spans = new TreeMap<>();

    final NavigableMap<Integer, List<LaneEvent>> marks = new TreeMap<>();
    final BitSet fastSends = new BitSet();

    void write(int previous, int tick, LaneReader.Reading reading) {
      if (firstUnknown(tick) != tick) {
        return;
      }
      if (previous + 1 < tick) { // These ticks are missing from a log.
        add(previous + 1, tick - 1, Presence.UNKNOWN);
      }
      add(tick, tick, reading.presence());
      fastSends.set(tick, reading.fastSent());
      if (!reading.marks().isEmpty()) {
        marks.put(tick, reading.marks());
      }
    }

    private void add(int first, int last, Presence presence) {
      Map.Entry<Integer, Span> below = spans.lowerEntry(first);
      Span next = spans.get(last + 1);
      boolean joins =
          below != null
              && below.getValue().to == first - 1
              && below.getValue().presence == presence;
      int from = below != null && joins ? below.getKey() : first;
      int to =
          next != null && next.presence == presence
              ? requireNonNull(spans.remove(last + 1)).to
              : last;
      spans.put(from, new Span(from, to, presence));
    }

    int firstUnknown(int from) {
      int tick = from;
      for (Map.Entry<Integer, Span> at = spans.floorEntry(tick);
          at != null && at.getValue().to >= tick;
          at = spans.floorEntry(tick)) {
        tick = at.getValue().to + 1;
      }
      return tick;
    }

    void forgetFrom(int tick) {
      spans.tailMap(tick, true).clear();
      marks.tailMap(tick, true).clear();
      fastSends.clear(Math.min(tick, fastSends.length()), fastSends.length());
      Map.Entry<Integer, Span> last = spans.lastEntry();
      if (last != null && last.getValue().to >= tick) {
        spans.put(last.getKey(), new Span(last.getKey(), tick - 1, last.getValue().presence));
      }
    }
  }

  /** The least recently used first. */
  private final Map<Lane, Page> pages = new LinkedHashMap<>(16, 0.75f, true);

  private CommandHistory history = CommandHistory.EMPTY;

  // Only the live run's thread uses these: its readers, and the commands that they have seen.
  private Map<Lane, LaneReader> live = Map.of();
  private CommandHistory seen = CommandHistory.EMPTY;

  /** Follows a live run, after each tick and each seek. */
  public void observe(CommandHistory commands, Frame frame, List<Lane> lanes) {
    follow(commands);
    int tick = frame.tick();
    Map<Lane, LaneReader> old =
        seen == commands.upTo(tick - 1) || seen == commands.upTo(tick) ? live : Map.of();
    live = new HashMap<>();
    lanes.forEach(lane -> live.put(lane, old.getOrDefault(lane, new LaneReader(lane))));
    seen = commands.upTo(tick);
    write(commands, frame, List.copyOf(live.values()));
  }

  /** Changes to another list of commands, and forgets the ticks in which it may differ. */
  synchronized void follow(CommandHistory next) {
    int changed = history.firstDifference(next);
    history = next;
    if (changed != CommandHistory.NEVER) {
      pages.values().forEach(page -> page.forgetFrom(changed));
    }
  }

  /** Stores the frame's tick. Returns false if these commands are no longer the cache's history. */
  private boolean write(CommandHistory commands, Frame frame, List<LaneReader> readers) {
    Map<Lane, LaneReader.Reading> readings = new HashMap<>();
    for (LaneReader reader : readers) {
      LaneReader.Reading reading = reader.read(frame);
      if (reading != null) {
        readings.put(reader.lane, reading);
      }
    }
    int tick = frame.tick();
    synchronized (this) {
      boolean valid = commands.upTo(tick) == history.upTo(tick);
      if (valid) {
        readings.forEach((lane, reading) -> page(lane).write(frame.previousTick(), tick, reading));
      }
      return valid;
    }
  }

  /** Replays what the lanes lack of a range, for as long as {@code wanted} holds. */
  public void fill(FrameSource source, List<Lane> lanes, int from, int to, BooleanSupplier wanted) {
    List<LaneReader> readers = lanes.stream().map(LaneReader::new).toList();
    int last = Math.min(to, source.end());
    int gap = firstUnknown(lanes, from);
    if (gap > last) {
      return;
    }
    FrameCursor cursor = source.before(gap - 1);
    boolean valid =
        (cursor.tick() > source.start() && source.tickAfter(cursor.tick()) < from)
            || write(source.history(), cursor.frame(), readers);
    while (valid && cursor.tick() < last && gap <= last && wanted.getAsBoolean()) {
      cursor.step();
      if (source.tickAfter(cursor.tick()) >= from) {
        valid = write(source.history(), cursor.frame(), readers);
      }
      gap = firstUnknown(lanes, gap);
    }
  }

  /** The first tick from this one on that any of the lanes lacks. */
  public synchronized int firstUnknown(List<Lane> lanes, int from) {
    return lanes.stream()
        .mapToInt(lane -> page(lane).firstUnknown(from))
        .min()
        .orElse(Integer.MAX_VALUE);
  }

  public synchronized Strip strip(Lane lane, int from, int to) {
    Page page = page(lane);
    List<Span> spans = new ArrayList<>();
    int tick = from;
    for (Span span :
        page.spans
            .subMap(Objects.requireNonNullElse(page.spans.floorKey(from), from), true, to, true)
            .values()) {
      if (span.to < from) {
        continue;
      }
      if (span.from > tick) {
        spans.add(new Span(tick, span.from - 1, null));
      }
      spans.add(new Span(Math.max(from, span.from), Math.min(to, span.to), span.presence));
      tick = span.to + 1;
    }
    if (tick <= to) {
      spans.add(new Span(tick, to, null));
    }
    return new Strip(
        spans,
        page.marks.subMap(from, true, to, true).values().stream().flatMap(List::stream).toList(),
        IntStream.iterate(
                page.fastSends.nextSetBit(Math.max(0, from)),
                at -> at >= 0 && at <= to,
                at -> page.fastSends.nextSetBit(at + 1))
            .boxed()
            .toList());
  }

  private Page page(Lane lane) {
    Page page = pages.computeIfAbsent(lane, key -> new Page());
    if (pages.size() > LANES_KEPT) {
      pages.remove(pages.keySet().iterator().next());
    }
    return page;
  }
}
