package repscope.ui.session;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.CommandHistory;
import repscope.frame.FrameSource;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.Take;

/**
 * The current run's position in its recording.
 *
 * @param source the frames of the current take
 * @param target the tick being sought, which equals {@link #tick} when the seek has finished
 * @param ended whether a replay has just stopped at the end of its take
 */
public record TimelinePosition(
    RecordingData archive,
    FrameSource source,
    int tick,
    int target,
    boolean canUndo,
    boolean canRedo,
    boolean ended) {
  /** Whether the run is simulated here. If not, it is a log or a trace, and has one empty take. */
  public boolean isSimulated() {
    return source.can(FrameSource.Capability.COMMANDS);
  }

  public boolean isSeeking() {
    return target != tick();
  }

  /** The tick after which the current take branched from another, or null if it did not. */
  public @Nullable Integer checkpoint() {
    return archive.take().parent() == 0 ? null : archive.take().checkpoint();
  }

  /** The current take's name, or null if it is the only take. */
  public @Nullable String takeName() {
    return archive.takes().size() > 1 ? archive.take().name() : null;
  }

  /** The commands of the current take. */
  public CommandHistory history() {
    return archive.take().history();
  }

  /**
   * The checkpoints of the current take and of the takes that branch from it, by the take's name.
   */
  public Map<String, Integer> checkpoints() {
    Map<String, Integer> ticks = new LinkedHashMap<>();
    for (Take take : archive.takes()) {
      if (take.parent() != 0
          && (take.number() == archive.current() || take.parent() == archive.current())) {
        ticks.put(take.name(), take.checkpoint());
      }
    }
    return ticks;
  }
}
