package repscope.ui.session;

import java.util.List;
import repscope.model.command.Command;
import repscope.sim.Simulation;

/** Sees every tick on the simulation thread, also those that are never drawn. Keep it quick. */
public interface TickObserver {
  /** Called after each tick, with the user's commands that ran in it. */
  void ticked(Simulation simulation, List<Command> live);

  /** Called when the state was replaced rather than stepped: a load, a restart or a seek. */
  default void jumped(Simulation simulation) {}
}
