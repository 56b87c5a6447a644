package repscope.ui.map;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.session.Selection;

/** Paints one map from a snapshot, and remembers what it drew where, for the pointer. */
final class MapPainter {
  /** With more actors than this in view, they become points. */
  static final int MAX_SHAPES = 500;

  private static final int MAX_NAMED = 70;

  private final PointCloud cloud = new PointCloud();
  private final IntArrayList visible = new IntArrayList();
  private final IntArrayList placeless = new IntArrayList();
  private final Map<String, Rectangle2D> shelf = new LinkedHashMap<>();

  boolean isCrowded() {
    return visible.size() > MAX_SHAPES;
  }

  /** The actor drawn at the pixel, or null. */
  @Nullable String actorAt(
      MapSnapshot snapshot, MapCamera camera, double x, double y, double radius) {
    for (Map.Entry<String, Rectangle2D> chip : shelf.entrySet()) {
      if (chip.getValue().contains(x, y)) {
        return chip.getKey();
      }
    }
    ActorMarkers markers = snapshot.markers();
    String nearest = null;
    double best = Double.MAX_VALUE;
    for (int i = 0; i < markers.size(); i++) {
      double dx = camera.x(markers.x(i)) - x;
      double dy = camera.y(markers.y(i)) - y;
      double squared = dx * dx + dy * dy;
      // A pawn is picked before whatever it carries, and before the points around it.
      double score =
          markers.shape(i) == ActorMarkers.Shape.CIRCLE ? squared - radius * radius / 2 : squared;
      if (markers.hasPlace(i) && squared < radius * radius && score < best) {
        best = score;
        nearest = markers.name(i);
      }
    }
    return nearest;
  }

  void paint(
      MapLayer.Surface surface, Selection.Picked picked, Set<String> lit, List<MapLayer> layers) {
    GraphicsContext g = surface.g();
    ActorMarkers markers = surface.snapshot().markers();
    sort(surface.camera(), markers);
    if (isCrowded()) {
      cloud.paint(surface, visible, lit);
    } else {
      g.setFill(surface.palette().get(Ink.MAP));
      g.fillRect(0, 0, surface.camera().width(), surface.camera().height());
    }
    // In the server's crowd, the heat's tiles show the cells.
    if (!isCrowded() || surface.client() != null) {
      GridPainter.grid(surface);
    }
    ViewerPainter.paint(surface, picked, isCrowded());
    int selected = markers.indexOf(picked.actor());
    if (!isCrowded()) {
      // Pawns go last, over what they carry.
      for (boolean pawns : new boolean[] {false, true}) {
        visible.forEach(
            i -> {
              if ((markers.shape(i) == ActorMarkers.Shape.CIRCLE) == pawns) {
                dot(surface, i, i == selected, lit.contains(markers.name(i)));
              }
            });
      }
    } else if (selected >= 0 && markers.hasPlace(selected)) {
      dot(surface, selected, true, false);
    }
    if (surface.client() == null) {
      GridPainter.scaleBar(surface);
    }
    if (isCrowded()) {
      cloud.key(surface);
    }
    shelf(surface, selected, lit);
    for (MapLayer layer : layers) {
      g.save();
      layer.paint(surface);
      g.restore();
    }
    names(surface, selected);
    if (surface.client() == null && isCrowded()) {
      ViewerPainter.nameInCrowd(surface, picked);
    }
    if (surface.client() == null && !isCrowded()) {
      GridPainter.coordinates(surface);
    }
  }

  private void sort(MapCamera camera, ActorMarkers markers) {
    visible.clear();
    placeless.clear();
    double left = camera.worldX(-8);
    double top = camera.worldY(-8);
    double right = camera.worldX(camera.width() + 8);
    double bottom = camera.worldY(camera.height() + 8);
    for (int i = 0; i < markers.size(); i++) {
      if (!markers.hasPlace(i)) {
        placeless.add(i);
      } else if (markers.x(i) >= left
          && markers.x(i) < right
          && markers.y(i) >= top
          && markers.y(i) < bottom) {
        visible.add(i);
      }
    }
  }

  private void dot(MapLayer.Surface surface, int i, boolean selected, boolean lit) {
    GraphicsContext g = surface.g();
    Palette palette = surface.palette();
    ActorMarkers markers = surface.snapshot().markers();
    double x = surface.camera().x(markers.x(i));
    double y = surface.camera().y(markers.y(i));
    double radius =
        palette.em()
            * (markers.shape(i) == ActorMarkers.Shape.CIRCLE
                ? 0.48
                : visible.size() > MAX_NAMED ? 0.24 : 0.36);
    if (lit) {
      g.setFill(palette.get(Ink.HIGHLIGHT, 0.6));
      g.fillOval(x - radius - 6, y - radius - 6, 2 * radius + 12, 2 * radius + 12);
    }
    Color colour = palette.team(markers.colour(i));
    ActorMarkers.State mark = markers.mark(i);
    g.setFill(
        switch (mark) {
          case PLAIN -> colour;
          case VEILED -> palette.get(Ink.MAP);
          case STALE -> colour.deriveColor(0, 1, 1, 0.25);
          case DORMANT -> colour.deriveColor(0, 1, 1, 0.55);
        });
    if (mark == ActorMarkers.State.VEILED) {
      g.setStroke(colour);
      g.setLineWidth(2);
      g.setLineDashes(1.5, 4);
    }
    shape(g, markers.shape(i), x, y, radius, mark == ActorMarkers.State.VEILED);
    g.setLineDashes((double[]) null);
    if (selected) {
      g.setStroke(palette.get(Ink.ACCENT));
      g.setLineWidth(2);
      ViewerPainter.ring(g, x, y, radius + 4.5);
    }
    if (visible.size() <= MAX_NAMED) {
      double room = selected ? radius + 5 : radius;
      surface.labels().reserve(x - room, y - room, 2 * room, 2 * room);
    }
  }

