package repscope.ui.map;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import repscope.frame.decision.Presence;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.UiText;
import repscope.ui.map.ActorMarkers.Shape;
import repscope.ui.session.Selection;

/** Paints one map from a snapshot, and remembers what it drew where, for the pointer. */
final class MapPainter {
  /** With more actors than this in view, they become points. */
  static final int MAX_SHAPES = 500;

  static final int MAX_NAMED = 70;

  /** Among more actors than can be named, the names of more pawns than this would hide the map. */
  private static final int MAX_NAMED_PAWNS = 30;

  private final PointCloud cloud = new PointCloud();
  private final IntArrayList visible = new IntArrayList();
  private final IntArrayList placeless = new IntArrayList();
  private final Map<String, Rectangle2D> shelf = new LinkedHashMap<>();

  boolean isCrowded() {
    return visible.size() > MAX_SHAPES;
  }

  /** The index of the marker that is drawn at the pixel, or -1. */
  int markerAt(MapSnapshot snapshot, MapCamera camera, double x, double y, double radius) {
    ActorMarkers markers = snapshot.markers();
    for (Map.Entry<String, Rectangle2D> chip : shelf.entrySet()) {
      if (chip.getValue().contains(x, y)) {
        return markers.indexOf(chip.getKey());
      }
    }
    int nearest = -1;
    double best = Double.MAX_VALUE;
    for (int i = 0; i < markers.size(); i++) {
      double dx = camera.x(markers.x(i)) - x;
      double dy = camera.y(markers.y(i)) - y;
      double squared = dx * dx + dy * dy;
      // A pawn is picked before whatever it carries, and before the points around it.
      double score = markers.shape(i) == Shape.CIRCLE ? squared - radius * radius / 2 : squared;
      if (markers.hasPlace(i) && squared < radius * radius && score < best) {
        best = score;
        nearest = i;
      }
    }
    return nearest;
  }

  void paint(MapLayer.Surface surface, Selection selection, List<MapLayer> layers) {
    findVisible(surface.camera(), surface.snapshot().markers());
    new Painting(surface, selection).paint(layers);
  }

  /** Fills {@link #visible} and {@link #placeless}. */
  private void findVisible(MapCamera camera, ActorMarkers markers) {
    visible.clear();
    placeless.clear();
    double left = camera.worldX(-8);
    double top = camera.worldY(-8);
    double right = camera.worldX(camera.width() + 8);
    double bottom = camera.worldY(camera.height() + 8);
    for (int i = 0; i < markers.size(); i++) {
      float x = markers.x(i);
      float y = markers.y(i);
      if (!markers.hasPlace(i)) {
        placeless.add(i);
      } else if (x >= left && x < right && y >= top && y < bottom) {
        visible.add(i);
      }
    }
  }

  private final class Painting extends SurfacePainter {
    private final ActorMarkers markers = snapshot.markers();
    private final boolean onServer = surface.client() == null;
    private final ViewerPainter viewers;
    private final BeliefPainter beliefs;

    private final Set<Presence> symbols = EnumSet.noneOf(Presence.class);
    private final Set<String> lit;
    private final int selected;

    Painting(MapLayer.Surface surface, Selection selection) {
      super(surface);
      viewers = new ViewerPainter(surface, selection.client());

      beliefs = new BeliefPainter(surface, selection.actor());
      lit = selection.hoverProperty().get().actors();
      selected = markers.indexOf(selection.actor());
    }

