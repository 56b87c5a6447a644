package repscope.ui.panels.why;

import java.util.List;
import repscope.analysis.fixes.FixResults;
import repscope.analysis.fixes.FixSearch;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.WhyAnswer;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.ui.shell.BackgroundTask;

/** Replays recent ticks for trackers that were created after them. */
public final class TrackerBackfill {
  /** Actors times clients times ticks: about a second's work. */
  private static final int BUDGET = 2_000_000;

  private TrackerBackfill() {}

  /** The tick to replay from. It is 0 if the run is small or short. */
  public static int start(Frame frame) {
    long pairs =
        (long) Math.max(1, frame.world().livingCount()) * Math.max(1, frame.connections().size());
    long ticks = Math.max(150, Math.min(20_000, BUDGET / pairs));
    return (int) Math.max(0, frame.tick() - ticks);
  }

  /** Passes each tick of the range to the trackers, and returns the last frame. */
  public static Frame replay(
      FrameSource source, int from, int to, List<RelevancyTracker> trackers, BackgroundTask task) {
    return source.visit(
        from,
        to,
        tick -> task.progress(Math.max(0, tick - from) / (to - from + 1.0)),
        frame -> trackers.forEach(tracker -> tracker.observe(frame)));
  }

  /**
   * Searches for fixes, with the take's later commands applied. It stops if the task is cancelled.
   */
  public static FixResults fixes(
      Frame frame, WhyAnswer answer, FrameSource source, BackgroundTask task) {
    return FixSearch.find(
        frame,
        answer,
        tick -> {
          task.progress(-1);
          return source.history().at(tick);
        });
  }

  /** Where a replay starts that has as many frames as this range has ticks. A log may have gaps. */
  static int withGaps(FrameSource source, int from, int to) {
    int tick = to;
    for (int left = to - from; left > 0 && tick > source.start(); left--) {
      tick = source.tickBefore(tick);
    }
    return tick;
  }
}
