package repscope.ui.panels.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import repscope.io.scene.SceneReader;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;

class ConvertingInTheWindowTest extends WindowFixture {
  @Test
  void aSampleIsConvertedSavedAndOpened() throws Exception {
    loadSample("ghost-chest");
    menu("Convert to Iris…");
    convert("90");
    String lost = "Red lacks Chest (Container) in ticks 60 to 90.";
    assertThat(texts("#convert-findings")).contains("Actors lost", lost);
    assertThat(texts("#convert-steps"))
        .anyMatch(text -> text.contains("net.Iris.UseIrisReplication=1"));

    ConvertPanel panel = (ConvertPanel) workbench.layout().panel("convert").get();
    act(() -> panel.saveScene(home.resolve("iris.json")));
    act(() -> panel.saveReport(home.resolve("iris.html")));
    assertThat(SceneReader.read(home.resolve("iris.json")).scene().graph().iris()).isNotNull();
    assertThat(home.resolve("iris.html")).content(StandardCharsets.UTF_8).contains(lost);

    clickOn("#convert-open");
    settle();
    assertThat(get(() -> workbench.session().sceneProperty().get().graph().iris())).isNotNull();
    menu("Convert to Iris…");
    assertThat(text("#convert-note")).isEqualTo("This scene runs under Iris already.");
    assertThat(get(() -> lookup("#convert-run").query().isDisabled())).isTrue();
  }

  @Test
  void aBadLengthIsNamedAndALongRunIsCancelled() {
    loadSample("grid");
    menu("Convert to Iris…");
    convert("many");
    assertThat(text("#convert-flaw")).contains("many");
    act(() -> lookup("#convert-ticks").queryTextInputControl().setText("1000000"));
    clickOn("#convert-run").clickOn("#convert-cancel");
    settle();
    assertThat(get(() -> Controls.isShowing(lookup("#convert-run").query()))).isTrue();
    assertThat(get(() -> Controls.isShowing(lookup("#convert-open").query()))).isFalse();
    assertThat(notice()).isEmpty();
  }

  private void convert(String ticks) {
    act(() -> lookup("#convert-ticks").queryTextInputControl().setText(ticks));
    clickOn("#convert-run");
    settle();
  }

  private List<String> texts(String area) {
    return get(
        () ->
            lookup(area + " .label").queryAllAs(Label.class).stream().map(Label::getText).toList());
  }
}
