package repscope.model.world;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;

/** A scene's walls and zones. Only expressions read them, and heights do not count. */
public record LevelGeometry(List<Wall> walls, List<Zone> zones) {
  public static final LevelGeometry NONE = new LevelGeometry(List.of(), List.of());

  /** The name of the first zone that holds the place, or the empty text. */
  public String zoneAt(double x, double y) {
    for (Zone zone : zones) {
      if (zone.holds(x, y)) {
        return zone.name();
      }
    }
    return "";
  }

  public boolean isInSight(Vec from, Vec to) {
    for (Wall wall : walls) {
      if (!Double.isNaN(wall.blocksAt(from, to))) {
        return false;
      }
    }
    return true;
  }

  /** The first wall on the way from one point to the other, or null if there is none. */
  public @Nullable Wall wallBetween(Vec from, Vec to) {
    return walls.stream()
        .filter(wall -> !Double.isNaN(wall.blocksAt(from, to)))
        .min(Comparator.comparingDouble(wall -> wall.blocksAt(from, to)))
        .orElse(null);
  }
}
