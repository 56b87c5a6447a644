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
import repscope.model.scene.Scene;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.SnapshotCache;

/** A run that is simulated and recorded. It takes commands, and can go on after its last tick. */
final class SimulatedRun extends ActiveRun {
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

  SimulatedRun(RecordingData archive, boolean unsaved, List<Command> waiting) {
    this.waiting = waiting;
    scene = archive.scene();
    restorePoint = archive;
    recording = new Recording(archive, SnapshotCache.defaultBudget());
    firstRevision = unsaved ? 1 : 0;
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public Frame frame() {
    return recording().simulation();
  }

  @Override
  public Recording recording() {
    if (recording == null) {
      recording = new Recording(restorePoint, SnapshotCache.defaultBudget());
    }
    return recording;
  }

  @Override
  public FrameSource source() {
    return recording().source();
  }

  @Override
  public RecordingData archive() {
    return recording().archive(waiting);
  }

  @Override
  public TimelinePosition position() {
    Recording now = recording();
    return new TimelinePosition(
        now.archive(), source(), now.tick(), target(), now.canUndo(), now.canRedo(), ended);
  }

  @Override
  int revision() {
    return firstRevision + recording().revision();
  }

  @Override
  boolean canAdvance() {
    return true;
  }

  @Override
  List<Command> advance(List<Command> live) {
    ended = live.isEmpty() && recording().tick() + 1 == recording().take().end();
    return change(changed -> changed.advance(live));
  }

  @Override
  <T> T change(Function<Recording, T> change) {
    int tick = recording().tick();
    return rollBackOnFailure(change, () -> tick);
  }

  @Override
  boolean hasEnded() {
    return ended;
  }

  @Override
  boolean isSeeking() {
    return target != null;
  }

  @Override
  int target() {
    return target == null ? recording().tick() : target;
  }

  @Override
  void setTarget(int tick) {
    target = Math.max(0, tick);
    ended = false;
  }

  @Override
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
}
