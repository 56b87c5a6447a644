package repscope.ui.map;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Presence;
import repscope.model.value.Area;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.map.MapSnapshot.Viewer;

/**
 * Draws who sees what: the viewers with their cones and cells, the selected actor's range, and the
 * lines between them.
 */
final class ViewerPainter extends SurfacePainter {
  /** In ems. In a crowd, {@link PointCloud} draws the viewers. */
  static final double CROWD_RADIUS = 0.36;

  /** In ems. A viewer sees to any distance, so the cone shows only a direction. */
  private static final double CONE_LENGTH = 2.6;

  /** The angle inside which the legacy rank and spatial frequency favour an actor. */
  private static final double CONE_DEGREES = 90;

  private static final int MAX_TIES = 400;

  /** In a crowd, viewers are named only while this few are in view. */
  private static final int MAX_NAMED = 12;

  private final @Nullable String selected;

  ViewerPainter(MapLayer.Surface surface, @Nullable String selected) {
    super(surface);
    this.selected = selected;
  }

  void paint(boolean crowded) {
    cellsAndReach();
    if (!crowded) {
      held();
      work();
    }
    ties();
    viewers(crowded);
  }

  void names() {
    snapshot.eyes().forEach(viewer -> name(viewer, palette.team(viewer.colour())));
  }

  /** Names the selected viewer, and the others if they are few. */
  void namesInCrowd() {
    List<Viewer> seen = snapshot.eyes().stream().filter(viewer -> sees(viewer, 0)).toList();
    Color ink = palette.get(Ink.TEXT);
    seen.stream().filter(this::isSelected).forEach(viewer -> name(viewer, ink));
    if (seen.size() <= MAX_NAMED) {
      seen.stream().filter(viewer -> !isSelected(viewer)).forEach(viewer -> name(viewer, ink));
    }
  }

  private void name(Viewer viewer, Color colour) {
    label(viewer.label(), viewer.x(), viewer.y(), colour);
  }

  private boolean sees(Viewer viewer, double margin) {
    return camera.sees(camera.x(viewer.x()), camera.y(viewer.y()), margin);
  }

  private boolean isSelected(Viewer viewer) {
    return viewer.client().equals(selected);
  }

  /** The client whose viewer is nearest to the pixel, within the radius, or null. */
  static @Nullable String at(
      MapSnapshot snapshot, MapCamera camera, double x, double y, double radius) {
    String nearest = null;
    double best = radius;
    for (Viewer viewer : snapshot.eyes()) {
      double distance = Math.hypot(camera.x(viewer.x()) - x, camera.y(viewer.y()) - y);
      if (distance < best) {
        best = distance;
        nearest = viewer.client();
      }
    }
    return nearest;
  }

  /** Puts a patch of the client's colour under each actor that it has. */
  private void held() {
    ActorMarkers held = snapshot.held();
    double radius = Math.rint(palette.em() * 0.5);
    for (int i = 0; i < held.size(); i++) {
      double x = camera.x(held.x(i));
      double y = camera.y(held.y(i));
      if (camera.sees(x, y, radius)) {
        double opacity = held.mark(i) == ActorMarkers.State.STALE ? 0.12 : 0.35;
        pen.disc(faded(palette.team(held.colour(i)), opacity), x, y, radius);
      }
    }
  }

  private void viewers(boolean crowded) {
    double radius = palette.em() * (crowded ? CROWD_RADIUS : 0.9);
    for (Viewer viewer : snapshot.eyes()) {
      if (!sees(viewer, 40)) {
        continue;
      }
      double x = camera.x(viewer.x());
      double y = camera.y(viewer.y());
      Color team = palette.team(viewer.colour());
      if (viewer.yaw() != null && (!crowded || isSelected(viewer))) {
        cone(x, y, viewer.yaw(), team);
      }
      if (!crowded) {
        pen.disc(faded(team, 0.2), x, y, radius);
      }
      if (isSelected(viewer)) {
        pen.ring(
            crowded ? palette.get(Ink.TEXT) : team,
            1.5,
            Math.floor(x) + 0.5,
            Math.floor(y) + 0.5,
            radius + (crowded ? 0.5 : 2));
      }
    }
  }

