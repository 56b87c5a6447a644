package repscope.ui.toolbar;

import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import repscope.frame.TickCost;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.UiText;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** The cost counters of the current tick. */
public final class StatusFeature implements Feature {
  private record Counts(
      int clients, int actors, boolean legacy, TickCost cost, @Nullable TickCost shadow) {}

  @FXML private Label cast;
  @FXML private Label gathers;
  @FXML private Label considered;
  @FXML private Label checks;

  private final BaselineRun shadow;

  public StatusFeature(BaselineRun shadow) {
    this.shadow = shadow;
  }

  @Override
  public void install(Workbench workbench) {
    Parent root = Fxml.load("status", this);

    workbench.layout().addStatus(100, root);
    workbench.regions().register("counters", "Cost counters", root);

    workbench.session().observe(shadow);
    workbench.session().watch(shadow::catchUp);
    workbench.query(
        root,
        frame ->
            new Counts(
                frame.world().players().all().size(),
                frame.world().livingCount(),
                BaselineRun.isBaseline(frame),
                frame.cost(),
                shadow.cost()),
        this::show);
  }

  private void show(Counts counts) {
    TickCost cost = counts.cost();
    cast.setText(
        UiText.count(counts.clients(), "client") + ", " + UiText.count(counts.actors(), "actor"));
    gathers.setText(
        counts.legacy() ? "No graph" : "Graph: " + UiText.count(cost.nodeGathers(), "gather"));
    considered.setText(UiText.count(cost.actorsConsidered(), "actor") + " considered");
    TickCost legacy = counts.legacy() ? cost : counts.shadow();
    checks.setText(
        legacy == null ? "" : "Legacy driver: " + UiText.count(legacy.relevancyChecks(), "check"));
  }
}
