package repscope.ui.panels.timeline;

import repscope.frame.FrameSource;
import repscope.ui.session.TickRange;
import repscope.ui.session.TimelinePosition;
import repscope.util.RoundNumbers;

/** The range of ticks that the lanes show. */
record TimeWindow(int first, int from, int length) {
  private static final int SHORTEST = 16;

  static TimeWindow first(int tickRate) {
    return new TimeWindow(0, 0, Math.max(SHORTEST, 15 * tickRate));
  }

  /** The window on a run that has just opened. A short log fills it. */
  static TimeWindow opening(TimelinePosition position) {
    FrameSource source = position.source();
    int length = first(source.scene().tickRate()).length;
    int frames = Math.max(SHORTEST, source.end() - source.start());
    return new TimeWindow(
            source.start(),
            source.start(),
            position.isSimulated() ? length : Math.min(length, frames))
        .moved(Math.min(position.tick() - length / 2, source.end() - length));
  }

  TickRange range() {
    return new TickRange(from, from + length);
  }

  /** Scrolls to keep a tick that passes an edge visible, and centres on a tick that is far away. */
  TimeWindow showing(int tick) {
    int outside = tick < from ? tick - from : Math.max(0, tick - from - length);
    return Math.abs(outside) > length / 4 ? moved(tick - length / 2) : moved(from + outside);
  }

  /** Keeps the tick in its place on screen. */
  TimeWindow zoomed(double factor, int tick, int end) {
    int next =
        (int) Math.max(SHORTEST, Math.min(Math.max(length, (end - first) * 1.05), length * factor));
    int start = (int) Math.round(tick - (tick - from) * (double) next / length);
    return new TimeWindow(first, first, next)
        .moved(Math.min(end + next / 20 - next, start))
        .showing(tick);
  }

  TimeWindow panned(double share, int end) {
    return moved(Math.min(Math.max(from, end - length), from + (int) Math.round(share * length)));
  }

  /** A round number of ticks between labels, which gives at most {@code most} labels. */
  int labelStep(double most) {
    return (int) RoundNumbers.above(Math.ceil(length / Math.max(1, most)) - 0.5);
  }

  private TimeWindow moved(int start) {
    return new TimeWindow(
        first, Math.max(first, Math.min(start, Integer.MAX_VALUE - length)), length);
  }
}
