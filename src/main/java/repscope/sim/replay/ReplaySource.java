package repscope.sim.replay;

import org.jspecify.annotations.Nullable;
import repscope.frame.CommandHistory;
import repscope.frame.FrameCursor;
import repscope.frame.FrameSource;
import repscope.frame.ReplayProgress;
import repscope.model.scene.Scene;

/** An immutable view of one take. Any thread may replay it. */
public record ReplaySource(Scene scene, Take take, SnapshotCache snapshots) implements FrameSource {

  @Override
  public boolean can(Capability capability) {
    return true;
  }

  @Override
  public boolean isOfSameRun(FrameSource other) {
    return other instanceof ReplaySource replay && snapshots == replay.snapshots;
  }

  @Override
  public FrameCursor resume(FrameCursor earlier) {
    return new Playback(((Playback) earlier).frame(), history());
  }

  @Override
  public CommandHistory history() {
    return take.history();
  }

  @Override
  public int end() {
    return take.end();
  }

  /** An independent run at the tick, with that tick's decisions and the later commands. */
  @Override
  public Playback at(int tick, ReplayProgress progress) {
    Playback playback = before(tick);
    playback.runTo(tick, progress);
    return playback;
  }

  @Override
  public Playback before(int tick) {
    return new Playback(snapshots.startFor(history(), tick).state().copy(), history());
  }

  /**
   * Replays the whole take, leaving snapshots so that seeks are quick, and returns where it first
   * differs from its file, or null.
   */
  public @Nullable ReplayDivergence prepare(ReplayProgress progress) {
    ChecksumLog checksums = take.checksums();
    Playback playback = before(0);
    checksums.observe(playback.frame());
    playback.runTo(
        end(),
        tick -> {
          checksums.observe(playback.frame());
          snapshots.offer(history(), playback.frame());
          progress.reached(tick);
        });
    return checksums.divergence();
  }
}
