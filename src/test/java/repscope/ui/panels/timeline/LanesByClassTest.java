package repscope.ui.panels.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import repscope.testing.Quarry;
import repscope.ui.WindowFixture;

class LanesByClassTest extends WindowFixture {
  @BeforeEach
  void showACrowd() {
    load(Quarry.SCENE);
    step(2);
    reveal("timeline");
  }

  private LaneView lanes() {
    return lookup("#lanes").query();
  }

  private List<String> labels() {
    settle();
    return get(() -> lanes().rows().stream().map(LaneRows.Row::label).toList());
  }

  @Test
  void keysOpenAClassWalkIntoItAndCloseIt() {
    act(() -> lanes().requestFocus());
    type(KeyCode.END, KeyCode.ENTER, KeyCode.DOWN);
    assertThat(labels()).contains("Rock1");
    assertThat(get(() -> workbench.selection().actor())).isEqualTo("Rock1");
    type(KeyCode.BACK_SPACE);
    assertThat(labels()).endsWith("Ore (30)", "Stone (120)");
    type(KeyCode.UP, KeyCode.ENTER, KeyCode.DOWN);
    settle();
    assertThat(get(() -> workbench.selection().actor())).isEqualTo("Gem1");
  }

  @Test
  void aClickOpensAHeadingAndSelectsNothing() {
    int row = labels().indexOf("Ore (30)");
    double y = 0;
    while (lanes().rowAt(y) < row) {
      y++;
    }
    double middle = y + 6;
    clickOn(get(() -> lanes().localToScreen(60, middle)));
    assertThat(labels()).contains("Gem1");
    assertThat(get(() -> workbench.selection().actor())).isNull();
  }

  @Test
  void theSelectionOpensItsClassInBothArrangements() {
    select("Rock77", "Bot1");
    assertThat(labels()).contains("Bot1");
    select("Gem20", null);
    assertThat(labels()).contains("Gem20");
    choose("#lanes-grouping", "By client");
    select("Rock99", "Bot1");
    assertThat(labels()).contains("Rock99");
  }
}
