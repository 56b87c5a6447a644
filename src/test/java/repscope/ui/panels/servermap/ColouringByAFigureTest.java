package repscope.ui.panels.servermap;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.MenuButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Palette;
import repscope.ui.map.ActorMarkers;
import repscope.ui.map.MapView;

class ColouringByAFigureTest extends WindowFixture {
  /**
   * At 5 Hz the runner's copy is up to 100 cm behind, which is in the middle of a key that ends at
   * 200.
   */
  @Test
  void anActorTakesTheColourOfItsErrorUntilTheTeamsAreChosenAgain() {
    load(
        """
        {"version": 2, "graph": {"nodes": [{"name": "All", "type": "actorList", "updatesPlaces": true}], "routes": [{"to": ["All"]}]},
         "classes": {"Soldier": {"updateHz": 5}}, "clients": [{"name": "Eye"}],
         "actors": [{"name": "Runner", "class": "Soldier", "at": [3000, 0], "velocity": [600, 0]}]}
        """);
    colourBy("place error");
    step(30);
    assertThat(colourOfRunner()).isEqualTo(Color.web("#f0703c"));

    colourBy("team");
    assertThat(colourOfRunner()).isEqualTo(get(() -> workbench.palette().get(Palette.Ink.NO_TEAM)));
  }

  private void colourBy(String figure) {
    MenuButton menu = lookup("#map-colour").query();
    act(
        () ->
            menu.getItems().stream()
                .filter(item -> item.getText().endsWith(figure))
                .findFirst()
                .orElseThrow()
                .fire());
  }

  private Color colourOfRunner() {
    MapView map = lookup("#server-map").query();
    return get(
        () -> {
          ActorMarkers markers = map.snapshot().markers();
          int runner = markers.indexOf("Runner");
          return map.snapshot(null, null)
              .getPixelReader()
              .getColor(
                  (int) map.camera().x(markers.x(runner)), (int) map.camera().y(markers.y(runner)));
        });
  }
}
