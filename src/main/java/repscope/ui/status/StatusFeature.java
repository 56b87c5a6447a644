package repscope.ui.status;

import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import repscope.sim.Cost;
import repscope.ui.kit.Fxml;
import repscope.ui.kit.Words;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** The cost counters of the tick on show. */
public final class StatusFeature implements Feature {
  private record Counts(
      int clients, int actors, boolean legacy, Cost cost, @Nullable Cost shadow) {}

  @FXML private Label cast;
  @FXML private Label gathers;
  @FXML private Label considered;
  @FXML private Label checks;

  @Override
  public void install(Workbench workbench) {
    Parent root = Fxml.load("status", this);
    workbench.addStylesheet("status");
    workbench.layout().addStatus(100, root);
    workbench.regions().register("counters", "Cost counters", root);
    LegacyShadow shadow = new LegacyShadow();
    workbench.session().observe(shadow);
    workbench.session().watch(shadow::catchUp);
    workbench.probe(
        root,
        simulation ->
            new Counts(
                simulation.world().players().all().size(),
                simulation.world().livingCount(),
                simulation.graphDef().isLegacy(),
                simulation.cost(),
                shadow.cost()),
        this::show);
  }

  private void show(Counts counts) {
    Cost cost = counts.cost();
    cast.setText(
        Words.count(counts.clients(), "client") + ", " + Words.count(counts.actors(), "actor"));
    gathers.setText(
        counts.legacy() ? "No graph" : "Graph: " + Words.count(cost.nodeGathers(), "gather"));
    considered.setText(Words.count(cost.actorsConsidered(), "actor") + " considered");
    Cost legacy = counts.legacy() ? cost : counts.shadow();
    checks.setText(
        legacy == null ? "" : "Legacy driver: " + Words.count(legacy.relevancyChecks(), "check"));
  }
}
