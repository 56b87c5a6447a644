package repscope.ui.session;

import repscope.replay.Archive;
import repscope.replay.Reel;
import repscope.replay.Take;

/**
 * Where the run on show stands in its recording.
 *
 * @param target the tick being sought, which is the archive's once the seek is over
 * @param ended whether a replay has just stopped at the end of its take
 */
public record Position(
    Archive archive, Reel reel, int target, boolean canUndo, boolean canRedo, boolean ended) {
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