  private void cone(double x, double y, double yaw, Color colour) {
    double r = palette.em() * CONE_LENGTH;
    // A canvas measures angles toward -Y.
    double start = -yaw - CONE_DEGREES / 2;
    g.setFill(faded(colour, 0.13));
    g.fillArc(x - r, y - r, 2 * r, 2 * r, start, CONE_DEGREES, ArcType.ROUND);
    g.setStroke(faded(colour, 0.4));
    g.setLineWidth(1);
    g.strokeArc(x - r, y - r, 2 * r, 2 * r, start, CONE_DEGREES, ArcType.OPEN);
  }

  private void cellsAndReach() {
    GridPainter grid = new GridPainter(surface);
    MapSnapshot.CullRange reach = snapshot.reach();
    if (reach != null) {
      grid.shade(reach.cells(), palette.get(Ink.ACCENT_WASH, 0.5), palette.get(Ink.ACCENT, 0.3));
      double radius = reach.cullDistance() * camera.scale();
      if (radius > 0 && radius < 1e5) {
        Color colour = palette.get(Ink.ACCENT, 0.75);
        pen.ring(colour, 1.5, camera.x(reach.x()), camera.y(reach.y()), radius);
      }
    }
    MapSnapshot.DestructionRange ghost = snapshot.ghost();
    if (ghost != null && ghost.distance() * camera.scale() < 1e5) {
      g.setLineDashes(7, 5);
      pen.ring(
          palette.get(Ink.DANGER, 0.75),
          1.5,
          camera.x(ghost.x()),
          camera.y(ghost.y()),
          ghost.distance() * camera.scale());
      g.setLineDashes((double[]) null);
    }
    Set<Area> shaded = new HashSet<>();
    for (Viewer viewer : snapshot.eyes()) {
      Color colour = palette.team(viewer.colour());
      if (viewer.cell() != null && (shaded.add(viewer.cell()) || isSelected(viewer))) {
        grid.shade(viewer.cell(), faded(colour, 0.07), isSelected(viewer) ? colour : null);
      }
    }
  }

  /** Draws the lines of the server's work. In a crowd, {@link PointCloud} does that. */
  private void work() {
    MapDetails.Work work = snapshot.details().work();
    if (work == null) {
      return;
    }
    double x = camera.x(work.from().x());
    double y = camera.y(work.from().y());
    boolean many = work.size() > 40;
    g.setStroke(palette.get(workInk(work), many ? 0.3 : 0.85));
    g.setLineWidth(many ? 1 : 1.5);
    for (int i = 0; i < work.size(); i++) {
      double toX = camera.x(work.ends()[2 * i]);
      double toY = camera.y(work.ends()[2 * i + 1]);
      // Every actor in view has its line. Those that leave the view are only a hint, and long lines
      // are slow.
      if (camera.sees(toX, toY, 8) || i % (8 * work.stride() - 7) == 0) {
        g.strokeLine(x, y, toX, toY);
      }
    }
  }

  static Ink workInk(MapDetails.Work work) {
    return work.checked() ? Ink.STALE : Ink.HAS;
  }

  private void ties() {
    List<MapSnapshot.PresenceLine> ties = snapshot.ties();
    boolean many = ties.size() > 40;
    g.setLineWidth(many ? 1 : 1.5);
    // More lines would merge into a disc, so an even sample is drawn.
    for (int i = 0; i < ties.size(); i += 1 + ties.size() / MAX_TIES) {
      MapSnapshot.PresenceLine tie = ties.get(i);
      boolean live = tie.presence() == Presence.HAS;
      Viewer from = tie.viewer();
      g.setStroke(faded(palette.team(from.colour()), many ? (live ? 0.25 : 0.1) : 0.55));
      g.setLineDashes(live || many ? new double[0] : new double[] {3, 5});
      g.strokeLine(camera.x(from.x()), camera.y(from.y()), camera.x(tie.x()), camera.y(tie.y()));
    }
    g.setLineDashes((double[]) null);
  }
}
