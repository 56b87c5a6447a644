package repscope.ui.toolbar;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.FrameSource;
import repscope.frame.ReplayProgress;
import repscope.frame.TickCost;
import repscope.frame.TrialRun;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.replication.registry.GraphPresets;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.TickObserver;

/**
 * Runs a copy of a small scene with the same commands, under the driver that is not in use: the
 * legacy driver beside a graph, and the scene's graph beside the legacy driver.
 */
public final class BaselineRun implements TickObserver {
  /** Actors times clients, past which the copy would slow the run. */
  private static final long MAX_PAIRS = 20_000;

  private @Nullable TrialRun shadow;
  private boolean counted;

  /** The tick at which the last seek arrived, until it has been counted; else 0. */
  private int uncounted;

  /** The legacy driver's cost in the last tick, or null if it was not run. */
  @Nullable TickCost cost() {
    Frame other = other();
    return other != null && isBaseline(other) ? other.cost() : null;
  }

  /** The last tick under the other driver, or null if it was not run. */
  public @Nullable Frame other() {
    return counted ? shadow : null;
  }

  @Override
  public void jumped(Frame frame) {
    counted = false;
    uncounted = frame.has(FrameData.GRAPH_DEF) ? frame.tick() : 0;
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
    GraphDef wanted = isBaseline(frame) ? frame.scene().graph() : GraphPresets.BASELINE;
    if (!copy.graphDef().equals(wanted)) {
      commands.add(new Command.SetGraph(wanted));
    }
    copy.step(commands);
    // A script step may have swapped the copy's graph too.
    counted = copy.graphDef().equals(wanted);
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

  public static boolean isBaseline(Frame frame) {
    return frame.graphDef().equals(GraphPresets.BASELINE);
  }
}
