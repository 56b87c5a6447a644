package repscope.ui.timeline;

import java.util.List;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import repscope.replay.Lane;
import repscope.replay.LaneBook;
import repscope.replay.Reel;
import repscope.ui.session.Run;
import repscope.ui.session.TickRange;
import repscope.ui.shell.Workbench;

/**
 * Keeps the lanes on screen known: from the run as it plays, and by a replay in the background for
 * the rest.
 */
final class LaneFeed {
  private static final long REPAINT_NANOS = 50_000_000;

  private record Request(Reel reel, List<Lane> lanes, TickRange range) {}

  private final PerRun<LaneBook> books = new PerRun<>(LaneBook::new);
  private final Backstage replays;
  private final Runnable changed;
  private volatile @Nullable Request request;

  /** Only the replaying thread touches this. */
  private long lastRepaint = System.nanoTime();

  /** {@code changed} runs on the window's thread when more is known. */
  LaneFeed(Workbench workbench, Runnable changed) {
    this.changed = changed;
    replays =
        new Backstage(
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
  void watch(Run run) {
    Request now = request;
    books
        .of(run.reel())
        .observe(
            run.recording().take().history(),
            run.simulation(),
            now == null ? List.of() : now.lanes);
  }

  /** What is known of the lanes now. The rest follows. */
  List<LaneBook.Strip> strips(Reel reel, List<Lane> lanes, TickRange range) {
    LaneBook book = books.of(reel);
    Request next = new Request(reel, lanes, range);
    boolean fresh = !next.equals(request);
    request = next;
    int to = Math.min(range.to(), reel.end());
    if (fresh && book.firstUnknown(lanes, range.from()) <= to) {
      replays.submit(() -> fill(book, next));
    }
    return lanes.stream().map(lane -> book.strip(lane, Math.min(range.from(), to), to)).toList();
  }

  /** Nothing is on screen. */
  void rest() {
    request = null;
  }

  private void fill(LaneBook book, Request asked) {
    book.fill(
        asked.reel,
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
              && now.reel.isOfSameRun(asked.reel)
              && now.lanes.equals(asked.lanes)
              && now.range.from() <= asked.range.to()
              && now.range.to() >= asked.range.from();
        });
    Platform.runLater(changed);
  }
}
