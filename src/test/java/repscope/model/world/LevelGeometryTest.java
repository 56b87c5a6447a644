package repscope.model.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import repscope.model.value.Vec;

class LevelGeometryTest {
  @Test
  void findsWhatTestingEveryWallAndZoneFinds() {
    Random random = new Random(1);
    List<Wall> walls = new ArrayList<>();
    List<Zone> zones = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      Vec from = point(random);
      Wall wall =
          new Wall(
              from,
              new Vec(
                  from.x() + random.nextInt(-2, 3) * 100,
                  from.y() + random.nextInt(-2, 3) * 100,
                  0));
      walls.add(wall);
      zones.add(new Zone("Z" + i, wall.bounds()));
    }
    LevelGeometry level = new LevelGeometry(walls, zones);
    int seen = 0;
    for (int i = 0; i < 3_000; i++) {
      Vec from = point(random);
      Vec to = point(random);
      assertThat(level.isInSight(from, to)).isEqualTo(level.wallBetween(from, to) == null);
      assertThat(level.zoneAt(to.x(), to.y()))
          .isEqualTo(
              zones.stream()
                  .filter(zone -> zone.holds(to.x(), to.y()))
                  .map(Zone::name)
                  .findFirst()
                  .orElse(""));
      seen += level.isInSight(from, to) ? 1 : 0;
    }
    assertThat(seen).isBetween(100, 2_900);
  }

  /** On a coarse lattice, so that lines often touch ends and edges. */
  private static Vec point(Random random) {
    return new Vec(random.nextInt(100) * 100, random.nextInt(100) * 100, 0);
  }
}
