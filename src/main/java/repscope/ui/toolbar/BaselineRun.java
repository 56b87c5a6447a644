package repscope.ui.toolbar;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.TickCost;
import repscope.model.command.Command;
import repscope.replication.registry.GraphPresets;
import repscope.sim.Simulation;
import repscope.sim.replay.ReplaySource;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.TickObserver;

/**
 * Runs a copy of a small scene under the legacy driver, with the same commands, to count its work.
 */
final class BaselineRun implements TickObserver {
  /** Actors times clients, past which the copy would slow the run. */
  private static final long MAX_PAIRS = 20_000;

  private @Nullable Simulation shadow;
  private @Nullable TickCost cost;

  /** The tick at which the last seek arrived, until it has been counted; else 0. */
  private int uncounted;

  /** The legacy driver's cost in the last tick, or null if it was not run. */
  @Nullable TickCost cost() {
    return cost;
  }

  @Override
  public void jumped(Simulation simulation) {
    cost = null;
    uncounted = simulation.tick();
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
      commands.add(new Command.SetGraph(GraphPresets.named("legacy")));
    }
    copy.step(commands);
    // A script step may have swapped the copy's graph too.
    cost = copy.graphDef().isLegacy() ? copy.cost() : null;
  }

  /** After a seek, counts the tick on show by running it again from the one before. */
  void catchUp(ActiveRun run) {
    Simulation now = run.simulation();
    if (uncounted > 0 && now.tick() == uncounted && isSmall(now)) {
      ReplaySource source = run.source();
      shadow = source.at(uncounted - 1).simulation();
      ticked(now, source.history().at(uncounted));
      uncounted = 0;
    }
  }

  private static boolean isSmall(Simulation simulation) {
    return (long) simulation.world().livingCount()
            * Math.max(1, simulation.world().players().all().size())
        <= MAX_PAIRS;
  }
}
