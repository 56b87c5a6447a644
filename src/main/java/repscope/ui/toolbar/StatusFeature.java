package repscope.ui.toolbar;

import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import repscope.frame.Phrase;
import repscope.frame.TickCost;
import repscope.ui.controls.Controls;
import repscope.ui.controls.UiText;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/**
 * The work of the current tick, beside that of the legacy driver. A tooltip has the other counters.
 */
public final class StatusFeature implements Feature {
  private record Counts(
      int clients,
      int actors,
      boolean legacy,
      TickCost cost,
      @Nullable TickCost shadow,
      Map<Phrase, String> words) {}

  private final Label counters = new Label();

  private final BaselineRun shadow;

  public StatusFeature(BaselineRun shadow) {
    this.shadow = shadow;
  }

  @Override
  public void install(Workbench workbench) {
    counters.setId("counters");
    counters.setMinWidth(Region.USE_PREF_SIZE);
    workbench.layout().addStatus(100, counters);
    workbench.regions().register("counters", "Cost counters", counters);
    workbench
        .session()
        .simulatedProperty()
        .subscribe(simulated -> Controls.show(counters, simulated));
    workbench.session().observe(shadow);
    workbench.session().watch(shadow::catchUp);
    workbench.session().onLoad(scene -> counters.setMinWidth(Region.USE_PREF_SIZE));
    workbench.query(
        counters,
        frame ->
            new Counts(
                frame.world().players().all().size(),
                frame.world().livingCount(),
                BaselineRun.isBaseline(frame),
                frame.cost(),
                shadow.cost(),
                Phrase.all(frame)),
        this::show);
  }

  private void show(Counts counts) {
    TickCost cost = counts.cost();
    Map<Phrase, String> words = counts.words();
    TickCost legacy = counts.legacy() ? cost : counts.shadow();
    String checks = legacy == null ? "" : Names.figure((double) legacy.relevancyChecks());
    counters.setText(
        counts.legacy()
            ? "Legacy " + UiText.count(cost.relevancyChecks(), "check")
            : words.get(Phrase.SYSTEM)
                + " "
                + Names.figure((double) cost.actorsConsidered())
                + " "
                + words.get(Phrase.CONSIDERED)
                + (legacy == null ? "" : " · Legacy " + checks));
    // It is never cut, and it only grows during a run, so that its neighbours stay in place.
    counters.setMinWidth(Math.max(counters.getMinWidth(), counters.prefWidth(-1)));
    Controls.named(
        counters,
        Names.joinPresent(
            "\n",
            UiText.count(counts.clients(), "client")
                + ", "
                + UiText.count(counts.actors(), "actor")
                + ". In this tick:",
            counts.legacy() || "".equals(words.get(Phrase.COST_GATHERS))
                ? ""
                : "Graph: "
                    + UiText.count(cost.nodeGathers(), "gather")
                    + " (top-level nodes × connections)",
            UiText.count(cost.actorsConsidered(), "actor")
                + " "
                + words.get(Phrase.CONSIDERED_HELP),
            legacy == null
                ? ""
                : "Legacy driver: "
                    + UiText.count(legacy.relevancyChecks(), "check")
                    + " (each of one actor against one connection)"));
  }
}
