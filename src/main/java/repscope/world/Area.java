package repscope.world;

/** A rectangle in the XY plane. */
public record Area(double minX, double minY, double maxX, double maxY) {}
