package repscope.ui.map;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Area;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.summary.TeamColours;
import repscope.util.Names;

/** Draws a crowd as cell heat and points in one image, many times faster than shape by shape. */
final class PointCloud {
  /** A point's radius, as a share of the mean gap between points. */
  private static final double FILL = 0.19;

  private static final double FADED = 0.45;

  // The renderer may still be reading the last frame's pixels, so two buffers alternate.
  private @Nullable PixelCanvas shown;
  private @Nullable PixelCanvas spare;
  private @Nullable CellHeat heat;

  void paint(MapLayer.Surface surface, IntArrayList visible, Set<String> lit) {
    MapCamera camera = surface.camera();
    Palette palette = surface.palette();
    ActorMarkers markers = surface.snapshot().markers();
    PixelCanvas raster = next((int) Math.ceil(camera.width()), (int) Math.ceil(camera.height()));
    raster.clear(PixelCanvas.rgb(palette.get(Ink.MAP)));
    // Only the server has cells.
    heat =
        surface.client() == null
            ? new CellHeat(camera, GridPainter.lattice(surface), markers)
            : null;
    if (heat != null) {
      heat.paint(raster, palette);
    }
    double radius = Math.min(palette.em() * 0.24, FILL * gap(camera, markers, visible.size()));
    // The crowd is dimmed when part of it is highlighted.
    double strength = surface.snapshot().held().size() > 0 || !lit.isEmpty() ? 0.55 : 1;
    PixelCanvas.Stamp[] plain = stamps(radius, strength);
    PixelCanvas.Stamp[] faded = stamps(radius, strength * FADED);
    PixelCanvas.Stamp[] bold = stamps(Math.max(0.5, radius * 1.2), 1);
    int[] colours =
        IntStream.range(TeamColours.NONE, TeamColours.COUNT)
            .map(i -> PixelCanvas.rgb(i < 0 ? palette.get(Ink.MUTED) : palette.team(i)))
            .toArray();
    int highlight = PixelCanvas.rgb(palette.get(Ink.HIGHLIGHT));
    for (int k = 0; k < visible.size(); k++) {
      int i = visible.getInt(k);
      boolean isLit = !lit.isEmpty() && lit.contains(markers.name(i));
      PixelCanvas.Stamp[] look =
          isLit ? bold : markers.mark(i) == ActorMarkers.State.PLAIN ? plain : faded;
      raster.stamp(
          pick(look, markers.shape(i)),
          camera.x(markers.x(i)),
          camera.y(markers.y(i)),
          isLit ? highlight : colours[markers.colour(i) + 1]);
    }
    ActorMarkers held = surface.snapshot().held();
    for (int i = 0; i < held.size(); i++) {
      double x = camera.x(held.x(i));
      double y = camera.y(held.y(i));
      if (camera.sees(x, y, 8)) {
        raster.stamp(
            pick(held.mark(i) == ActorMarkers.State.STALE ? plain : bold, held.shape(i)),
            x,
            y,
            colours[held.colour(i) + 1]);
      }
    }
    viewers(surface, raster, colours);
    raster.draw(surface.g());
  }

  private static void viewers(MapLayer.Surface surface, PixelCanvas raster, int[] colours) {
    MapCamera camera = surface.camera();
    double radius = surface.palette().em() * ViewerPainter.CROWD_RADIUS;
    PixelCanvas.Stamp rim = new PixelCanvas.Stamp(ActorMarkers.Shape.CIRCLE, radius + 1.2, 1);
    PixelCanvas.Stamp disc = new PixelCanvas.Stamp(ActorMarkers.Shape.CIRCLE, radius, 1);
    int ground = PixelCanvas.rgb(surface.palette().get(Ink.MAP));
    for (MapSnapshot.Viewer mapViewer : surface.snapshot().eyes()) {
      double x = camera.x(mapViewer.x());
      double y = camera.y(mapViewer.y());
      if (camera.sees(x, y, 20)) {
        raster.stamp(rim, x, y, ground);
        raster.stamp(disc, x, y, colours[mapViewer.colour() + 1]);
      }
    }
  }

  /** Draws the key to the last painting's shades in the top left corner. */
  void key(MapLayer.Surface surface) {
    if (heat == null) {
      return;
    }
    GraphicsContext g = surface.g();
    Palette palette = surface.palette();
    MapSnapshot.Grid grid = surface.snapshot().grid();
    String text =
        "up to "
            + Names.figure(heat.most())
            + (grid != null && grid.cellSize() == heat.units() ? " in a cell" : " in a square");
    double em = Math.rint(palette.em());
    double width = 5 * em + 14 + palette.width(text);
    g.setFill(palette.get(Ink.MAP, 0.9));
    g.fillRect(4, 4, width, em + 8);
    for (int step = 0; step < 5; step++) {
      g.setFill(CellHeat.shade(palette, (step + 1) / 5.0));
      g.fillRect(8 + step * em, 8, em - 1, em);
    }
    g.setFill(palette.get(Ink.MUTED));
    g.fillText(text, 13 + 5 * em, 8 + em / 2);
    surface.labels().reserve(4, 4, width, em + 8);
  }

  private PixelCanvas next(int width, int height) {
    PixelCanvas raster =
        spare != null && spare.hasSize(width, height) ? spare : new PixelCanvas(width, height);
    spare = shown;
    shown = raster;
    return raster;
  }

  /** The mean gap in pixels between the visible points, if they were spread evenly. */
  private static double gap(MapCamera camera, ActorMarkers markers, int count) {
    Area extent = markers.extent().orElseThrow();
    double width =
        Math.min(camera.width(), camera.x(extent.maxX())) - Math.max(0, camera.x(extent.minX()));
    double height =
        Math.min(camera.height(), camera.y(extent.maxY())) - Math.max(0, camera.y(extent.minY()));
    return Math.sqrt(Math.max(1, width) * Math.max(1, height) / count);
  }

  private static PixelCanvas.Stamp[] stamps(double radius, double opacity) {
    return Stream.of(ActorMarkers.Shape.values())
        .map(
            shape ->
                new PixelCanvas.Stamp(
                    shape,
                    shape == ActorMarkers.Shape.CIRCLE ? Math.max(1.5, 2 * radius) : radius,
                    opacity))
        .toArray(PixelCanvas.Stamp[]::new);
  }

  @SuppressWarnings("EnumOrdinal") // The stamps are made in the order of the constants.
  private static PixelCanvas.Stamp pick(PixelCanvas.Stamp[] stamps, ActorMarkers.Shape shape) {
    return stamps[shape.ordinal()];
  }
}