    void paint(List<MapLayer> layers) {
      GridPainter grid = new GridPainter(surface);
      if (isCrowded()) {
        cloud.paint(surface, visible, lit);
      } else {
        pen.box(Ink.MAP, 0, 0, camera.width(), camera.height());
      }
      // In the server's crowd, the heat's tiles show the cells.
      if (!isCrowded() || !onServer) {
        grid.lines();
      }
      GeometryPainter geometry = new GeometryPainter(surface);
      geometry.paint();
      DetailPainter details = new DetailPainter(surface);
      viewers.paint(isCrowded());
      beliefs.paint();
      details.circles();
      if (!isCrowded()) {
        // Pawns go last, over what they carry.
        visible.intStream().filter(i -> !isPawn(i)).forEach(this::marker);
        visible.intStream().filter(this::isPawn).forEach(this::marker);
      } else {
        visible
            .intStream()
            .filter(i -> i != selected && isLeftBehind(i))
            .limit(MAX_SHAPES)
            .forEach(this::marker);
        if (selected >= 0 && markers.hasPlace(selected)) {
          marker(selected);
        }
      }
      if (onServer) {
        grid.scaleBar();
      }
      if (isCrowded()) {
        cloud.key(surface);
      }
      key();
      shelf();
      details.cards(selected < 0 ? null : markers.name(selected), visible.size() <= MAX_NAMED);
      for (MapLayer layer : layers) {
        g.save();
        layer.paint(surface);
        g.restore();
      }
      names();
      details.captions();
      beliefs.names();
      geometry.names();
      if (onServer && isCrowded()) {
        viewers.namesInCrowd();
      } else if (onServer) {
        grid.coordinates();
      }
    }

    private boolean isPawn(int i) {
      return markers.shape(i) == Shape.CIRCLE;
    }

    private void marker(int i) {
      double x = camera.x(markers.x(i));
      double y = camera.y(markers.y(i));
      double radius = palette.em() * (isPawn(i) ? 0.48 : visible.size() > MAX_NAMED ? 0.24 : 0.36);
      if (!isCrowded() && lit.contains(markers.name(i))) {
        pen.disc(palette.get(Ink.HIGHLIGHT, 0.6), x, y, radius + 6);
      }
      Presence symbol = markers.mark(i).symbol;
      if (symbol == null) {
        body(i, x, y, radius);
      } else {
        radius = Math.max(radius * 1.25, palette.em() * 0.32);
        symbols.add(symbol);
        PresenceMark.paint(g, palette.get(PresenceMark.ink(symbol)), symbol, x, y, radius);
      }
      if (i == selected) {
        pen.ring(palette.get(Ink.ACCENT), 2, x, y, radius + 4.5);
      }
      if (visible.size() <= MAX_NAMED) {
        double room = i == selected ? radius + 5 : radius;
        labels.reserve(x - room, y - room, 2 * room, 2 * room);
      }
    }

    private void body(int i, double x, double y, double radius) {
      Color colour = palette.team(markers.colour(i));
      g.setFill(
          switch (markers.mark(i)) {
            case VEILED -> palette.get(Ink.MAP);
            case STALE -> faded(colour, 0.25);
            case DORMANT -> faded(colour, 0.55);
            default -> colour;
          });
      boolean veiled = markers.mark(i) == ActorMarkers.State.VEILED;
      if (veiled) {
        g.setStroke(colour);
        g.setLineWidth(2);
        g.setLineDashes(1.5, 4);
      }
      shape(markers.shape(i), x, y, radius, veiled);
      g.setLineDashes((double[]) null);
    }

    /** Ghosts and torn-off actors are rare, so they keep their marks in a crowd. */
    private boolean isLeftBehind(int i) {
      return markers.mark(i) == ActorMarkers.State.GHOST
          || markers.mark(i) == ActorMarkers.State.TORN_OFF;
    }

