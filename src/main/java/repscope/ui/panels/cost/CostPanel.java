package repscope.ui.panels.cost;

import atlantafx.base.theme.Styles;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import repscope.frame.Frame;
import repscope.frame.TickCost;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Panel;
import repscope.ui.shell.TickAccumulator;
import repscope.ui.shell.Workbench;

/** The Cost tab: charts of the work done in the latest ticks, or what the clients get. */
public final class CostPanel implements Panel {
  private final StackPane root;

  private final ToggleButton perTick = new ToggleButton("Per tick");
  private final ToggleButton perClient = new ToggleButton("Per client");
  private final HBox views = new HBox(perTick, perClient);
  private final Label note = Controls.placeholder("");
  private final CostCharts charts;
  private final TickAccumulator<ArrayDeque<TickCost>> accumulator;

  /** The costs are recorded from the start, before the panel is built. */
  public static void install(Workbench workbench) {
    TickAccumulator<ArrayDeque<TickCost>> costs =
        new TickAccumulator<>(workbench, "Charting the cost", new CostHistory.Accumulation());
    LiveQuality quality = new LiveQuality();
    workbench.session().observeSimulation(quality);
    workbench.addPanel("cost", "Cost", bench -> new CostPanel(bench, costs, quality));
  }

  CostPanel(
      Workbench workbench, TickAccumulator<ArrayDeque<TickCost>> accumulator, LiveQuality quality) {
    this.accumulator = accumulator;
    charts = new CostCharts(workbench.palette());
    note.setMouseTransparent(true);
    StackPane charted = new StackPane(charts, note);
    QualityView figures = new QualityView(workbench.palette());
    charted.setMinSize(0, 0);
    root = new StackPane(charted, figures.root());
    ToggleGroup group = new ToggleGroup();
    group.getToggles().addAll(perTick, perClient);
    perTick.setSelected(true);
    views.setAlignment(Pos.CENTER);
    Controls.keepOneSelected(group);
    perClient.setId("cost-per-client");
    perTick.getStyleClass().addAll(Styles.SMALL, Styles.LEFT_PILL);
    perClient.getStyleClass().addAll(Styles.SMALL, Styles.RIGHT_PILL);
    charted.visibleProperty().bind(perTick.selectedProperty());
    figures.root().visibleProperty().bind(perClient.selectedProperty());
    workbench
        .session()
        .query(
            () -> {
              boolean showing = Controls.isShowing(figures.root());
              quality.shown = showing;
              return showing;
            },
            quality::read,
            figures::show);
    root.setMinSize(0, 0);

    accumulator.refreshOnCatchUp(workbench.query(charted, this::read, this::show));
  }

  private Optional<CostHistory> read(Frame frame) {
    return Optional.ofNullable(accumulator.value(frame))
        .map(
            costs ->
                new CostHistory(frame.tick(), List.copyOf(costs), CostMetric.titles(frame::say)));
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

  @Override
  public List<Node> headerControls() {
    return List.of(views);
  }
}
