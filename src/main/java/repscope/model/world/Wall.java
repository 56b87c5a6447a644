package repscope.model.world;

import java.util.ArrayList;
import java.util.List;
import repscope.model.value.Area;
import repscope.model.value.Vec;

/** A line in the XY plane that blocks sight. It does not stop movement. */
public record Wall(Vec from, Vec to) {
  /**
   * The share of the way from one point to the other at which it is in the way, or NaN if it is
   * not. Its ends block, so two walls that meet leave no gap. A point on the wall is seen from both
   * sides.
   */
  double blocksAt(Vec a, Vec b) {
    double sideOfA = side(from, to, a);
    double sideOfB = side(from, to, b);
    return sideOfA * sideOfB < 0 && side(a, b, from) * side(a, b, to) <= 0
        ? sideOfA / (sideOfA - sideOfB)
        : Double.NaN;
  }

  Area bounds() {
    return new Area(
        Math.min(from.x(), to.x()),
        Math.min(from.y(), to.y()),
        Math.max(from.x(), to.x()),
        Math.max(from.y(), to.y()));
  }

  /** Positive to one side of the line, negative to the other, and 0 on it. */
  private static double side(Vec start, Vec end, Vec point) {
    return (end.x() - start.x()) * (point.y() - start.y())
        - (end.y() - start.y()) * (point.x() - start.x());
  }

  /**
   * The corners of the area that it hides from an eye, at least as far as the reach. All shadows
   * turn the same way, so they can be filled as one shape. There is none if the eye is in line with
   * it.
   */
  public List<Vec> shadow(Vec eye, double reach) {
    double side = side(from, to, eye);
    if (side == 0) {
      return List.of();
    }
    Vec first = side > 0 ? from : to;
    Vec second = side > 0 ? to : from;
    double start = Math.atan2(first.y() - eye.y(), first.x() - eye.x());
    double turn =
        Math.atan2(
            Math.abs(side),
            (first.x() - eye.x()) * (second.x() - eye.x())
                + (first.y() - eye.y()) * (second.y() - eye.y()));
    // The turn is under 180 degrees, so neither far edge comes nearer than 0.7 of this.
    double far = 1.5 * Math.max(reach, Math.max(eye.distance(from), eye.distance(to)));
    List<Vec> corners = new ArrayList<>(List.of(second, first));
    for (int half = 0; half <= 2; half++) {
      double angle = start + turn * half / 2;
      corners.add(new Vec(eye.x() + far * Math.cos(angle), eye.y() + far * Math.sin(angle), 0));
    }
    return corners;
  }
}
