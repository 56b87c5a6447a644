package repscope.ui.panels.cost;

import java.util.Locale;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import repscope.analysis.quality.Quality;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Palette;
import repscope.ui.controls.TableColumns;
import repscope.ui.panels.FxmlPanel;
import repscope.util.Names;

/** The live run's worst client, starved share and cell moves, beside a table of its classes. */
final class QualityView extends FxmlPanel {
  @FXML private Label worst;
  @FXML private Label starved;
  @FXML private Label moves;
  @FXML private Label span;
  @FXML private TableView<Quality.OfClass> classes;

  QualityView(Palette palette) {
    super("cost-quality");
    new TableColumns<>(classes, palette)
        .shared("Class", 1, Quality.OfClass::name)
        .fixed("Bytes/s", 5.5, each -> Names.figure(each.bytesPerSecond()))
        .fixed("Error (cm)", 7, each -> Names.figure(each.placeError()))
        .fixed("Age (ms)", 6.5, each -> Names.figure(each.updateAgeMs()));
    Controls.named(
        classes,
        "Each class's bytes to an average client, and the 95th percentiles of its place error and update age");
  }

  void show(Optional<LiveQuality.Reading> reading) {
    Quality quality = reading.map(LiveQuality.Reading::quality).orElse(Quality.NONE);
    Controls.showText(
        worst,
        quality.worstClient().isEmpty()
            ? ""
            : "Worst client: "
                + Names.figure(quality.worstClientBytesPerSecond())
                + " B/s, "
                + quality.worstClient());
    Controls.showText(
        starved,
        reading.isEmpty()
            ? ""
            : String.format(
                    Locale.ROOT, "Starved: %.1f%% of candidates", 100 * quality.starvedShare())
                + (quality.saturatedClient() == null
                    ? ""
                    : ". The link to " + quality.saturatedClient() + " is saturated."));
    Controls.showText(
        moves,
        reading.isEmpty()
            ? ""
            : String.format(Locale.ROOT, "Cell moves: %,.1f per tick", quality.cellMoves()));
    span.setText(
        reading
            .map(
                known ->
                    "Measured over ticks "
                        + Names.figure(known.firstTick())
                        + " to "
                        + Names.figure(known.lastTick()))
            .orElse("Run or step a scene, and the ticks from here on are measured."));
    if (!classes.getItems().equals(quality.classes())) {
      classes.getItems().setAll(quality.classes());
    }
  }
}
