package repscope.sim.replay;

import java.util.List;
import repscope.frame.ReplayProgress;
import repscope.model.command.Command;
import repscope.sim.Simulation;

/** A run of its own that plays a take's commands as their ticks come. It belongs to one thread. */
public final class Playback {
  private final Simulation simulation;
  private final CommandHistory history;

  public Playback(Simulation simulation, CommandHistory history) {
    this.simulation = simulation;
    this.history = history;
  }

  public Simulation simulation() {
    return simulation;
  }

  public int tick() {
    return simulation.tick();
  }

  /** Runs the next tick, and returns the recorded commands that ran in it. */
  public List<Command> step() {
    List<Command> commands = history.at(tick() + 1);
    simulation.step(commands);
    return commands;
  }

  public void runTo(int tick, ReplayProgress progress) {
    while (tick() < tick) {
      step();
      progress.reached(tick());
    }
  }

  /**
   * An independent playback from here on. As with any copy, step it before reading the tick's
   * record.
   */
  public Playback copy() {
    return new Playback(simulation.copy(), history);
  }
}
