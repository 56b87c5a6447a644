package repscope.ui.session;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.ReplaySource;
import repscope.sim.replay.SnapshotCache;

/** The recording on show, and the seek under way in it. Only the simulation thread touches it. */
public final class ActiveRun {
  private final Recording recording;

  /** The session's queue of commands for the next tick. */
  private final List<Command> waiting;

  /** Added to the revision of a run that starts out unsaved. */
  private final int firstRevision;

  /** The tick being sought. */
  private @Nullable Integer target;

  /** Whether the latest tick was the last of a replay. */
  private boolean ended;

  ActiveRun(RecordingData archive, boolean unsaved, List<Command> waiting) {
    this.waiting = waiting;
    recording = new Recording(archive, SnapshotCache.defaultBudget());
    firstRevision = unsaved ? 1 : 0;
  }

  public Scene scene() {
    return recording.scene();
  }

  /** The state at the tick on show. A seek may put another in its place. */
  public Simulation simulation() {
    return recording.simulation();
  }

  /** For reading. Change it through {@link Session#travel}. */
  public Recording recording() {
    return recording;
  }

  /** The take on show, which any thread may replay. */
  public ReplaySource source() {
    return recording.source();
  }

  /** The user's commands in the take on show, those after the tick on show too. */
  public List<ScriptStep> commands() {
    return recording.take().history().steps();
  }

  /** The user's commands, with those that wait stamped for the next tick. */
  public List<ScriptStep> commandsWithWaiting() {
    return archive().take().history().steps();
  }

  /** All that a recording's file would hold, with the commands that wait. */
  public RecordingData archive() {
    return recording.archive(waiting);
  }

  public TimelinePosition position() {
    return new TimelinePosition(
        recording.archive(), source(), target(), recording.canUndo(), recording.canRedo(), ended);
  }

  /** Changes whenever a command or a take does; 0 for a fresh run. */
  int revision() {
    return firstRevision + recording.revision();
  }

  /** Runs one tick with these new commands, and returns them after the tick's recorded ones. */
  List<Command> advance(List<Command> live) {
    ended = live.isEmpty() && recording.tick() + 1 == recording.take().end();
    return recording.advance(live);
  }

  boolean hasEnded() {
    return ended;
  }

  boolean isSeeking() {
    return target != null;
  }

  /** The tick being sought, or else the one on show. */
  int target() {
    return target == null ? recording.tick() : target;
  }

  void aim(int tick) {
    target = Math.max(0, tick);
    ended = false;
  }

  /** Seeks for as long as it may, and returns whether it arrived. */
  boolean approach(BooleanSupplier goOn) {
    int tick = target();
    // Cleared first, so that a seek that fails is not tried for ever.
    target = null;
    if (!recording.seek(tick, goOn)) {
      target = tick;
    }
    return target == null;
  }
}
