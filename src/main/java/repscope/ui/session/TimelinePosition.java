package repscope.ui.session;

import repscope.sim.replay.RecordingData;
import repscope.sim.replay.ReplaySource;
import repscope.sim.replay.Take;

/**
 * The current run's position in its recording.
 *
 * @param target the tick being sought, which equals the archive's tick when the seek has finished
 * @param ended whether a replay has just stopped at the end of its take
 */
public record TimelinePosition(
    RecordingData archive,
    ReplaySource source,
    int target,
    boolean canUndo,
    boolean canRedo,
    boolean ended) {
  public int tick() {
    return archive.tick();
  }

  public Take take() {
    return archive.take();
  }

  public boolean isSeeking() {
    return target != tick();
  }
}
