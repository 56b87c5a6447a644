package repscope.ui.map;

import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Area;
import repscope.ui.controls.Palette.Ink;
import repscope.util.Names;
import repscope.util.RoundNumbers;

/** Draws what lies under the actors: the grid, the highlighted cells and the scale bar. */
final class GridPainter extends SurfacePainter {
  private static final double MIN_LINE_GAP = 14;

  GridPainter(MapLayer.Surface surface) {
    super(surface);
  }

  /** The graph's grid, or with none, round-numbered lines that give a sense of scale. */
  static MapSnapshot.Grid lattice(MapLayer.Surface surface) {
    MapSnapshot.Grid grid = surface.snapshot().grid();
    return grid != null
        ? grid
        : new MapSnapshot.Grid(RoundNumbers.below(120 / surface.camera().scale()), 0, 0);
  }

  /**
   * The last line at or before pixel 0, of lines {@code gap} apart that pass through the origin.
   */
  static double firstLine(double origin, double gap) {
    return origin - Math.ceil(origin / gap) * gap;
  }

  void lines() {
    MapSnapshot.Grid grid = lattice(surface);
    double gap = grid.cellSize() * camera.scale();
    while (gap < MIN_LINE_GAP) {
      gap *= 2;
    }
    g.setFill(palette.get(Ink.GRID, snapshot.grid() == null ? 0.35 : 1));
    for (double x = firstLine(camera.x(grid.biasX()), gap); x < camera.width(); x += gap) {
      g.fillRect(Math.floor(x), 0, 1, camera.height());
    }
    for (double y = firstLine(camera.y(grid.biasY()), gap); y < camera.height(); y += gap) {
      g.fillRect(0, Math.floor(y), camera.width(), 1);
    }
    if (snapshot.grid() != null) {
      edges(Math.floor(camera.x(grid.biasX())), Math.floor(camera.y(grid.biasY())));
    }
  }

  /** Marks the bias, where the cells start. A rebuild moves it. */
  private void edges(double left, double top) {
    g.setFill(palette.get(Ink.FAINT, 0.6));
    double x = Math.max(-2, left);
    double y = Math.max(-2, top);
    if (x < camera.width() && y < camera.height()) {
      g.fillRect(x, y, 2, camera.height() - y);
      g.fillRect(x, y, camera.width() - x, 2);
    }
  }

  /** Writes each cell's coordinates in its corner, where cells are large enough to hold them. */
  void coordinates() {
    MapSnapshot.Grid grid = snapshot.grid();
    if (grid == null || grid.cellSize() * camera.scale() < 5.5 * palette.em()) {
      return;
    }
    double gap = grid.cellSize() * camera.scale();
    double originX = camera.x(grid.biasX());
    double originY = camera.y(grid.biasY());
    Color ink = palette.get(Ink.FAINT, 0.85);
    for (double x = firstLine(originX, gap); x < camera.width(); x += gap) {
      for (double y = firstLine(originY, gap); y < camera.height(); y += gap) {
        long column = Math.round((x - originX) / gap);
        long row = Math.round((y - originY) / gap);
        String text = column + ", " + row;
        double left = Math.max(0, x) + 4;
        double top = Math.max(0, y) + 3;
        boolean fits = left + palette.width(text) < x + gap && top + palette.em() * 1.2 < y + gap;
        if (column >= 0 && row >= 0 && fits) {
          labels.at(text, left, top, ink);
        }
      }
    }
  }

  /** Fills the area, and outlines it if there is an edge colour. */
  void shade(@Nullable Area area, Color fill, @Nullable Color edge) {
    if (area == null) {
      return;
    }
    double left = Math.floor(Math.max(-2, camera.x(area.minX())));
    double top = Math.floor(Math.max(-2, camera.y(area.minY())));
    double width = Math.floor(Math.min(camera.width() + 2, camera.x(area.maxX()))) - left;
    double height = Math.floor(Math.min(camera.height() + 2, camera.y(area.maxY()))) - top;
    if (width <= 0 || height <= 0) {
      return;
    }
    pen.box(fill, left, top, width, height);
    if (edge != null) {
      pen.box(edge, left, top, width, 1);
      g.fillRect(left, top + height, width + 1, 1);
      g.fillRect(left, top, 1, height);
      g.fillRect(left + width, top, 1, height);
    }
  }

  void scaleBar() {
    double units = RoundNumbers.below(90 / camera.scale());
    double length = Math.rint(units * camera.scale());
    String text = Names.figure(units) + " units";
    double right = Math.floor(camera.width()) - 10;
    double y = Math.floor(camera.height() - palette.em());
    double left = right - length - 6 - palette.width(text);
    double em = palette.em();
    pen.box(palette.get(Ink.MAP, 0.85), left - 4, y - em * 0.7, right - left + 9, em * 1.4);
    pen.box(Ink.MUTED, right - length, y, length, 1);
    g.fillRect(right - length, y - 3, 1, 7);
    g.fillRect(right, y - 3, 1, 7);
    g.fillText(text, left, y);
    labels.reserve(left, y - em, right - left, 2 * em);
  }
}
