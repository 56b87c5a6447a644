package repscope.ui.panels.breakpoints;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.analysis.breakpoints.Breakpoint;
import repscope.analysis.breakpoints.BreakpointEvaluator;
import repscope.model.command.Command;
import repscope.sim.Simulation;
import repscope.ui.session.Session;
import repscope.ui.session.TickObserver;

/**
 * Watches every tick on the simulation thread, and pauses the run in the tick that meets a
 * breakpoint.
 */
final class BreakpointMonitor implements TickObserver {
  private final Session session;
  private final Consumer<List<BreakpointEvaluator.Hit>> tripped;

  private List<Breakpoint> armed = List.of();
  private @Nullable BreakpointEvaluator watcher;

  /** {@code tripped} is called on the simulation thread. */
  BreakpointMonitor(Session session, Consumer<List<BreakpointEvaluator.Hit>> tripped) {
    this.session = session;
    this.tripped = tripped;
  }

  /** Replaces the breakpoints. Call it on the window's thread. */
  void arm(List<Breakpoint> breakpoints) {
    session.ask(
        run -> {
          armed = breakpoints;
          jumped(run.simulation());
          return true;
        },
        done -> {});
  }

  @Override
  public void ticked(Simulation simulation, List<Command> live) {

    List<BreakpointEvaluator.Hit> hits = watcher == null ? List.of() : watcher.observe(simulation);
    if (!hits.isEmpty()) {
      session.pause();
      tripped.accept(hits);
    }
  }

  @Override
  public void jumped(Simulation simulation) {

    watcher = armed.isEmpty() ? null : new BreakpointEvaluator(simulation, armed);
  }
}
