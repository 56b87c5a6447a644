package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;
import repscope.ui.controls.Controls;
import repscope.ui.panels.matrix.MatrixGrid;
import repscope.ui.panels.matrix.MatrixPage;
import repscope.ui.panels.tree.TreePaths;

/** The samples, and a crowd, in the real window. */
class ShowingScenesTest extends WindowFixture {
  @Test
  void countingShowsBothDriversCounts() {
    loadSample("counting");
    step(3);
    assertThat(get(() -> lookup("#counters").query().getAccessibleText()))
        .contains("Graph: 8 gathers", "Legacy driver: 20 checks");
    assertThat(text("#counters")).matches("Graph \\d+ considered · Legacy 20");
  }

  @Test
  void aCrowdIsGroupedByClassAndCanBeSearched() {
    load(
        """
        {"classes": {"Coin": {}}, "crowds": {
          "clients": [{"name": "Bot", "count": 8, "area": [[0, 0], [50000, 50000]]}],
          "actors": [{"name": "Coin", "count": 2000, "class": "Coin", "area": [[0, 0], [50000, 50000]]}]}}
        """);
    step(4);
    reveal("matrix");
    MatrixGrid grid = lookup("#matrix").query();
    assertThat(get(() -> grid.page().columns()))
        .containsExactly(
            new MatrixPage.Column("Character", 8), new MatrixPage.Column("Coin", 2000));
    assertThat(get(() -> TreePaths.open(lookup("#graph-tree").query(), "Grid", "Tracking")))
        .containsExactly("Character", "Coin");

    act(() -> lookup("#matrix-filter").<TextField>query().setText("coin1999"));
    assertThat(get(() -> grid.page().columns()))
        .containsExactly(new MatrixPage.Column("Coin1999", 0));

    assertThat(lookup("#view-Bot8").tryQuery()).isEmpty();
    act(
        () -> {
          TextField find = lookup("#find").query();
          find.setText("bot8");
          find.fireEvent(new ActionEvent());
        });
    assertThat(lookup("#view-Bot8").tryQuery()).isPresent();
  }

  @Test
  void everyControlHasAName() {
    loadSample("invisibility");
    step(1);
    assertThat(
            get(
                () ->
                    lookup(
                            (Node node) ->
                                node.isFocusTraversable()
                                    && Controls.isShowing(node)
                                    && node.getAccessibleText() == null
                                    && !(node instanceof Labeled labeled
                                        && labeled.getText() != null
                                        && !labeled.getText().isEmpty())
                                    && !(node.getParent() instanceof ComboBoxBase))
                        .queryAll()))
        .isEmpty();
  }
}