  private static void shape(
      GraphicsContext g, ActorMarkers.Shape shape, double x, double y, double r, boolean outlined) {
    if (shape == ActorMarkers.Shape.SQUARE && !outlined) {
      g.fillRect(x - r, y - r, 2 * r, 2 * r);
      return;
    }
    g.beginPath();
    switch (shape) {
      case CIRCLE, PLACELESS -> g.arc(x, y, r, r, 0, 360);
      case SQUARE -> g.rect(x - r, y - r, 2 * r, 2 * r);
      case DIAMOND -> {
        g.moveTo(x, y - 1.35 * r);
        g.lineTo(x + 1.35 * r, y);
        g.lineTo(x, y + 1.35 * r);
        g.lineTo(x - 1.35 * r, y);
      }
      case TRIANGLE -> {
        g.moveTo(x, y - 1.3 * r);
        g.lineTo(x + 1.25 * r, y + r);
        g.lineTo(x - 1.25 * r, y + r);
      }
    }
    g.closePath();
    g.fill();
    if (outlined) {
      g.stroke();
    }
  }

  private void names(MapLayer.Surface surface, int selected) {
    ActorMarkers markers = surface.snapshot().markers();
    if (selected >= 0 && markers.hasPlace(selected)) {
      name(surface, selected, Ink.ACCENT);
    }
    if (!isCrowded()) {
      visible.forEach(
          i -> {
            if (i != selected && markers.shape(i) == ActorMarkers.Shape.CIRCLE) {
              name(surface, i, Ink.TEXT);
            }
          });
    }
    if (visible.size() > MAX_NAMED) {
      return;
    }
    visible.forEach(
        i -> {
          if (i != selected && markers.shape(i) != ActorMarkers.Shape.CIRCLE) {
            name(surface, i, Ink.MUTED);
          }
        });
    if (surface.client() == null) {
      for (MapSnapshot.Viewer mapViewer : surface.snapshot().eyes()) {
        ViewerPainter.name(surface, mapViewer, surface.palette().team(mapViewer.colour()));
      }
    }
  }

  private static void name(MapLayer.Surface surface, int i, Ink ink) {
    ActorMarkers markers = surface.snapshot().markers();
    surface
        .labels()
        .beside(
            caption(markers, i),
            surface.camera().x(markers.x(i)),
            surface.camera().y(markers.y(i)),
            surface.palette().em() * 1.05,
            surface.palette().get(markers.mark(i) == ActorMarkers.State.STALE ? Ink.FAINT : ink));
  }

  private static String caption(ActorMarkers markers, int i) {
    return markers.name(i)
        + switch (markers.mark(i)) {
          case STALE -> " (stale)";
          case DORMANT -> " z";
          case PLAIN, VEILED -> "";
        };
  }

  /** Lists the actors that have no location along the bottom edge, as many as fit. */
  private void shelf(MapLayer.Surface surface, int selected, Set<String> lit) {
    shelf.clear();
    GraphicsContext g = surface.g();
    Palette palette = surface.palette();
    ActorMarkers markers = surface.snapshot().markers();
    double height = Math.rint(palette.em() * 1.4);
    double top = Math.rint(surface.camera().height() - height - 4);
    double limit = surface.camera().width() - palette.em() * (surface.client() == null ? 19 : 3.5);
    double x = 5;
    for (int k = 0; k < placeless.size(); k++) {
      int i = placeless.getInt(k);
      String text = caption(markers, i);
      double width = Math.rint(palette.width(text) + 10);
      if (x + width > limit) {
        surface.labels().at("+" + (placeless.size() - k), x + 2, top + 2, palette.get(Ink.MUTED));
        break;
      }
      g.setFill(
          lit.contains(markers.name(i))
              ? palette.get(Ink.HIGHLIGHT, 0.6)
              : palette.get(i == selected ? Ink.ACCENT_WASH : Ink.GRID, i == selected ? 1 : 0.6));
      g.fillRoundRect(x, top, width, height, 7, 7);
      g.setFill(palette.get(i == selected ? Ink.ACCENT : Ink.MUTED));
      g.fillText(text, x + 5, top + height / 2);
      shelf.put(markers.name(i), new Rectangle2D(x, top, width, height));
      surface.labels().reserve(x, top, width, height);
      x += width + 4;
    }
  }
}
