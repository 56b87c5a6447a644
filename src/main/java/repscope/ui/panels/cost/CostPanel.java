package repscope.ui.panels.cost;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import repscope.frame.Frame;
import repscope.frame.TickCost;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Panel;
import repscope.ui.shell.TickAccumulator;
import repscope.ui.shell.Workbench;

/** The Cost tab: charts of the work done in the latest ticks. */
public final class CostPanel implements Panel {
  private final StackPane root;
  private final Label note = Controls.placeholder("");
  private final CostCharts charts;
  private final TickAccumulator<ArrayDeque<TickCost>> accumulator;

  /** The costs are recorded from the start, before the panel is built. */
  public static void install(Workbench workbench) {
    TickAccumulator<ArrayDeque<TickCost>> costs =
        new TickAccumulator<>(workbench, "Charting the cost", new CostHistory.Accumulation());
    workbench.addPanel("cost", "Cost", bench -> new CostPanel(bench, costs));
  }

  CostPanel(Workbench workbench, TickAccumulator<ArrayDeque<TickCost>> accumulator) {
    this.accumulator = accumulator;
    charts = new CostCharts(workbench.palette());
    note.setMouseTransparent(true);
    root = new StackPane(charts, note);
    root.setMinSize(0, 0);

    accumulator.refreshOnCatchUp(workbench.query(root, this::read, this::show));
  }

  private Optional<CostHistory> read(Frame frame) {
    return Optional.ofNullable(accumulator.value(frame))
        .map(costs -> new CostHistory(frame.tick(), List.copyOf(costs)));
  }

  private void show(Optional<CostHistory> history) {
    history.ifPresent(charts::show);
    charts.setOpacity(history.isPresent() ? 1 : 0.2);
    String hint = "Run or step, and the cost of each tick is charted here.";
    note.setText(
        history
            .map(known -> known.costs().isEmpty() ? hint : "")
            .orElseGet(accumulator::statusText));
  }

  @Override
  public Node root() {
    return root;
  }
}
