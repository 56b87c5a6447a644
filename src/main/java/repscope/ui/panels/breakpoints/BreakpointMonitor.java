package repscope.ui.panels.breakpoints;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.analysis.breakpoints.Breakpoint;
import repscope.analysis.breakpoints.BreakpointEvaluator;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.ui.session.Session;
import repscope.ui.session.TickObserver;

/** Pauses the run in the tick that meets a breakpoint. It runs on the simulation thread. */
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
    session.withRun(
        run -> {
          armed = breakpoints;
          jumped(run.frame());
        });
  }

  @Override
  public void ticked(Frame frame, List<Command> live) {

    List<BreakpointEvaluator.Hit> hits = watcher == null ? List.of() : watcher.observe(frame);
    if (!hits.isEmpty()) {
      session.pause();
      tripped.accept(hits);
    }
  }

  @Override
  public void jumped(Frame frame) {

    watcher = armed.isEmpty() ? null : new BreakpointEvaluator(frame, armed);
  }
}
