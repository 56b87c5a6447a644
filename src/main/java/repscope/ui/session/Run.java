package repscope.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import repscope.sim.Command;
import repscope.sim.Scene;
import repscope.sim.Simulation;
import repscope.sim.Step;

/** The simulation and the commands given to it so far. Only the simulation thread touches it. */
public final class Run {
  private final Scene scene;
  private final Simulation simulation;
  private final List<Step> commands = new ArrayList<>();

  /** The session's queue of commands for the next tick. */
  private final List<Command> waiting;

  Run(Scene scene, List<Command> waiting) {
    this.waiting = waiting;
    this.scene = scene;
    this.simulation = new Simulation(scene);
  }

  public Scene scene() {
    return scene;
  }

  /** The state at the tick on show. */
  public Simulation simulation() {
    return simulation;
  }

  /** The user's commands, each with the tick in which it ran. */
  public List<Step> commands() {
    return List.copyOf(commands);
  }

  /** The user's commands, with those that wait stamped for the next tick. */
  public List<Step> commandsWithWaiting() {
    return Stream.concat(
            commands().stream(),
            waiting.stream().map(command -> new Step(simulation.tick() + 1, command)))
        .toList();
  }

  /** Changes whenever {@link #commands} does; 0 for a fresh run. */
  int revision() {
    return commands.size();
  }

  /** Runs one tick with these commands of the user's. */
  void advance(List<Command> live) {
    int tick = simulation.tick() + 1;
    live.forEach(command -> commands.add(new Step(tick, command)));
    simulation.step(live);
  }
}
