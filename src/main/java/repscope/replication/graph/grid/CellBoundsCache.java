package repscope.replication.graph.grid;

import java.util.Arrays;
import repscope.frame.GridGeometry;

/**
 * For each actor, a box within which it can move and stay in the same cells. Most actors then need
 * no cell look-up in most ticks. The cache changes no result, and a copy of a grid starts without
 * it.
 */
final class CellBoundsCache {
  private static final int STRIDE = 4;

  /** Shrinks each box by more than any rounding error. */
  private static final double MARGIN = 0.01;

  /** For each id: the least and greatest x, then y. */
  private double[] boxes = {};

  boolean holds(int id, double x, double y) {
    int at = id * STRIDE;
    return at < boxes.length
        && x > boxes[at]
        && x < boxes[at + 1]
        && y > boxes[at + 2]
        && y < boxes[at + 3];
  }

  void measure(int id, double x, double y, double reach, GridGeometry grid) {
    if (id * STRIDE >= boxes.length) {
      boxes = Arrays.copyOf(boxes, (id + (id >> 2) + 16) * STRIDE);
    }
    measureAxis(id * STRIDE, x, grid.biasX(), reach, grid.cellSize());
    measureAxis(id * STRIDE + 2, y, grid.biasY(), reach, grid.cellSize());
  }

  /**
   * The box ends where either side of the actor's square meets a line of the grid, or at the bias.
   */
  private void measureAxis(int at, double place, double bias, double reach, double size) {
    double low = intoCell(place - reach - bias, size);
    double high = intoCell(place + reach - bias, size);
    boxes[at] = Math.max(bias, place - Math.min(low, high)) + MARGIN;
    boxes[at + 1] = place + size - Math.max(low, high) - MARGIN;
  }

  private static double intoCell(double offset, double size) {
    return offset - Math.floor(offset / size) * size;
  }
}
