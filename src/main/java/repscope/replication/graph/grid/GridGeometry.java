package repscope.replication.graph.grid;

import repscope.model.graph.NodeDef;
import repscope.model.value.Vec;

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

    /** Whether one actor in so many cells would take too much memory. */
    public boolean isTooWide() {
      return cells() > 250_000;
    }

    @Override
    public String toString() {
      return cells() == 1
          ? "cell (" + minX + ", " + minY + ")"
          : "cells (" + minX + ", " + minY + ") to (" + maxX + ", " + maxY + ")";
    }
  }

  /** The geometry of a node of type {@code grid}. */
  public static GridGeometry of(NodeDef def) {
    Vec bias = def.get(GridNode.BIAS);
    return new GridGeometry(def.name(), def.get(GridNode.CELL_SIZE), bias.x(), bias.y());
  }

  public int cellX(double x) {
    return Math.max(0, (int) ((x - biasX) / cellSize));
  }

  public int cellY(double y) {
    return Math.max(0, (int) ((y - biasY) / cellSize));
  }

  /** Whether the place is clamped into the first row or column. */
  public boolean isBelowBias(double x, double y) {
    return x < biasX || y < biasY;
  }

  /** The cells that the square of a place plus or minus a cull distance touches. */
  public Block blockAround(double x, double y, double reach) {
    return new Block(cellX(x - reach), cellY(y - reach), cellX(x + reach), cellY(y + reach));
  }
}
