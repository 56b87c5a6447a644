package repscope.ui.panels.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import repscope.ui.WindowFixture;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapSnapshot;
import repscope.ui.map.MapView;

class FollowingTheSelectionTest extends WindowFixture {
  @Test
  void theMapFramesThePairAndTheMatrixScrollsToIt() {
    loadSample("battle-royale");
    step(1);
    select("Loot777", "Player42");
    MapView map = lookup("#server-map").query();
    MapSnapshot shown = get(map::snapshot);
    int loot = shown.markers().indexOf("Loot777");
    int pawn = shown.markers().indexOf("Player42Pawn");
    double apart =
        Math.max(
            Math.abs(shown.markers().x(loot) - shown.markers().x(pawn)),
            Math.abs(shown.markers().y(loot) - shown.markers().y(pawn)));
    MapCamera camera = map.camera();
    for (int i : List.of(loot, pawn)) {
      assertThat(
              get(
                  () ->
                      camera.sees(
                          camera.x(shown.markers().x(i)), camera.y(shown.markers().y(i)), -10)))
          .isTrue();
    }
    assertThat(get(() -> camera.worldX(camera.width() / 2)))
        .isCloseTo(
            (shown.markers().x(loot) + shown.markers().x(pawn)) / 2.0, Offset.offset(apart / 100));
    reveal("matrix");
    settle();
    MatrixGrid grid = lookup("#matrix").query();
    assertThat(get(() -> grid.page().lines()))
        .extracting(MatrixPage.Line::client)
        .contains("Player42");
    assertThat(get(() -> grid.page().columns().subList(0, grid.columnsThatFit())))
        .extracting(MatrixPage.Column::name)
        .contains("Loot777");
    Button back = lookup("#back").query();
    assertThat(get(() -> ((Text) back.lookup("LabeledText")).getText())).isEqualTo("All classes");
    select("Prop30000", "Player100");
    settle();
    assertThat(get(() -> grid.page().lines()))
        .extracting(MatrixPage.Line::client)
        .contains("Player100");
    assertThat(get(() -> grid.page().columns().subList(0, grid.columnsThatFit())))
        .extracting(MatrixPage.Column::name)
        .contains("Prop30000");
  }

  @Test
  void theLastRowIsWholeAtEverySize() {
    loadSample("counting");
    step(1);
    reveal("matrix");
    MatrixGrid grid = lookup("#matrix").query();
    Region panel = lookup("#frame").query();
    for (int[] size : new int[][] {{900, 95}, {900, 60}, {240, 300}, {300, 130}, {560, 110}}) {
      select(null, "P1");
      act(
          () -> {
            panel.setMinSize(size[0], size[1]);
            panel.setMaxSize(size[0], size[1]);
          });
      select(null, "P4");
      settle();
      List<MatrixPage.Line> lines = get(() -> grid.page().lines());
      String at = Arrays.toString(size);
      assertThat(lines).as(at).last().extracting(MatrixPage.Line::client).isEqualTo("P4");
      assertThat(
              get(() -> grid.centreOf(lines.size() - 1, 0).getY() + workbench.palette().em() / 2))
          .as(at)
          .isLessThanOrEqualTo(get(grid::getHeight));
      if (size[1] > 90) {
        assertThat(lines).as(at).hasSize(4);
      }
      if (size[1] == 300) {
        assertThat(get(grid::columnsThatFit)).as("upright names").isEqualTo(5);
      }
    }
  }
}
