package repscope.ui.panels.servermap;

import java.util.Objects;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.util.Names;

/** The two counts of {@link WorkSaved}, side by side, each over a bar on the same scale. */
final class WorkStrip extends HBox {
  private final Count legacy = new Count("work-legacy");
  private final Count graph = new Count("work-graph");

  /**
   * The last tick in which a graph ran, for a scene that is too large to run under both drivers.
   */
  private @Nullable WorkSaved lastGraph;

  WorkStrip() {
    getStyleClass().add("work-strip");
    getChildren().addAll(legacy, graph);
  }

  void forget() {
    lastGraph = null;
  }

  void show(@Nullable WorkSaved work) {
    Controls.show(this, work != null);
    if (work == null) {
      return;
    }
    String client = work.lines().client();
    if (work.gathered() != null) {
      lastGraph = work;
    }
    WorkSaved known =
        lastGraph != null && lastGraph.lines().client().equals(client) ? lastGraph : null;
    int gathered = known == null ? 0 : Objects.requireNonNullElse(known.gathered(), 0);
    double most = Math.max(1, Math.max(gathered, work.checks()));
    String bound =
        work.atMost()
            ? " This scene is too large to run under both drivers, so this is its number of actors. Swap the graph to legacy for the exact count."
            : "";
    legacy.show(
        "Legacy: " + (work.atMost() ? "at most " : "") + Names.figure(work.checks()) + " checked",
        work.checks() / most,
        work.lines().checked(),
        "The actors that the legacy driver tests against " + client + " in this tick." + bound);
    String when = known == null || work.gathered() != null ? "" : " in tick " + known.tick();
    graph.show(
        known == null
            ? "Graph: not run"
            : known.system() + ": " + Names.figure(gathered) + " " + known.listed() + when,
        gathered / most,
        !work.lines().checked(),
        "The entries of the lists that are " + work.listed() + " for " + client + ".");
  }

  private static final class Count extends VBox {
    private final Label text = new Label();
    private final Region bar = new Region();
    private final DoubleProperty share = new SimpleDoubleProperty();

    Count(String id) {
      text.setId(id);
      getStyleClass().add(id);
      bar.getStyleClass().add("work-bar");
      bar.maxWidthProperty().bind(widthProperty().multiply(share));
      getChildren().addAll(text, bar);
      setPrefWidth(1);
      setMinWidth(0);
      HBox.setHgrow(this, Priority.ALWAYS);
    }

    void show(String words, double part, boolean drawn, String help) {
      text.setText(words);
      share.set(part);
      Controls.named(text, words + ". " + help);
      pseudoClassStateChanged(PseudoClass.getPseudoClass("drawn"), drawn);
    }
  }
}
