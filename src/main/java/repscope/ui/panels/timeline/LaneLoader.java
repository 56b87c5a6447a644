package repscope.ui.panels.timeline;

import java.util.List;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import repscope.analysis.lanes.Lane;
import repscope.analysis.lanes.LaneCache;
import repscope.frame.FrameSource;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.TickRange;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.ReplayDelay;
import repscope.ui.shell.Workbench;

/** Loads the visible lanes from the run as it plays, and other ticks by a background replay. */
final class LaneLoader {
  private static final long REPAINT_NANOS = 50_000_000;

  private record Request(FrameSource source, List<Lane> lanes, TickRange range) {}

  private final PerRunCache<LaneCache> caches = new PerRunCache<>(LaneCache::new);
  private final BackgroundTasks.JobQueue replays;
  private volatile Runnable changed = () -> {};
  private final ReplayDelay delay = new ReplayDelay();
  private volatile @Nullable Request request;
  private volatile boolean slowToReplay;

  /** Only the replaying thread uses this. */
  private long lastRepaint = System.nanoTime();

  LaneLoader(Workbench workbench) {
    replays = workbench.tasks().queue("The timeline's lanes could not be computed.");
    workbench.session().watch(this::watch);
    workbench.onClose(this::stop);
  }

  /** The listener runs on the window's thread when more ticks of the lanes are known. */
  void setOnChange(Runnable listener) {
    changed = listener;
  }

  /** Called on the simulation thread whenever the run may have changed. */
  private void watch(ActiveRun run) {
    slowToReplay = ReplayDelay.isSlow(run.frame());
    Request now = request;
    List<Lane> lanes = now == null ? List.of() : now.lanes;
    caches.of(run.source()).observe(run.source().history(), run.frame(), lanes);
  }

  /** The parts of the lanes that are known now. The rest is loaded in the background. */
  List<LaneCache.Strip> strips(FrameSource source, List<Lane> lanes, TickRange range) {
    LaneCache cache = caches.of(source);
    Request next = new Request(source, lanes, range);
    boolean fresh = !next.equals(request);
    Request before = request;
    request = next;
    int to = Math.min(range.to(), source.end());
    if (fresh && cache.firstUnknown(lanes, range.from()) <= to) {
      boolean otherLanes = before == null || !before.lanes.equals(lanes);
      if (otherLanes || !delay.isWaiting()) {
        delay.schedule(otherLanes && slowToReplay, this::replay);
      }
    }
    return lanes.stream().map(lane -> cache.strip(lane, Math.min(range.from(), to), to)).toList();
  }

  /** Stops loading, because no lane is visible. */
  void stop() {
    request = null;
  }

  private void replay() {
    Request asked = request;
    if (asked != null) {
      LaneCache cache = caches.of(asked.source);
      replays.submit(() -> fill(cache, asked));
    }
  }

  private void fill(LaneCache cache, Request asked) {
    TickRange range = asked.range;
    cache.fill(asked.source, asked.lanes, range.from(), range.to(), () -> afterTick(asked));
    Platform.runLater(changed);
  }

  /** Repaints at intervals, and returns whether the request is still wanted. */
  private boolean afterTick(Request asked) {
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
  }
}
