package repscope.sim.replay;

import java.util.List;
import repscope.frame.CommandHistory;
import repscope.frame.FrameCursor;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;

/** A private run that plays a take's commands at their ticks. It belongs to one thread. */
public record Playback(Simulation frame, CommandHistory history) implements FrameCursor {
  /** A new run of the scene, at tick 0. */
  public static Playback of(Scene scene) {
    return new Playback(new Simulation(scene), CommandHistory.EMPTY);
  }

  @Override
  public List<Command> step() {
    List<Command> commands = history.at(tick() + 1);
    frame.step(commands);
    return commands;
  }
}
