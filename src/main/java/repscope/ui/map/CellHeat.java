package repscope.ui.map;

import java.util.Arrays;
import javafx.scene.paint.Color;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;

/** The number of actors in each visible cell. Cells too small to see are merged, two by two. */
final class CellHeat {
  private static final int MIN_CELL_PIXELS = 6;

  private final double side;
  private final double left;
  private final double top;
  private final int columns;
  private final int[] counts;
  private final double units;
  private int most;

  CellHeat(MapCamera camera, MapSnapshot.Grid grid, ActorMarkers markers) {
    double size = grid.cellSize();
    while (size * camera.scale() < MIN_CELL_PIXELS) {
      size *= 2;
    }
    units = size;
    side = size * camera.scale();
    left = GridPainter.firstLine(camera.x(grid.biasX()), side);
    top = GridPainter.firstLine(camera.y(grid.biasY()), side);
    columns = (int) ((camera.width() - left) / side) + 1;
    int rows = (int) ((camera.height() - top) / side) + 1;
    counts = new int[columns * rows];
    double fromX = camera.worldX(left);
    double fromY = camera.worldY(top);
    double perUnit = 1 / size;
    for (int i = 0; i < markers.size(); i++) {
      double column = (markers.x(i) - fromX) * perUnit;
      double row = (markers.y(i) - fromY) * perUnit;
      if (column >= 0 && column < columns && row >= 0 && row < rows && markers.hasPlace(i)) {
        most = Math.max(most, ++counts[((int) row) * columns + (int) column]);
      }
    }
  }

  /** The count of the fullest square. */
  int most() {
    return most;
  }

  /** The side of a square, in units. */
  double units() {
    return units;
  }

  /** The shade of a square that holds this share of {@link #most}. */
  static Color shade(Palette palette, double share) {
    return palette.get(Ink.MAP).interpolate(palette.get(Ink.HEAT), 0.02 + 0.24 * share * share);
  }

  /**
   * Paints tiles with a pixel between them, which shows the cells even where grid lines would be
   * too dense.
   */
  void paint(PixelCanvas raster, Palette palette) {
    int[] shades = new int[33];
    Arrays.setAll(shades, level -> PixelCanvas.rgb(shade(palette, level / 32.0)));
    for (int at = 0; at < counts.length; at++) {
      if (counts[at] > 0) {
        int row = at / columns;
        double x = left + (at % columns) * side;
        double y = top + row * side;
        raster.fill(x + 1, y + 1, x + side, y + side, shades[counts[at] * 32 / most]);
      }
    }
  }
}
