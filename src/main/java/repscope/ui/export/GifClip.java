package repscope.ui.export;

import java.util.ArrayList;
import java.util.List;
import repscope.ui.session.TickRange;

/**
 * What a GIF shows: a region over a range of ticks.
 *
 * @param speed 1 is the scene's own time
 */
public record GifClip(String region, TickRange range, double speed) {
  private static final int FRAMES_PER_SECOND = 15;
  private static final int LAST_FRAME_HUNDREDTHS = 100;

  /** Browsers show any shorter frame for a tenth of a second. */
  private static final int MIN_HUNDREDTHS = 2;

  /** A tick, and the hundredths of a second for which it shows. */
  record Still(int tick, int hundredths) {}

  /**
   * Delays are rounded on the running total, so that the total duration is right. The last frame is
   * shown for longer.
   */
  List<Still> frames(int tickRate) {
    double ticksPerSecond = tickRate * speed;
    int stride = (int) Math.ceil(ticksPerSecond / FRAMES_PER_SECOND);
    List<Still> frames = new ArrayList<>();
    for (int tick = range.from(); tick < range.to(); tick += stride) {
      long start = Math.round(100.0 * (tick - range.from()) / ticksPerSecond);
      long end =
          Math.round(100.0 * (Math.min(range.to(), tick + stride) - range.from()) / ticksPerSecond);
      frames.add(new Still(tick, (int) Math.max(MIN_HUNDREDTHS, end - start)));
    }
    frames.add(new Still(range.to(), LAST_FRAME_HUNDREDTHS));
    return frames;
  }
}
