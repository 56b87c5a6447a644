package repscope.ui.panels.cost;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import repscope.frame.TickCost;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Panel;
import repscope.ui.shell.TickAccumulator;
import repscope.ui.shell.Workbench;

/** The Cost tab: charts of the work done in the latest ticks. */
public final class CostPanel implements Panel {
  private final StackPane root;

  /** The costs are recorded from the start, before the panel is built. */
  public static void install(Workbench workbench) {
    TickAccumulator<ArrayDeque<TickCost>> costs =
        new TickAccumulator<>(workbench, "Charting the cost", new CostHistory.Accumulation());
    workbench.addPanel("cost", "Cost", bench -> new CostPanel(bench, costs));
  }

  CostPanel(Workbench workbench, TickAccumulator<ArrayDeque<TickCost>> accumulator) {
    CostCharts charts = new CostCharts(workbench.palette());
    Label note = Controls.placeholder("");
    note.setMouseTransparent(true);
    root = new StackPane(charts, note);
    root.setMinSize(0, 0);

    accumulator.refreshOnCatchUp(
        workbench.query(
            root,
            frame ->
                Optional.ofNullable(accumulator.value(frame))
                    .map(costs -> new CostHistory(frame.tick(), List.copyOf(costs))),
            history -> {
              history.ifPresent(charts::show);
              charts.setOpacity(history.isPresent() ? 1 : 0.2);
              note.setText(
                  history.isEmpty()
                      ? accumulator.statusText()
                      : history.get().costs().isEmpty()
                          ? "Run or step, and the cost of each tick is charted here."
                          : "");
            }));
  }

  @Override
  public Node root() {
    return root;
  }
}
