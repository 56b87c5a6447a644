package repscope.ui.map;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Presence;
import repscope.model.value.Area;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.session.Selection;

/**
 * Draws who sees what: the viewers and their cells, the selected actor's cull range, and the lines
 * between them.
 */
final class ViewerPainter {
  /** In ems. In a crowd, {@link PointCloud} draws the viewers. */
  static final double CROWD_RADIUS = 0.36;

  private static final int MAX_TIES = 400;

  /** In a crowd, viewers are named only while this few are in view. */
  private static final int MAX_NAMED = 12;

  private ViewerPainter() {}

  static void paint(MapLayer.Surface surface, Selection.Picked picked, boolean crowded) {
    cellsAndReach(surface, picked);
    if (!crowded) {
      held(surface);
    }
    ties(surface);
    eyes(surface, picked, crowded);
  }

  /** Names the selected viewer, and the others if they are few. */
  static void nameInCrowd(MapLayer.Surface surface, Selection.Picked picked) {
    MapCamera camera = surface.camera();
    List<MapSnapshot.Viewer> seen =
        surface.snapshot().eyes().stream()
            .filter(mapViewer -> camera.sees(camera.x(mapViewer.x()), camera.y(mapViewer.y()), 0))
            .toList();
    seen.stream()
        .filter(mapViewer -> mapViewer.client().equals(picked.client()))
        .forEach(mapViewer -> name(surface, mapViewer, surface.palette().get(Ink.TEXT)));
    if (seen.size() <= MAX_NAMED) {
      seen.stream()
          .filter(mapViewer -> !mapViewer.client().equals(picked.client()))
          .forEach(mapViewer -> name(surface, mapViewer, surface.palette().get(Ink.TEXT)));
    }
  }

  static void name(MapLayer.Surface surface, MapSnapshot.Viewer mapViewer, Color colour) {
    surface
        .labels()
        .beside(
            mapViewer.client(),
            surface.camera().x(mapViewer.x()),
            surface.camera().y(mapViewer.y()),
            surface.palette().em() * 1.05,
            colour);
  }

  /** The client whose viewer is nearest to the pixel, within the radius, or null. */
  static @Nullable String at(
      MapSnapshot snapshot, MapCamera camera, double x, double y, double radius) {
    String nearest = null;
    double best = radius;
    for (MapSnapshot.Viewer mapViewer : snapshot.eyes()) {
      double distance = Math.hypot(camera.x(mapViewer.x()) - x, camera.y(mapViewer.y()) - y);
      if (distance < best) {
        best = distance;
        nearest = mapViewer.client();
      }
    }
    return nearest;
  }

  static void ring(GraphicsContext g, double x, double y, double radius) {
    g.strokeOval(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** Puts a patch of the client's colour under each actor that it has. */
  private static void held(MapLayer.Surface surface) {
    ActorMarkers held = surface.snapshot().held();
    double r = Math.rint(surface.palette().em() * 0.5);
    for (int i = 0; i < held.size(); i++) {
      double x = surface.camera().x(held.x(i));
      double y = surface.camera().y(held.y(i));
      if (surface.camera().sees(x, y, r)) {
        surface
            .g()
            .setFill(
                surface
                    .palette()
                    .team(held.colour(i))
                    .deriveColor(0, 1, 1, held.mark(i) == ActorMarkers.State.STALE ? 0.12 : 0.35));
        surface.g().fillOval(x - r, y - r, 2 * r, 2 * r);
      }
    }
  }

  private static void eyes(MapLayer.Surface surface, Selection.Picked picked, boolean crowded) {
    GraphicsContext g = surface.g();
    MapCamera camera = surface.camera();
    double radius = surface.palette().em() * (crowded ? CROWD_RADIUS : 0.9);
    MapSnapshot.Viewer chosen = null;
    for (MapSnapshot.Viewer mapViewer : surface.snapshot().eyes()) {
      double x = camera.x(mapViewer.x());
      double y = camera.y(mapViewer.y());
      if (!crowded && camera.sees(x, y, 20)) {
        g.setFill(surface.palette().team(mapViewer.colour()).deriveColor(0, 1, 1, 0.2));
        g.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
      }
      chosen = mapViewer.client().equals(picked.client()) ? mapViewer : chosen;
    }
    if (chosen != null && camera.sees(camera.x(chosen.x()), camera.y(chosen.y()), 20)) {
      g.setStroke(
          crowded ? surface.palette().get(Ink.TEXT) : surface.palette().team(chosen.colour()));
      g.setLineWidth(1.5);
      ring(
          g,
          Math.floor(camera.x(chosen.x())) + 0.5,
          Math.floor(camera.y(chosen.y())) + 0.5,
          radius + (crowded ? 0.5 : 2));
    }
  }

  private static void cellsAndReach(MapLayer.Surface surface, Selection.Picked picked) {
    Palette palette = surface.palette();
    MapCamera camera = surface.camera();
    MapSnapshot.CullRange reach = surface.snapshot().reach();
    if (reach != null) {
      GridPainter.shade(
          surface, reach.cells(), palette.get(Ink.ACCENT_WASH, 0.5), palette.get(Ink.ACCENT, 0.3));
      double radius = reach.cullDistance() * camera.scale();
      if (radius > 0 && radius < 1e5) {
        surface.g().setStroke(palette.get(Ink.ACCENT, 0.75));
        surface.g().setLineWidth(1.5);
        ring(surface.g(), camera.x(reach.x()), camera.y(reach.y()), radius);
      }
    }
    Set<Area> shaded = new HashSet<>();
    for (MapSnapshot.Viewer mapViewer : surface.snapshot().eyes()) {
      Color colour = palette.team(mapViewer.colour());
      boolean chosen = mapViewer.client().equals(picked.client());
      if (mapViewer.cell() != null && (shaded.add(mapViewer.cell()) || chosen)) {
        GridPainter.shade(
            surface, mapViewer.cell(), colour.deriveColor(0, 1, 1, 0.07), chosen ? colour : null);
      }
    }
  }

  private static void ties(MapLayer.Surface surface) {
    GraphicsContext g = surface.g();
    MapCamera camera = surface.camera();
    List<MapSnapshot.PresenceLine> ties = surface.snapshot().ties();
    boolean many = ties.size() > 40;
    g.setLineWidth(many ? 1 : 1.5);
    // More lines would merge into a disc, so an even sample is drawn.
    for (int i = 0; i < ties.size(); i += 1 + ties.size() / MAX_TIES) {
      MapSnapshot.PresenceLine tie = ties.get(i);
      boolean live = tie.presence() == Presence.HAS;
      g.setStroke(
          surface
              .palette()
              .team(tie.mapViewer().colour())
              .deriveColor(0, 1, 1, many ? (live ? 0.25 : 0.1) : 0.55));
      g.setLineDashes(live || many ? new double[0] : new double[] {3, 5});
      g.strokeLine(
          camera.x(tie.mapViewer().x()),
          camera.y(tie.mapViewer().y()),
          camera.x(tie.x()),
          camera.y(tie.y()));
    }
    g.setLineDashes((double[]) null);
  }
}
