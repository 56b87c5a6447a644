package repscope.model.world;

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

  /** Positive to one side of the line, negative to the other, and 0 on it. */
  private static double side(Vec start, Vec end, Vec point) {
    return (end.x() - start.x()) * (point.y() - start.y())
        - (end.y() - start.y()) * (point.x() - start.x());
  }
}
