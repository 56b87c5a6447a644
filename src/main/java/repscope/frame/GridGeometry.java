package repscope.frame;

/** How a grid node cuts the XY plane into cells, counted from its bias. */
public record GridGeometry(String node, double cellSize, double biasX, double biasY) {
  /** A block of cells, with both ends included. */
  public record Block(int minX, int minY, int maxX, int maxY) {
    public boolean contains(int x, int y) {
      return x >= minX && x <= maxX && y >= minY && y <= maxY;
    }

    public long cells() {
      return (maxX - minX + 1L) * (maxY - minY + 1L);
    }

    /** Whether the block has so many cells that one actor in it would take too much memory. */
    public boolean isTooWide() {
      return cells() > 50_000;
    }

    @Override
    public String toString() {
      return cells() == 1
          ? "cell (" + minX + ", " + minY + ")"
          : "cells (" + minX + ", " + minY + ") to (" + maxX + ", " + maxY + ")";
    }
  }

  public int cellX(double x) {
    return Math.max(0, (int) ((x - biasX) / cellSize));
  }

  public int cellY(double y) {
    return Math.max(0, (int) ((y - biasY) / cellSize));
  }

  /** Whether the point is clamped into the first row or column. */
  public boolean isBelowBias(double x, double y) {
    return x < biasX || y < biasY;
  }

  /**
   * The geometry after a rebuild for a point: on each axis where it is below the bias, the bias
   * moves to half a cell below it.
   */
  public GridGeometry loweredFor(double x, double y) {
    return new GridGeometry(
        node, cellSize, x < biasX ? x - cellSize / 2 : biasX, y < biasY ? y - cellSize / 2 : biasY);
  }

  /**
   * The cells that overlap the square which extends {@code reach} from the point in each direction.
   */
  public Block blockAround(double x, double y, double reach) {
    return new Block(cellX(x - reach), cellY(y - reach), cellX(x + reach), cellY(y + reach));
  }
}
