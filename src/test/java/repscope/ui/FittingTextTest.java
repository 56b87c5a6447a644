package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.ui.controls.Controls;
import repscope.ui.shell.Layout;

/** No text is cut in the smallest window that the layouts are made for. */
class FittingTextTest extends WindowFixture {
  @ParameterizedTest
  @CsvSource({
    "teams, Knight, Red1",
    "combo, Fighter, Red",
    "iris-vanishing-chest, Rogue, Red",
    "battle-royale, Player42Pawn, Player42"
  })
  void noLabelIsCut(String sample, String actor, String client) {
    loadSample(sample);
    step(sample.equals("combo") ? 75 : 3);
    select(actor, client);
    for (Layout layout : List.of(Layout.WATCH, Layout.PRESENT)) {
      act(() -> workbench.layout().arrangement().use(layout));
      assertThat(get(this::cutTexts)).as(layout.title()).isEmpty();
    }
  }

  @Test
  void aNarrowClientViewStillCountsItsActors() {
    loadSample("crowded");
    step(10);
    assertThat(text("#figures")).startsWith("300");
  }

  private List<String> cutTexts() {
    return lookup(".text").queryAll().stream()
        .filter(Controls::isShowing)
        .flatMap(
            node ->
                node instanceof Text drawn
                        && node.getParent() instanceof Labeled owner
                        && owner.getText() != null
                        && drawn.getText().contains("...")
                    ? Stream.of(owner.getText())
                    : Stream.empty())
        .toList();
  }
}
