package repscope.ui.panels.timeline;

import java.util.List;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import repscope.analysis.lanes.Lane;
import repscope.analysis.lanes.LaneCache;
import repscope.sim.replay.ReplaySource;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.TickRange;
import repscope.ui.shell.LatestJobExecutor;
import repscope.ui.shell.Workbench;

/**
 * Keeps the lanes on screen known: from the run as it plays, and by a replay in the background for
 * the rest.
 */
final class LaneLoader {
  private static final long REPAINT_NANOS = 50_000_000;

  private record Request(ReplaySource source, List<Lane> lanes, TickRange range) {}

  private final PerRunCache<LaneCache> books = new PerRunCache<>(LaneCache::new);
  private final LatestJobExecutor replays;
  private final Runnable changed;
  private volatile @Nullable Request request;

  /** Only the replaying thread touches this. */
  private long lastRepaint = System.nanoTime();

  /** {@code changed} runs on the window's thread when more is known. */
  LaneLoader(Workbench workbench, Runnable changed) {
    this.changed = changed;
    replays =
        new LatestJobExecutor(
            "lanes",
            fault ->
                workbench.notices().error("The timeline's lanes could not be worked out.", fault));
    workbench.onClose(
        () -> {
          rest();
          replays.close();
        });
  }

  /** Called on the simulation thread whenever the run may have changed. */
  void watch(ActiveRun run) {
    Request now = request;
    books
        .of(run.source())
        .observe(
            run.recording().take().history(),
            run.simulation(),
            now == null ? List.of() : now.lanes);
  }

  /** What is known of the lanes now. The rest follows. */
  List<LaneCache.Strip> strips(ReplaySource source, List<Lane> lanes, TickRange range) {
    LaneCache book = books.of(source);
    Request next = new Request(source, lanes, range);
    boolean fresh = !next.equals(request);
    request = next;
    int to = Math.min(range.to(), source.end());
    if (fresh && book.firstUnknown(lanes, range.from()) <= to) {
      replays.submit(() -> fill(book, next));
    }
    return lanes.stream().map(lane -> book.strip(lane, Math.min(range.from(), to), to)).toList();
  }

  /** Nothing is on screen. */
  void rest() {
    request = null;
  }

  private void fill(LaneCache book, Request asked) {
    book.fill(
        asked.source,
        asked.lanes,
        asked.range.from(),
        asked.range.to(),
        () -> {
          if (System.nanoTime() - lastRepaint > REPAINT_NANOS) {
            lastRepaint = System.nanoTime();
            Platform.runLater(changed);
          }
          Request now = request;
          return now != null
              && now.source.isOfSameRun(asked.source)
              && now.lanes.equals(asked.lanes)
              && now.range.from() <= asked.range.to()
              && now.range.to() >= asked.range.from();
        });
    Platform.runLater(changed);
  }
}
