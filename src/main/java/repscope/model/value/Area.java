package repscope.model.value;

/** A rectangle in the XY plane. */
public record Area(double minX, double minY, double maxX, double maxY) {}
