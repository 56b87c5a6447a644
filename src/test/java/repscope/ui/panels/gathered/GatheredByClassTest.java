package repscope.ui.panels.gathered;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import repscope.testing.Quarry;
import repscope.ui.WindowFixture;

class GatheredByClassTest extends WindowFixture {
  @BeforeEach
  void gatherACrowd() {
    load(Quarry.SCENE);
    step(2);
    reveal("gathered");
  }

  private TableView<EntryTable.Line> table() {
    return lookup("#gathered-entries").query();
  }

  private List<String> names() {
    settle();
    return get(() -> table().getItems().stream().map(line -> line.name().strip()).toList());
  }

  @Test
  void aClassOpensAndClosesByKeysAndKeepsItsPlaceAcrossTicks() {
    assertThat(names()).contains("▸ Ore (30)", "▸ Stone (120)").doesNotContain("Rock1");
    int stone = names().indexOf("▸ Stone (120)");
    act(
        () -> {
          table().requestFocus();
          table().getSelectionModel().select(stone);
        });
    type(KeyCode.ENTER, KeyCode.DOWN);
    step(1);
    type(KeyCode.DOWN);
    assertThat(names()).contains("▾ Stone (120)", "Rock120");
    assertThat(get(() -> workbench.selection().actor())).isEqualTo("Rock2");
    type(KeyCode.BACK_SPACE);
    assertThat(names()).doesNotContain("Rock1");
  }

  @Test
  void aNarrowFilterListsActorsWithoutHeadings() {
    act(() -> lookup("#gathered-filter").<TextField>query().setText("rock120"));
    assertThat(names()).containsExactly("Rock120");
  }
}
