package repscope.ui.panels.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.chart.LineChart;
import javafx.scene.control.TableView;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;
import repscope.ui.session.Selection;

class ComparingInTheWindowTest extends WindowFixture {
  private ComparePanel panel() {
    return (ComparePanel) workbench.layout().panel("compare").get();
  }

  private void open(String sample, String ticks) {
    loadSample(sample);
    menu("Compare graphs…");
    fill("#compare-ticks", ticks);
  }

  private void fill(String field, String text) {
    act(() -> lookup(field).queryTextInputControl().setText(text));
  }

  private void compare() {
    clickOn("#compare-run");
    settle();
  }

  @Test
  void aDifferenceLeadsToItsPairInTheScene() {
    open("ambush", "20");
    compare();
    assertThat(text("#compare-differences")).startsWith("Where the clients' actors differ");
    clickOn("also has");
    assertThat(workbench.selection().get()).isEqualTo(new Selection.Picked("Scout", "Blue1"));
    clickOn("#compare-show-pair");
    assertThat(get(() -> workbench.layout().arrangement().isInView("map"))).isTrue();
    loadSample("grid");
    menu("Compare graphs…");
    assertThat(get(() -> Controls.isShowing(lookup("#compare-headline").query())))
        .as("another scene's findings")
        .isFalse();
  }

  @Test
  void aSweepPlotsALineAGraphAndItsPickCanBeTried() {
    open("hundred-players", "6");
    clickOn("#compare-legacy").clickOn("#compare-lyra");
    choose("#compare-knob", "Buckets");
    fill("#compare-values", "1, 3, x");
    compare();
    assertThat(text("#compare-flaw")).contains("\"x\"");
    fill("#compare-values", "1, 3, 16");
    compare();
    choose("#compare-metric", "Actors considered per tick");
    LineChart<?, ?> plot = lookup("#compare-plot").query();
    assertThat(
            get(
                () ->
                    plot.getData().stream()
                        .map(line -> line.getName() + line.getData().size())
                        .toList()))
        .containsExactly("scene3", "lyra3");
    assertThat(
            get(
                () ->
                    plot.lookupAll(".chart-line-symbol").stream()
                        .flatMap(point -> point.getPseudoClassStates().stream())
                        .map(PseudoClass::getPseudoClassName)
                        .toList()))
        .containsOnlyOnce("best")
        .contains("passed-over");
    clickOn("#compare-lyra");
    compare();
    assertThat(text("#compare-headline")).isEqualTo("Pick 3 buckets");
    assertThat(text("#compare-detail")).contains("16 buckets", "flicker");
    clickOn("#compare-use");
    assertThat(get(() -> List.copyOf(workbench.session().waiting())))
        .singleElement()
        .isInstanceOf(Command.SetGraph.class);
  }

  @Test
  void aSceneFileIsAGraphAndEachClassHasItsFigures() throws Exception {
    open("ambush", "20");
    Path file =
        Files.writeString(
            home.resolve("mine.json"), "{\"version\": 2, \"graph\": \"legacy\", \"actors\": []}");
    act(() -> panel().addFile(file));
    compare();
    act(() -> panel().export(ComparePanel.Export.CSV, home.resolve("out.csv")));
    assertThat(Files.readAllLines(home.resolve("out.csv")))
        .hasSize(4)
        .last()
        .asString()
        .startsWith("mine.json,192,0,");
    clickOn("#compare-show-classes");
    TableView<?> classes = lookup("#compare-classes").query();
    assertThat(get(() -> classes.isVisible() ? classes.getItems().toString() : ""))
        .contains("run=mine.json", "run=scene", "placeError");
  }

  @Test
  void theLiveRunWaitsUntilTheWorkIsCancelled() {
    open("hundred-players", "1000000");
    act(() -> workbench.session().runningProperty().set(true));
    clickOn("#compare-run");
    assertThat(get(() -> workbench.session().runningProperty().get())).isFalse();
    clickOn("#compare-cancel");
    settle();
    assertThat(get(() -> workbench.session().runningProperty().get())).isTrue();
    assertThat(get(() -> lookup("#compare-csv").query().isDisabled())).isTrue();
    assertThat(get(() -> lookup("#compare-run").query().isDisabled())).isFalse();
  }

  @Test
  void findingsAreExportedAndAFailedWriteIsExplained() throws Exception {
    open("ambush", "20");
    compare();
    for (ComparePanel.Export format : ComparePanel.Export.values()) {
      act(() -> panel().export(format, home.resolve("out." + format)));
    }
    assertThat(Files.readAllLines(home.resolve("out.CSV")))
        .hasSize(3)
        .last()
        .asString()
        .startsWith("legacy,192,0,");
    JsonNode json = new ObjectMapper().readTree(home.resolve("out.JSON").toFile());
    assertThat(json.at("/differences/0/extra/0").asText()).isEqualTo("Scout");
    assertThat(ImageIO.read(home.resolve("out.PNG").toFile()).getWidth()).isGreaterThan(800);
    act(() -> panel().export(ComparePanel.Export.CSV, home.resolve("missing/out.csv")));
    assertThat(notice()).contains("not written", "no such file or folder");
  }
}
