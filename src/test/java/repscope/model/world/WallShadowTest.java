package repscope.model.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import repscope.model.value.Vec;

class WallShadowTest {
  @Test
  void theShadowsCoverJustWhatIsOutOfSight() {
    Random random = new Random(1);
    Supplier<Vec> place =
        () -> new Vec(random.nextDouble(-1000, 1000), random.nextDouble(-1000, 1000), 0);
    for (int round = 0; round < 300; round++) {
      List<Wall> walls =
          Stream.generate(() -> new Wall(place.get(), place.get())).limit(3).toList();
      Vec eye = place.get();
      Path2D fog = new Path2D.Double(Path2D.WIND_NON_ZERO);
      for (Wall wall : walls) {
        List<Vec> corners = wall.shadow(eye, 3000);
        fog.moveTo(corners.get(4).x(), corners.get(4).y());
        corners.forEach(corner -> fog.lineTo(corner.x(), corner.y()));
      }
      LevelGeometry level = new LevelGeometry(walls, List.of());
      assertThat(Stream.generate(place).limit(50))
          .allMatch(at -> fog.contains(at.x(), at.y()) != level.isInSight(eye, at));
    }
  }
}
