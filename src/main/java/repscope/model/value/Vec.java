package repscope.model.value;

/** A place in Unreal units (centimetres), or a velocity in units per second. */
public record Vec(double x, double y, double z) {
  /** No coordinate goes beyond this, so that a place always fits the wire's integers. */
  public static final double LIMIT = 1e9;

  public static final Vec ZERO = new Vec(0, 0, 0);

  public double distance(Vec other) {
    double dx = x - other.x;
    double dy = y - other.y;
    double dz = z - other.z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  public boolean isZero() {
    return x == 0 && y == 0 && z == 0;
  }
}
