package repscope.model.world;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;

/** A scene's walls and zones. Only expressions read them, and heights do not count. */
public final class LevelGeometry {
  public static final LevelGeometry NONE = new LevelGeometry(List.of(), List.of());

  private final List<Wall> walls;
  private final List<Zone> zones;
  private final BoxTree wallTree;
  private final BoxTree zoneTree;

  public LevelGeometry(List<Wall> walls, List<Zone> zones) {
    this.walls = walls;
    this.zones = zones;
    wallTree = BoxTree.of(walls.stream().map(Wall::bounds).toList());
    zoneTree = BoxTree.of(zones.stream().map(Zone::area).toList());
  }

  public List<Wall> walls() {
    return walls;
  }

  public List<Zone> zones() {
    return zones;
  }

  /** The name of the first zone that holds the place, or the empty text. */
  public String zoneAt(double x, double y) {
    Vec at = new Vec(x, y, 0);
    int[] first = {zones.size()};
    zoneTree.anyAlong(
        at,
        at,
        zone -> {
          if (zone < first[0] && zones.get(zone).holds(x, y)) {
            first[0] = zone;
          }
          return first[0] == 0;
        });
    return first[0] == zones.size() ? "" : zones.get(first[0]).name();
  }

  public boolean isInSight(Vec from, Vec to) {
    return !wallTree.anyAlong(from, to, wall -> !Double.isNaN(walls.get(wall).blocksAt(from, to)));
  }

  /** The first wall on the way from one point to the other, or null if there is none. */
  public @Nullable Wall wallBetween(Vec from, Vec to) {
    return walls.stream()
        .filter(wall -> !Double.isNaN(wall.blocksAt(from, to)))
        .min(Comparator.comparingDouble(wall -> wall.blocksAt(from, to)))
        .orElse(null);
  }
}
