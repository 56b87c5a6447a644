package repscope.ui.panels.budget;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;
import repscope.analysis.tune.Tradeoff;
import repscope.io.scene.SceneReader;
import repscope.model.scene.Budget;
import repscope.model.scene.Scene;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;

class TuningInTheWindowTest extends WindowFixture {
  private static final String SCENE =
      """
      {"version": 2, "graph": {"nodes": [{"name": "All", "type": "actorList", "updatesPlaces": true}], "routes": [{"to": ["All"]}]},
       "classes": {"Soldier": {"updateHz": 30}}, "clients": [{"name": "Eye"}],
       "actors": [{"name": "Runner", "class": "Soldier", "velocity": [600, 0]}]}
      """;

  /**
   * The runner covers 20 cm in a tick, so at 10 Hz its copy is up to 40 cm behind, and at 5 Hz up
   * to 100.
   */
  @Test
  void aBudgetIsTypedTunedTriedAndSaved() throws Exception {
    open();
    clickOn("#budget-add-class").clickOn("#budget-error").write("50");
    tune();
    assertThat(scene().budget().classes())
        .containsExactly(new Budget.OfClass("Soldier", 50.0, null, null));
    assertThat(text("#budget-detail")).contains("The best is Soldier.updateHz=10:");

    clickPoint(Map.of("Soldier.updateHz", 5.0));
    assertThat(scene().classTable().find("Soldier").updateHz()).isEqualTo(5);
    assertThat(text("#budget-pointed")).contains("misses Soldier.placeError");
    clickPoint(Map.of());
    assertThat(scene().classTable().find("Soldier").updateHz()).isEqualTo(30);

    BudgetPanel panel = (BudgetPanel) workbench.layout().panel("budget").get();
    act(() -> panel.saveScene(home.resolve("best.json")));
    act(() -> panel.saveReport(home.resolve("report.html")));
    assertThat(
            SceneReader.read(home.resolve("best.json"))
                .scene()
                .classTable()
                .find("Soldier")
                .updateHz())
        .isEqualTo(10);
    assertThat(home.resolve("report.html"))
        .content(StandardCharsets.UTF_8)
        .contains("updateHz from 30 to 10");

    loadSample("grid");
    menu("Tune to a budget…");
    assertThat(get(() -> Controls.isShowing(lookup("#budget-headline").query()))).isFalse();
  }

  @Test
  void badFieldsAreNamedAndAnImpossibleBudgetOffersNoScene() {
    open();
    fill("#budget-bytes", "-1");
    tune();
    assertThat(text("#budget-flaw")).startsWith("The worst client's limit must be from 0");
    fill("#budget-bytes", "1");
    clickOn("#budget-add-knob");
    act(() -> lookup("#budget-knob").<String>queryComboBox().setValue("Soldier.updateHz"));
    fill("#budget-values", "5, fast");
    tune();
    assertThat(text("#budget-flaw")).contains("Soldier.updateHz", "\"fast\"");
    fill("#budget-values", "5, 10");
    tune();
    assertThat(text("#budget-detail")).contains("2 in all", "bytesPerSecond should be at most 1,");
    assertThat(get(() -> lookup("#budget-save").query().isDisabled())).isTrue();
  }

  @Test
  void aLongTuningIsCancelled() {
    open();
    fill("#budget-ticks", "1000000");
    clickOn("#budget-tune").clickOn("#budget-cancel");
    settle();
    assertThat(get(() -> Controls.isShowing(lookup("#budget-tune").query()))).isTrue();
    assertThat(get(() -> Controls.isShowing(lookup("#budget-headline").query()))).isFalse();
    assertThat(notice()).isEmpty();
  }

  private void open() {
    load(SCENE);
    menu("Tune to a budget…");
    fill("#budget-ticks", "120");
  }

  private void fill(String field, String text) {
    act(() -> lookup(field).queryTextInputControl().setText(text));
  }

  private void tune() {
    clickOn("#budget-tune");
    settle();
  }

  private Scene scene() {
    return get(() -> workbench.session().sceneProperty().get());
  }

  private void clickPoint(Map<String, Double> settings) {
    TradeoffPlot plot = lookup("#budget-plot").query();
    ComboBox<Tradeoff> axis = lookup("#budget-axis").query();
    clickOn(
        get(
            () ->
                plot.localToScreen(
                    plot.placeOf(
                        axis.getValue().points().stream()
                            .filter(point -> point.run().settings().equals(settings))
                            .findFirst()
                            .orElseThrow()))));
    settle();
  }
}
