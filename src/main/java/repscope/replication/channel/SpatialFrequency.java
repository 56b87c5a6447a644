package repscope.replication.channel;

import java.util.List;
import repscope.model.classes.ActorClass;
import repscope.model.value.Vec;
import repscope.model.world.Viewpoint;

/**
 * An actor's periods by its distance and direction from a viewer, as Unreal's {@code
 * DynamicSpatialFrequency} node gives them.
 *
 * @param period ticks between ordinary sends
 * @param fastPeriod ticks between sends by the fast path, or 0 for none
 */
public record SpatialFrequency(int period, int fastPeriod) {
  /** The longest period that any actor gets. */
  public static final int LONGEST = 30;

  /** Keeps a rounding error from adding a tick to a period that is a whole number. */
  private static final double EPSILON = 1e-9;

  /** A range of directions. {@code near} and {@code far} are shares of the cull distance. */
  private record Zone(
      double mostCosine,
      double near,
      double far,
      SpatialFrequency atNear,
      SpatialFrequency atFar) {}

  private static final List<Zone> ORDINARY =
      List.of(
          new Zone(0, 0.05, 0.10, new SpatialFrequency(6, 0), new SpatialFrequency(LONGEST, 0)),
          new Zone(0.71, 0.05, 0.10, new SpatialFrequency(3, 0), new SpatialFrequency(6, 0)),
          new Zone(1, 0.10, 0.50, new SpatialFrequency(2, 0), new SpatialFrequency(6, 0)));

  private static final List<Zone> FAST_SHARED =
      List.of(
          new Zone(0.71, 0, 1, new SpatialFrequency(LONGEST, 0), new SpatialFrequency(LONGEST, 0)),
          new Zone(1, 0.10, 0.50, new SpatialFrequency(6, 2), new SpatialFrequency(LONGEST, 3)));

  /** The periods of an actor at this place, whose class has a cull distance. */
  static SpatialFrequency of(ActorClass type, Vec at, Viewpoint viewer) {
    double distance = at.distance(viewer.at());
    double cosine = distance == 0 ? 1 : Math.min(1, viewer.ahead(at.x(), at.y()) / distance);
    List<Zone> zones = type.fastShared() ? FAST_SHARED : ORDINARY;
    int row = 0;
    while (cosine > zones.get(row).mostCosine) {
      row++;
    }
    Zone zone = zones.get(row);
    double share =
        Math.max(
            0, Math.min(1, (distance / type.cullDistance() - zone.near) / (zone.far - zone.near)));
    return new SpatialFrequency(
        between(zone.atNear.period, zone.atFar.period, share),
        between(zone.atNear.fastPeriod, zone.atFar.fastPeriod, share));
  }

  private static int between(int near, int far, double share) {
    return near + (int) Math.ceil((far - near) * share - EPSILON);
  }
}
