package repscope.model.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;

/**
 * Where one viewer is and which way it looks, in one tick.
 *
 * @param target the id of its view target, or {@link Actor#NONE}
 * @param direction a horizontal vector of length 1
 */
public record Viewpoint(int target, Vec at, Vec direction) {
  private static final List<Vec> AXES =
      List.of(new Vec(1, 0, 0), new Vec(0, 1, 0), new Vec(-1, 0, 0), new Vec(0, -1, 0));

  static Viewpoint of(ViewerDef viewer, @Nullable Actor target) {
    Vec at = viewer.viewAt() != null ? viewer.viewAt() : target == null ? Vec.ZERO : target.at();
    Vec direction =
        viewer.viewYaw() != null
            ? direction(viewer.viewYaw())
            : target == null ? AXES.get(0) : target.heading();
    return new Viewpoint(target == null ? Actor.NONE : target.id(), at, direction);
  }

  /** The direction in degrees from +X toward +Y, between -180 and 180. */
  public double yaw() {
    return Math.toDegrees(StrictMath.atan2(direction.y(), direction.x()));
  }

  /** How far the point is in front of the viewer. It is negative for a point behind. */
  public double ahead(double x, double y) {
    return (x - at.x()) * direction.x() + (y - at.y()) * direction.y();
  }

  private static Vec direction(double yaw) {
    // Along an axis the vector is exact, so a point exactly to the side is never behind.
    if (yaw % 90 == 0) {
      return AXES.get(Math.floorMod((int) (yaw / 90), AXES.size()));
    }
    return new Vec(StrictMath.cos(Math.toRadians(yaw)), StrictMath.sin(Math.toRadians(yaw)), 0);
  }

  /** The distance to the point in X and Y. */
  public double flatDistance(Vec point) {
    return StrictMath.hypot(point.x() - at.x(), point.y() - at.y());
  }
}
