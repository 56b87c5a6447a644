package repscope.ui.panels.cost;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import repscope.analysis.quality.Quality;
import repscope.analysis.quality.QualityMeter;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.model.command.Command;
import repscope.ui.session.TickObserver;

/**
 * Measures the live run's {@link Quality}. A large run is measured only while the figures are
 * shown.
 */
final class LiveQuality implements TickObserver {
  /** Up to this many pairs of a client and an actor, measuring costs too little to notice. */
  private static final long CHEAP_PAIRS = 50_000;

  /** The figures over a range of ticks. */
  record Reading(int firstTick, int lastTick, Quality quality) {}

  /** Set on the window's thread. */
  volatile boolean shown;

  // Only the simulation thread uses these.
  private @Nullable QualityMeter meter;
  private int firstTick;
  private int lastTick;

  @Override
  public void jumped(Frame frame) {
    start(frame);
  }

  @Override
  public void ticked(Frame frame, List<Command> live) {
    // Figures from before a change of settings would hide its effect.
    if (meter == null
        || frame.tick() != lastTick + 1
        || live.stream()
            .anyMatch(
                command ->
                    command instanceof Command.SetGraph || command instanceof Command.SetClass)) {
      start(frame);
    } else if (isWanted(frame)) {
      meter.observe(frame);
      lastTick = frame.tick();
    } else {
      meter = null;
    }
  }

  /** For a query. It is empty until a tick has been measured. */
  Optional<Reading> read(Frame frame) {
    if (meter == null || frame.tick() != lastTick) {
      start(frame);
    }
    return meter == null || lastTick < firstTick
        ? Optional.empty()
        : Optional.of(new Reading(firstTick, lastTick, meter.quality()));
  }

  private void start(Frame frame) {
    meter = isWanted(frame) ? new QualityMeter(frame) : null;
    firstTick = frame.tick() + 1;
    lastTick = frame.tick();
  }

  private boolean isWanted(Frame frame) {
    return frame.has(FrameData.PACKETS)
        && (shown
            || (long) frame.world().livingCount() * frame.connections().size() <= CHEAP_PAIRS);
  }
}