    /**
     * Names the presence marks that were drawn, in the corner where that hides the fewest actors.
     */
    private void key() {
      if (symbols.isEmpty()) {
        return;
      }
      double row = Math.rint(palette.em() * 1.4);
      double height = row * symbols.size();
      double width =
          row
              + 6
              + symbols.stream()
                  .mapToDouble(symbol -> palette.width(UiText.of(symbol)))
                  .max()
                  .orElse(0);
      double right = Math.rint(camera.width() - width - 3);
      // The scale bar and the shelf take the last row, and a crowd's key takes the top left corner.
      // A client's view lists its keys at the top right.
      double bottom =
          Math.rint(camera.height() - height - (onServer || !placeless.isEmpty() ? row + 8 : 3));
      Rectangle2D box =
          Stream.of(
                  new Point2D(right, onServer ? 3 : row + 3),
                  new Point2D(3, 3),
                  new Point2D(right, bottom),
                  new Point2D(3, bottom))
              .limit(isCrowded() ? 1 : 4)
              .map(corner -> new Rectangle2D(corner.getX(), corner.getY(), width, height))
              .min(Comparator.comparingLong(this::hiddenBy))
              .orElseThrow();
      pen.box(palette.get(Ink.HEADER, 0.9), box.getMinX(), box.getMinY(), width, height);
      // Without a frame, a row of the key looks like one more actor.
      g.setStroke(palette.get(Ink.FAINT));
      g.setLineWidth(1);
      g.strokeRect(box.getMinX() + 0.5, box.getMinY() + 0.5, Math.rint(width) - 1, height - 1);
      labels.reserve(box.getMinX(), box.getMinY(), width, height);
      double y = box.getMinY() + row / 2;
      for (Presence symbol : symbols) {
        PresenceMark.paint(g, palette, symbol, box.getMinX() + row / 2, y);
        pen.text(Ink.MUTED, UiText.of(symbol), box.getMinX() + row + 1, y);
        y += row;
      }
    }

    private long hiddenBy(Rectangle2D box) {
      double r = palette.em();
      return visible
          .intStream()
          .filter(
              i ->
                  box.intersects(
                      camera.x(markers.x(i)) - r, camera.y(markers.y(i)) - r, 2 * r, 2 * r))
          .count();
    }

    private void shape(Shape shape, double x, double y, double r, boolean outlined) {
      if (shape == Shape.SQUARE && !outlined) {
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

    private void names() {
      if (selected >= 0 && markers.hasPlace(selected)) {
        name(selected, Ink.ACCENT);
      }
      if (visible.size() <= MAX_NAMED
          || (!isCrowded()
              && visible.intStream().filter(this::isPawn).count() <= MAX_NAMED_PAWNS)) {
        visible.intStream().filter(i -> i != selected && isPawn(i)).forEach(i -> name(i, Ink.TEXT));
      }
      if (visible.size() > MAX_NAMED) {
        return;
      }
      visible.intStream().filter(i -> i != selected && !isPawn(i)).forEach(i -> name(i, Ink.MUTED));
      if (onServer || snapshot.eyes().size() > 1) {
        viewers.names();
      }
    }

    private void name(int i, Ink ink) {
      boolean stale = markers.mark(i) == ActorMarkers.State.STALE;
      label(caption(i), markers.x(i), markers.y(i), palette.get(stale ? Ink.FAINT : ink));
    }

    private String caption(int i) {
      return markers.name(i)
          + switch (markers.mark(i)) {
            case STALE -> " (stale)";
            case DORMANT -> " z";
            case GHOST -> " (ghost)";
            case TORN_OFF -> " (torn off)";
            case PLAIN, VEILED, FROM_MAP -> "";
          };
    }

    /** Lists the actors that have no location along the bottom edge, as many as fit. */
    private void shelf() {
      shelf.clear();
      double height = Math.rint(palette.em() * 1.4);
      double top = Math.rint(camera.height() - height - 4);
      double limit = camera.width() - palette.em() * (onServer ? 19 : 3.5);
      double x = 5;
      for (int k = 0; k < placeless.size(); k++) {
        int i = placeless.getInt(k);
        String text = caption(i);
        double width = Math.rint(palette.width(text) + 10);
        if (x + width > limit) {
          labels.at("+" + (placeless.size() - k), x + 2, top + 2, palette.get(Ink.MUTED));
          break;
        }
        Color ground = i == selected ? palette.get(Ink.ACCENT_WASH) : palette.get(Ink.GRID, 0.6);
        g.setFill(lit.contains(markers.name(i)) ? palette.get(Ink.HIGHLIGHT, 0.6) : ground);
        g.fillRoundRect(x, top, width, height, 7, 7);
        pen.text(i == selected ? Ink.ACCENT : Ink.MUTED, text, x + 5, top + height / 2);
        shelf.put(markers.name(i), new Rectangle2D(x, top, width, height));
        labels.reserve(x, top, width, height);
        x += width + 4;
      }
    }
  }
}
