package repscope.ui.session;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.SnapshotCache;

/** The current recording, and any seek in progress. Only the simulation thread uses it. */
public final class ActiveRun {
  private final Scene scene;

  /** Null from a failure until it is next needed. It is then rebuilt from {@link #restorePoint}. */
  private @Nullable Recording recording;

  private RecordingData restorePoint;

  /** The session's queue of commands for the next tick. */
  private final List<Command> waiting;

  /** Added to the revision, for a run that starts unsaved or was rebuilt after a failure. */
  private int firstRevision;

  /** The tick being sought. */
  private @Nullable Integer target;

  /** Whether the latest tick was the last of a replay. */
  private boolean ended;

  ActiveRun(RecordingData archive, boolean unsaved, List<Command> waiting) {
    this.waiting = waiting;
    scene = archive.scene();
    restorePoint = archive;
    recording = new Recording(archive, SnapshotCache.defaultBudget());
    firstRevision = unsaved ? 1 : 0;
  }

  public Scene scene() {
    return scene;
  }

  /** The current tick. A seek may replace it with another object. */
  public Frame frame() {
    return recording().simulation();
  }

  /** For reading. Change it through {@link Session#travel}. */
  public Recording recording() {
    if (recording == null) {
      recording = new Recording(restorePoint, SnapshotCache.defaultBudget());
    }
    return recording;
  }

  /** The current take, which any thread may replay. */
  public FrameSource source() {
    return recording().source();
  }

  /** The user's commands, including the waiting ones, which are given the next tick. */
  public List<ScriptStep> commandsWithWaiting() {
    return archive().take().history().steps();
  }

  /** The contents of a recording file for this run, including the waiting commands. */
  public RecordingData archive() {
    return recording().archive(waiting);
  }

  public TimelinePosition position() {
    Recording now = recording();
    return new TimelinePosition(
        now.archive(), source(), target(), now.canUndo(), now.canRedo(), ended);
  }

  /** Changes whenever a command or a take does; 0 for a new run. */
  int revision() {
    return firstRevision + recording().revision();
  }

  /** Runs one tick with these new commands, and returns them after the tick's recorded ones. */
  List<Command> advance(List<Command> live) {
    ended = live.isEmpty() && recording().tick() + 1 == recording().take().end();
    return change(changed -> changed.advance(live));
  }

  /** Changes the recording. A failure undoes the change and replays the current tick. */
  <T> T change(Function<Recording, T> change) {
    int tick = recording().tick();
    return rollBackOnFailure(change, () -> tick);
  }

  boolean hasEnded() {
    return ended;
  }

  boolean isSeeking() {
    return target != null;
  }

  /** The tick being sought, or else the current one. */
  int target() {
    return target == null ? recording().tick() : target;
  }

  void setTarget(int tick) {
    target = Math.max(0, tick);
    ended = false;
  }

  /** Seeks while {@code goOn} is true, and returns whether it reached the target. */
  boolean seekTowardsTarget(BooleanSupplier goOn) {
    int tick = target();
    target = null;
    // After a failure the target is the last tick that ran. It is always earlier than the failed
    // target, so a seek that fails is not repeated forever.
    AtomicInteger lastGood = new AtomicInteger(recording().tick());
    BooleanSupplier afterTick =
        () -> {
          lastGood.set(recording().tick());
          return goOn.getAsBoolean();
        };
    if (!rollBackOnFailure(
        sought -> sought.seek(tick, afterTick), () -> Math.min(lastGood.get(), tick - 1))) {
      target = tick;
    }
    return target == null;
  }

  /** A failure may leave the recording half changed, so it is rebuilt as it was before. */
  private <T> T rollBackOnFailure(Function<Recording, T> change, IntSupplier returnTo) {
    restorePoint = recording().archive();
    int revision = revision();
    try {
      return change.apply(recording());
    } catch (Throwable failure) {
      setTarget(returnTo.getAsInt());
      recording = null;
      firstRevision = revision;
      throw failure;
    }
  }

  /** The run as a plain scene, with the user's commands, also the waiting ones, in its script. */
  public Scene asScene() {
    return archive().asScene();
  }
}
