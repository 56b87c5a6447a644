package repscope.ui.session;

import repscope.sim.replay.RecordingData;
import repscope.sim.replay.ReplaySource;
import repscope.sim.replay.Take;

/**
 * Where the run on show stands in its recording.
 *
 * @param target the tick being sought, which is the archive's once the seek is over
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
