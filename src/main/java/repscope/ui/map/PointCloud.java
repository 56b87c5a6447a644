package repscope.ui.map;

import static repscope.ui.map.PixelCanvas.rgb;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Area;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.map.ActorMarkers.Shape;
import repscope.ui.map.PixelCanvas.Stamp;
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
    raster.clear(rgb(palette.get(Ink.MAP)));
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
    double strength =
        surface.snapshot().held().size() > 0
                || !lit.isEmpty()
                || surface.snapshot().details().work() != null
            ? 0.55
            : 1;
    Stamp[] plain = stamps(radius, strength);
    Stamp[] faded = stamps(radius, strength * FADED);
    Stamp[] bold = stamps(Math.max(0.5, radius * 1.2), 1);
    int[] colours = new int[TeamColours.COUNT + 1];
    Arrays.setAll(colours, i -> rgb(i == 0 ? palette.get(Ink.MUTED) : palette.team(i - 1)));
    int highlight = rgb(palette.get(Ink.HIGHLIGHT));
    for (int k = 0; k < visible.size(); k++) {
      int i = visible.getInt(k);
      boolean isLit = !lit.isEmpty() && lit.contains(markers.name(i));
      Stamp[] look = isLit ? bold : markers.mark(i) == ActorMarkers.State.PLAIN ? plain : faded;
      int colour = isLit ? highlight : colours[markers.colour(i) + 1];
      Stamp stamp = pick(look, markers.shape(i));
      raster.stamp(stamp, camera.x(markers.x(i)), camera.y(markers.y(i)), colour);
    }
    ActorMarkers held = surface.snapshot().held();
    for (int i = 0; i < held.size(); i++) {
      double x = camera.x(held.x(i));
      double y = camera.y(held.y(i));
      if (camera.sees(x, y, 8)) {
        Stamp[] look = held.mark(i) == ActorMarkers.State.STALE ? plain : bold;
        raster.stamp(pick(look, held.shape(i)), x, y, colours[held.colour(i) + 1]);
      }
    }
    work(surface, raster, pick(bold, Shape.SQUARE));
    viewers(surface, raster, colours);
    raster.draw(surface.g());
  }

  /** Colours every actor that the server looked at, and draws the lines to them. */
  private static void work(MapLayer.Surface surface, PixelCanvas raster, Stamp end) {
    MapDetails.Work work = surface.snapshot().details().work();
    if (work == null) {
      return;
    }
    MapCamera camera = surface.camera();
    int colour = rgb(surface.palette().get(ViewerPainter.workInk(work)));
    double x = camera.x(work.from().x());
    double y = camera.y(work.from().y());
    int stride = work.stride();
    for (int i = 0; i < work.size(); i++) {
      double toX = camera.x(work.ends()[2 * i]);
      double toY = camera.y(work.ends()[2 * i + 1]);
      if (i % stride == 0) {
        raster.line(x, y, toX, toY, colour, 56);
      }
      if (camera.sees(toX, toY, 8)) {
        raster.stamp(end, toX, toY, colour);
      }
    }
  }

  private static void viewers(MapLayer.Surface surface, PixelCanvas raster, int[] colours) {
    MapCamera camera = surface.camera();
    double radius = surface.palette().em() * ViewerPainter.CROWD_RADIUS;
    Stamp rim = new Stamp(Shape.CIRCLE, radius + 1.2, 1);
    Stamp disc = new Stamp(Shape.CIRCLE, radius, 1);
    int ground = rgb(surface.palette().get(Ink.MAP));
    for (MapSnapshot.Viewer viewer : surface.snapshot().eyes()) {
      double x = camera.x(viewer.x());
      double y = camera.y(viewer.y());
      if (camera.sees(x, y, 20)) {
        raster.stamp(rim, x, y, ground);
        raster.stamp(disc, x, y, colours[viewer.colour() + 1]);
      }
    }
  }

  /** Draws the key to the last painting's shades in the top left corner. */
  void key(MapLayer.Surface surface) {
    if (heat == null) {
      return;
    }
    Pen pen = surface.pen();
    Palette palette = surface.palette();
    MapSnapshot.Grid grid = surface.snapshot().grid();
    String unit = grid != null && grid.cellSize() == heat.units() ? "cell" : "square";
    String text = "up to " + Names.figure(heat.most()) + " in a " + unit;
    double em = Math.rint(palette.em());
    double width = 5 * em + 14 + palette.width(text);
    pen.box(palette.get(Ink.MAP, 0.9), 4, 4, width, em + 8);
    for (int step = 0; step < 5; step++) {
      pen.box(CellHeat.shade(palette, (step + 1) / 5.0), 8 + step * em, 8, em - 1, em);
    }
    pen.text(Ink.MUTED, text, 13 + 5 * em, 8 + em / 2);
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

  private static Stamp[] stamps(double radius, double opacity) {
    double pawnRadius = Math.max(1.5, 2 * radius);
    return Stream.of(Shape.values())
        .map(shape -> new Stamp(shape, shape == Shape.CIRCLE ? pawnRadius : radius, opacity))
        .toArray(Stamp[]::new);
  }

  @SuppressWarnings("EnumOrdinal") // The stamps are made in the order of the constants.
  private static Stamp pick(Stamp[] stamps, Shape shape) {
    return stamps[shape.ordinal()];
  }
}
