package repscope.ui.map;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Pen;

/** The base of a painter that lasts for one painting. It holds the parts of the surface. */
abstract class SurfacePainter {
  final MapLayer.Surface surface;
  final GraphicsContext g;
  final Pen pen;
  final MapCamera camera;
  final Palette palette;
  final MapSnapshot snapshot;
  final LabelPlacer labels;

  SurfacePainter(MapLayer.Surface surface) {
    this.surface = surface;
    g = surface.g();
    pen = surface.pen();
    camera = surface.camera();
    palette = surface.palette();
    snapshot = surface.snapshot();
    labels = surface.labels();
  }

  /** Writes a name beside a world location, if there is room. */
  final void label(String text, double worldX, double worldY, Color colour) {
    labels.beside(text, camera.x(worldX), camera.y(worldY), palette.em() * 1.05, colour);
  }

  /**
   * Strokes a line between two pixels, or the part of it that is near the canvas: every dash of a
   * very long line would be slow to make.
   */
  final void dashedLine(double fromX, double fromY, double toX, double toY, double... dashes) {
    double length = Math.hypot(toX - fromX, toY - fromY);
    if (length == 0) {
      return;
    }
    double alongX = (toX - fromX) / length;
    double alongY = (toY - fromY) / length;
    double middle = (camera.width() / 2 - fromX) * alongX + (camera.height() / 2 - fromY) * alongY;
    double reach = camera.width() + camera.height();
    double start = Math.max(0, middle - reach);
    double end = Math.min(length, middle + reach);
    if (start < end) {
      g.setLineDashes(dashes);
      g.strokeLine(
          fromX + start * alongX,
          fromY + start * alongY,
          fromX + end * alongX,
          fromY + end * alongY);
      g.setLineDashes((double[]) null);
    }
  }

  static Color faded(Color colour, double opacity) {
    return colour.deriveColor(0, 1, 1, opacity);
  }
}
