package repscope.analysis.lanes;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import repscope.frame.Frame;
import repscope.frame.FrameCursor;
import repscope.frame.FrameSource;
import repscope.frame.ReplayProgress;
import repscope.frame.connection.ConnectionView;
import repscope.model.command.ScriptStep;
import repscope.model.world.Player;

/**
 * Replays a run to find the ticks in which the selection changes. An actor changes with any of its
 * lanes. A client changes with its own lane, or when it gains or loses an actor. A pair changes
 * with its own lane or the actor's.
 */
public final class LaneChangeFinder {
  /** Stands for no such tick. */
  public static final int NONE = -1;

  private final Lane selection;
  private final Map<Lane, LaneReader> readers = new HashMap<>();
  private long replicasRevision;

  private LaneChangeFinder(Lane selection) {
    this.selection = selection;
  }

  /**
   * The first change after the tick, up to the source's end. With nothing selected, the next
   * command.
   */
  public static int next(FrameSource source, Lane selection, int tick, ReplayProgress progress) {
    if (selection.actor() == null && selection.client() == null) {
      return commandTicks(source).filter(each -> each > tick).min().orElse(NONE);
    }
    FrameCursor cursor = source.at(tick, progress);
    LaneChangeFinder changes = new LaneChangeFinder(selection);
    changes.read(cursor.frame());
    while (cursor.tick() < source.end()) {
      cursor.runTo(source.tickAfter(cursor.tick()), progress);
      if (changes.read(cursor.frame())) {
        return cursor.tick();
      }
    }
    return NONE;
  }

  /** The last change before the tick. It looks back over stretches that double in length. */
  public static int previous(
      FrameSource source, Lane selection, int tick, ReplayProgress progress) {
    if (selection.actor() == null && selection.client() == null) {
      return commandTicks(source).filter(each -> each < tick).max().orElse(NONE);
    }
    int[] found = {NONE};
    for (int end = source.tickBefore(tick), length = 128;
        end > source.start() && found[0] == NONE;
        length = Math.min(2 * length, 1 << 29)) {
      int to = end;
      int from = Math.max(source.start(), source.tickBefore(to - length + 1));
      end = from;
      LaneChangeFinder changes = new LaneChangeFinder(selection);
      source.visit(
          from,
          to,
          progress,
          frame -> {
            if (changes.read(frame) && frame.tick() > from) {
              found[0] = frame.tick();
            }
          });
    }
    return found[0];
  }

  private static IntStream commandTicks(FrameSource source) {
    return source.asScene().script().stream()
        .mapToInt(ScriptStep::tick)
        .filter(tick -> tick <= source.end());
  }

  private boolean read(Frame frame) {
    boolean changed = read(frame, selection);
    if (selection.isPair()) {
      changed |= read(frame, new Lane(null, selection.actor()));
    } else if (selection.client() == null) {
      for (Player player : frame.world().players().all()) {
        changed |= read(frame, new Lane(player.name(), selection.actor()));
      }
    } else {
      ConnectionView connection = frame.connection(selection.client());
      long revision = connection == null ? 0 : connection.client().replicasRevision();
      changed |= revision != replicasRevision;
      replicasRevision = revision;
    }
    return changed;
  }

  private boolean read(Frame frame, Lane lane) {
    LaneReader.Reading reading = readers.computeIfAbsent(lane, LaneReader::new).read(frame);
    return reading != null && reading.changed();
  }
}
