package repscope.model.world;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import repscope.model.value.Area;
import repscope.model.value.Vec;

/** Finds the items whose bounding boxes a line touches, without testing them all. Immutable. */
final class BoxTree {
  private static final int LEAF_SIZE = 8;

  /** Boxes are widened by this, so that rounding never loses an item. */
  private static final double SLACK = 1;

  private final Area box;
  private final int[] items;
  private final List<BoxTree> halves;

  /** The items are the indexes of the boxes. */
  static BoxTree of(List<Area> boxes) {
    return new BoxTree(boxes, IntStream.range(0, boxes.size()).boxed().toList());
  }

  private BoxTree(List<Area> boxes, List<Integer> held) {
    DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    for (int item : held) {
      Area each = boxes.get(item);
      xs.accept(each.minX());
      xs.accept(each.maxX());
      ys.accept(each.minY());
      ys.accept(each.maxY());
    }
    box =
        held.isEmpty()
            ? new Area(0, 0, 0, 0)
            : new Area(
                xs.getMin() - SLACK, ys.getMin() - SLACK, xs.getMax() + SLACK, ys.getMax() + SLACK);
    if (held.size() <= LEAF_SIZE) {
      items = held.stream().mapToInt(Integer::intValue).toArray();
      halves = List.of();
      return;
    }
    ToDoubleFunction<Integer> centre =
        box.maxX() - box.minX() > box.maxY() - box.minY()
            ? item -> boxes.get(item).minX() + boxes.get(item).maxX()
            : item -> boxes.get(item).minY() + boxes.get(item).maxY();
    List<Integer> sorted = held.stream().sorted(Comparator.comparingDouble(centre)).toList();
    int middle = sorted.size() / 2;
    items = new int[0];
    halves =
        List.of(
            new BoxTree(boxes, sorted.subList(0, middle)),
            new BoxTree(boxes, sorted.subList(middle, sorted.size())));
  }

  /**
   * Whether an item near the line from one point to the other passes the test. The test may also be
   * given items that are not near.
   */
  boolean anyAlong(Vec from, Vec to, IntPredicate test) {
    if (!touches(from, to)) {
      return false;
    }
    for (int item : items) {
      if (test.test(item)) {
        return true;
      }
    }
    return !halves.isEmpty()
        && (halves.get(0).anyAlong(from, to, test) || halves.get(1).anyAlong(from, to, test));
  }

  private boolean touches(Vec from, Vec to) {
    if (Math.max(from.x(), to.x()) < box.minX()
        || Math.min(from.x(), to.x()) > box.maxX()
        || Math.max(from.y(), to.y()) < box.minY()
        || Math.min(from.y(), to.y()) > box.maxY()) {
      return false;
    }
    // Across the line, the box's centre must be no further away than the box reaches.
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    double across =
        dx * ((box.minY() + box.maxY()) / 2 - from.y())
            - dy * ((box.minX() + box.maxX()) / 2 - from.x());
    return 2 * Math.abs(across)
        <= Math.abs(dx) * (box.maxY() - box.minY()) + Math.abs(dy) * (box.maxX() - box.minX());
  }
}
