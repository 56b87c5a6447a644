package repscope.ui.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.testing.Run;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;
import repscope.ui.panels.matrix.MatrixGrid;
import repscope.ui.panels.matrix.MatrixPage;
import repscope.ui.session.Selection;
import repscope.ui.summary.TeamColours;

class ShowingCrowdsTest extends WindowFixture {
  private static final String CROWD =
      """
      { "version": 1, "graph": "basic",
        "clients": [{ "name": "Red", "team": "Red", "pawn": "Rogue" }],
        "actors": [{ "name": "Rogue", "class": "Character", "at": [5000, 5000] }],
        "crowds": { "actors": [{ "name": "Rock", "count": 2000, "area": [[-30000, -30000], [30000, 30000]] }] } }
      """;

  private MapView open() {
    load(CROWD);
    step(30);
    return lookup("#server-map").query();
  }

  @Test
  void aClickOnAPlayerColoursWhatItsClientHasAndASecondGetsThePawn() {
    MapView map = open();
    Point2D player = get(() -> map.localToScreen(map.camera().x(5000), map.camera().y(5000)));
    long before = redPixels();
    clickOn(player);
    settle();
    assertThat(workbench.selection().get()).isEqualTo(new Selection.Picked(null, "Red"));
    MapView own = lookup("#view-Red").query();
    assertThat(get(() -> map.snapshot().held().names()))
        .hasSizeGreaterThan(100)
        .isEqualTo(get(() -> own.snapshot().markers().names()));
    assertThat(redPixels()).isGreaterThan(before + 100);
    clickOn(player);
    assertThat(workbench.selection().get()).isEqualTo(new Selection.Picked("Rogue", "Red"));
  }

  @Test
  void theMapFillsTheWindowAndComesBack() {
    MapView map = open();
    double small = get(map::getHeight);
    menu("Fill the window with the panel");
    assertThat(get(map::getHeight)).isGreaterThan(1.7 * small);
    clickOn("#fill-map");
    settle();
    assertThat(get(() -> Controls.isShowing(map))).isTrue();
    assertThat(get(map::getHeight)).isLessThan(1.5 * small);
  }

  @Test
  void theMatrixCountsAClassAgainWhenAnActorGoes() {
    open();
    reveal("matrix");
    MatrixGrid grid = lookup("#matrix").query();
    assertThat(get(() -> grid.page().columns()))
        .extracting(MatrixPage.Column::members)
        .contains(2000);
    submit(new Command.Destroy("Rock1"));
    step(1);
    assertThat(get(() -> grid.page().columns()))
        .extracting(MatrixPage.Column::members)
        .contains(1999);
  }

  @Test
  void theMatrixFindsAClassByItsName() {
    Run run =
        Run.of(
            "'classes':{'Stone':{}},'clients':[{'name':'Eye'}],'actors':[{'name':'Rock','class':'Stone'},{'name':'Bush'}]");
    MatrixPage.Query query = new MatrixPage.Query("Stone"::equals, null, 0, 5, 0, 5);
    assertThat(new MatrixPage.Pager().page(run.sim, query).columns())
        .containsExactly(new MatrixPage.Column("Rock", 0));
  }

  @Test
  void leavingAWorkspaceGivesTheMapTheFocus() {
    open();
    reveal("editor");
    clickOn("#back-to-scene");
    settle();
    assertThat(get(() -> workbench.stage().getScene().getFocusOwner().getId()))
        .isEqualTo("server-map");
  }

  @Test
  void aCellHalfOutOfViewKeepsItsWholeCount() {
    ActorMarkers.Builder dots = new ActorMarkers.Builder(10);
    for (int i = 0; i < 10; i++) {
      dots.add(
          "Rock" + i,
          500 + 1000 * i,
          5000,
          ActorMarkers.Shape.SQUARE,
          TeamColours.NONE,
          ActorMarkers.State.PLAIN);
    }
    MapCamera camera = new MapCamera();
    camera.resize(100, 100);
    camera.centreOn(10_000, 5000);
    assertThat(new CellHeat(camera, new MapSnapshot.Grid(10_000, 0, 0), dots.build()).most())
        .isEqualTo(10);
  }

  private long redPixels() {
    BufferedImage picture = get(() -> workbench.regions().picture("map"));
    return IntStream.of(
            picture.getRGB(
                0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
        .filter(rgb -> ((rgb >> 16) & 0xff) > (rgb & 0xff) + 60)
        .count();
  }
}
