package repscope.ui.toolbar;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.frame.ReplayProgress;
import repscope.frame.TickCost;
import repscope.frame.TrialRun;
import repscope.model.command.Command;
import repscope.replication.registry.GraphPresets;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.TickObserver;

/** Counts the legacy driver's work, by running a copy of a small scene with the same commands. */
final class BaselineRun implements TickObserver {
  /** Actors times clients, past which the copy would slow the run. */
  private static final long MAX_PAIRS = 20_000;

  private @Nullable TrialRun shadow;
  private @Nullable TickCost cost;

  /** The tick at which the last seek arrived, until it has been counted; else 0. */
  private int uncounted;

  /** The legacy driver's cost in the last tick, or null if it was not run. */
  @Nullable TickCost cost() {
    return cost;
  }

  @Override
  public void jumped(Frame frame) {
    cost = null;
    uncounted = frame.tick();
    shadow = isSmall(frame) ? frame.copyForTrial() : null;
  }

  @Override
  public void ticked(Frame frame, List<Command> live) {
    TrialRun copy = shadow;
    if (copy == null || copy.tick() + 1 != frame.tick() || !isSmall(frame)) {
      jumped(frame);
      return;
    }
    List<Command> commands = new ArrayList<>(live);
    commands.removeIf(Command.SetGraph.class::isInstance);
    if (!isBaseline(copy)) {
      commands.add(new Command.SetGraph(GraphPresets.BASELINE));
    }
    copy.step(commands);
    // A script step may have swapped the copy's graph too.
    cost = isBaseline(copy) ? copy.cost() : null;
  }

  /** After a seek, counts the current tick by running it again from the one before. */
  void catchUp(ActiveRun run) {
    Frame now = run.frame();
    if (uncounted > 0 && now.tick() == uncounted && isSmall(now)) {
      FrameSource source = run.source();
      shadow = source.at(uncounted - 1, ReplayProgress.NONE).frame().copyForTrial();
      ticked(now, source.history().at(uncounted));
      uncounted = 0;
    }
  }

  private static boolean isSmall(Frame frame) {
    return (long) frame.world().livingCount() * Math.max(1, frame.world().players().all().size())
        <= MAX_PAIRS;
  }

  static boolean isBaseline(Frame frame) {
    return frame.graphDef().equals(GraphPresets.BASELINE);
  }
}
