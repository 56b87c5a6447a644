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

  static Color faded(Color colour, double opacity) {
    return colour.deriveColor(0, 1, 1, opacity);
  }
}
