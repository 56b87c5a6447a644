package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.ObjectWriter;
import repscope.model.value.Vec;

/** A wall by its ends, or a zone by two opposite corners. */
public record Outline(boolean isWall, Vec from, Vec to) {
  /** Null if the draft does not have two points there. */
  static @Nullable Outline read(boolean isWall, JsonNode points) {
    boolean whole =
        points.size() == 2
            && Stream.of("/0/0", "/0/1", "/1/0", "/1/1").allMatch(at -> points.at(at).isNumber());
    return whole ? new Outline(isWall, point(points.path(0)), point(points.path(1))) : null;
  }

  /** The points that can be dragged. The one that then stays is the same in the reversed list. */
  public List<Vec> handles() {
    return isWall
        ? List.of(from, to)
        : List.of(from, new Vec(to.x(), from.y(), 0), new Vec(from.x(), to.y(), 0), to);
  }

  /** Whether it is a wall with no length, or a zone with no area. */
  public boolean isEmpty() {
    return isWall ? from.equals(to) : from.x() == to.x() || from.y() == to.y();
  }

  /** The distance to the wall, or to the zone's nearest edge. */
  public double distanceTo(Vec point) {
    List<Vec> corners = handles();
    return isWall
        ? distance(point, from, to)
        : Stream.of(from, to)
            .flatMapToDouble(
                end ->
                    DoubleStream.of(
                        distance(point, end, corners.get(1)), distance(point, end, corners.get(2))))
            .min()
            .orElseThrow();
  }

  public Outline moved(double dx, double dy) {
    return new Outline(
        isWall, new Vec(from.x() + dx, from.y() + dy, 0), new Vec(to.x() + dx, to.y() + dy, 0));
  }

  JsonNode json() {
    return ObjectWriter.of(
        isWall
            ? List.of(from, to)
            : List.of(
                new Vec(Math.min(from.x(), to.x()), Math.min(from.y(), to.y()), 0),
                new Vec(Math.max(from.x(), to.x()), Math.max(from.y(), to.y()), 0)));
  }

  private static Vec point(JsonNode json) {
    return new Vec(json.path(0).asDouble(), json.path(1).asDouble(), 0);
  }

  private static double distance(Vec point, Vec a, Vec b) {
    double dx = b.x() - a.x();
    double dy = b.y() - a.y();
    double share =
        Math.max(
            0,
            Math.min(
                1,
                ((point.x() - a.x()) * dx + (point.y() - a.y()) * dy)
                    / Math.max(1e-9, dx * dx + dy * dy)));
    return Math.hypot(a.x() + share * dx - point.x(), a.y() + share * dy - point.y());
  }
}
