package repscope.ui.session;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;

/** The run that the window shows, and any seek in progress. Only the simulation thread uses it. */
public abstract sealed class ActiveRun permits SimulatedRun, PlayedRun {
  ActiveRun() {}

  public abstract Scene scene();

  /** The current tick. A seek or a step may replace it with another object. */
  public abstract Frame frame();

  /** The frames of the run, which any thread may read. In a simulation, it is the current take. */
  public abstract FrameSource source();

  /** For reading, and only in a simulation. Change it through {@link Session#travel}. */
  public abstract Recording recording();

  /** The contents of a recording file for this run, including the waiting commands. */
  public abstract RecordingData archive();

  public abstract TimelinePosition position();

  /** The user's commands, including the waiting ones, which are given the next tick. */
  public List<ScriptStep> commandsWithWaiting() {
    return archive().take().history().steps();
  }

  /** The run as a plain scene, with the user's commands, also the waiting ones, in its script. */
  public Scene asScene() {
    return archive().asScene();
  }

  /** Changes whenever a command or a take does; 0 for a new run. */
  abstract int revision();

  /** Whether there is a next tick. */
  abstract boolean canAdvance();

  /** Runs one tick with these new commands, and returns them after the tick's recorded ones. */
  abstract List<Command> advance(List<Command> live);

  /** Changes the recording. A failure undoes the change and replays the current tick. */
  abstract <T> T change(Function<Recording, T> change);

  /** Whether the latest tick was the last of a replay. */
  abstract boolean hasEnded();

  abstract boolean isSeeking();

  /** The tick being sought, or else the current one. */
  abstract int target();

  abstract void setTarget(int tick);

  /** Seeks while {@code goOn} is true, and returns whether it reached the target. */
  abstract boolean seekTowardsTarget(BooleanSupplier goOn);
}
