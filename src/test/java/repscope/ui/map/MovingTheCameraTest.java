package repscope.ui.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import repscope.model.value.Area;

class MovingTheCameraTest {
  @Test
  void zoomKeepsThePlaceUnderThePointerAndEndsTheFit() {
    MapCamera camera = new MapCamera();
    camera.resize(800, 400);
    camera.include(new Area(0, 0, 10_000, 10_000));
    double under = camera.worldX(700);
    camera.zoom(3, 700, 50);
    camera.include(new Area(0, 0, 90_000, 90_000));
    assertThat(camera.worldX(700)).isCloseTo(under, within(1e-6));

    camera.fit();
    camera.include(new Area(0, 0, 90_000, 90_000));
    assertThat(camera.sees(camera.x(90_000), camera.y(90_000), 0)).isTrue();
  }
}
