package repscope.ui.status;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.graph.Presets;
import repscope.sim.Command;
import repscope.sim.Cost;
import repscope.sim.Simulation;
import repscope.ui.session.TickObserver;

/**
 * Runs a copy of a small scene under the legacy driver, with the same commands, to count its work.
 */
final class LegacyShadow implements TickObserver {
  /** Actors times clients, past which the copy would slow the run. */
  private static final long MAX_PAIRS = 20_000;

  private @Nullable Simulation shadow;
  private @Nullable Cost cost;

  /** The legacy driver's cost in the last tick, or null if it was not run. */
  @Nullable Cost cost() {
    return cost;
  }

  @Override
  public void jumped(Simulation simulation) {
    cost = null;
    shadow = isSmall(simulation) ? simulation.copy() : null;
  }

  @Override
  public void ticked(Simulation simulation, List<Command> live) {
    Simulation copy = shadow;
    if (copy == null || copy.tick() + 1 != simulation.tick() || !isSmall(simulation)) {
      jumped(simulation);
      return;
    }
    List<Command> commands = new ArrayList<>(live);
    commands.removeIf(Command.SetGraph.class::isInstance);
    if (!copy.graphDef().isLegacy()) {
      commands.add(new Command.SetGraph(Presets.named("legacy")));
    }
    copy.step(commands);
    // A script step may have swapped the copy's graph too.
    cost = copy.graphDef().isLegacy() ? copy.cost() : null;
  }

  private static boolean isSmall(Simulation simulation) {
    return (long) simulation.world().livingCount()
            * Math.max(1, simulation.world().players().all().size())
        <= MAX_PAIRS;
  }
}
