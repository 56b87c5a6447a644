package repscope.ui.panels.cost;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import repscope.frame.TickCost;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Feature;
import repscope.ui.shell.TickAccumulator;
import repscope.ui.shell.Workbench;

/** Installs the Cost tab. */
public final class CostFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    CostCharts charts = new CostCharts(workbench.palette());
    Label note = Controls.placeholder("");
    note.setMouseTransparent(true);
    StackPane root = new StackPane(charts, note);
    root.setMinSize(0, 0);
    workbench.layout().addTab("cost", "Cost", 50, root);
    TickAccumulator<ArrayDeque<TickCost>> accumulator =
        new TickAccumulator<>(workbench, "Charting the cost", new CostHistory.Keeper());
    accumulator.feed(
        workbench.query(
            root,
            simulation ->
                Optional.ofNullable(accumulator.tally(simulation))
                    .map(costs -> new CostHistory(simulation.tick(), List.copyOf(costs))),
            history -> {
              history.ifPresent(charts::show);
              charts.setOpacity(history.isPresent() ? 1 : 0.2);
              note.setText(
                  history.isEmpty()
                      ? accumulator.excuse()
                      : history.get().costs().isEmpty()
                          ? "Run or step, and the cost of each tick is charted here."
                          : "");
            }));
  }
}
