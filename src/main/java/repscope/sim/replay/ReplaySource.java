package repscope.sim.replay;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.ReplayProgress;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;

/** One take as it stood when it was asked for. It never changes, and any thread may replay it. */
public final class ReplaySource {
  private final Scene scene;
  private final CommandHistory history;
  private final int end;
  private final SnapshotCache snapshots;
  private final ChecksumLog checksums;

  ReplaySource(Scene scene, Take take, SnapshotCache snapshots) {
    this.scene = scene;
    this.history = take.history();
    this.end = take.end();
    this.checksums = take.checksums();
    this.snapshots = snapshots;
  }

  /** The scene that the run started from, without the user's commands. */
  public Scene scene() {
    return scene;
  }

  /** Whether both are takes of one recording. */
  public boolean isOfSameRun(ReplaySource other) {
    return snapshots == other.snapshots;
  }

  public CommandHistory history() {
    return history;
  }

  /** The last tick recorded. A replay can go on past it, with no more commands. */
  public int end() {
    return end;
  }

  /** The run as a plain scene, whose script holds the commands too. */
  public Scene asScene() {
    return history.addedTo(scene);
  }

  /** An independent run at the tick, with that tick's record, and the commands that follow. */
  public Playback at(int tick) {
    return at(tick, ReplayProgress.NONE);
  }

  public Playback at(int tick, ReplayProgress progress) {
    Playback playback = before(tick);
    playback.runTo(tick, progress);
    return playback;
  }

  /**
   * An independent run at the snapshot from which the tick is reached. It is made without stepping.
   */
  public Playback before(int tick) {
    return new Playback(snapshots.startFor(history, tick).state().copy(), history);
  }

  /** Shows the visitor the run at each tick from one through another. */
  public void visit(int from, int to, ReplayProgress progress, Consumer<Simulation> visitor) {
    Playback playback = before(from);
    for (int tick = from; tick <= to; tick++) {
      playback.runTo(tick, progress);
      visitor.accept(playback.simulation());
    }
  }

  /**
   * Replays the whole take, leaving snapshots so that seeks are quick, and returns where it first
   * differs from its file, or null.
   */
  public @Nullable ReplayDivergence prepare(ReplayProgress progress) {
    Playback playback = before(0);
    checksums.observe(playback.simulation());
    playback.runTo(
        end,
        tick -> {
          checksums.observe(playback.simulation());
          snapshots.offer(history, playback.simulation());
          progress.reached(tick);
        });
    return checksums.divergence();
  }
}
