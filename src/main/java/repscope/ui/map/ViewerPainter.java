package repscope.ui.map;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Presence;
import repscope.model.value.Area;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.map.MapSnapshot.Viewer;

/**
 * Draws who sees what: the viewers and their cells, the selected actor's cull range, and the lines
 * between them.
 */
final class ViewerPainter extends SurfacePainter {
  /** In ems. In a crowd, {@link PointCloud} draws the viewers. */
  static final double CROWD_RADIUS = 0.36;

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
    label(viewer.client(), viewer.x(), viewer.y(), colour);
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
    Viewer chosen = null;
    for (Viewer viewer : snapshot.eyes()) {
      if (!crowded && sees(viewer, 20)) {
        Color colour = faded(palette.team(viewer.colour()), 0.2);
        pen.disc(colour, camera.x(viewer.x()), camera.y(viewer.y()), radius);
      }
      chosen = isSelected(viewer) ? viewer : chosen;
    }
    if (chosen != null && sees(chosen, 20)) {
      double x = Math.floor(camera.x(chosen.x())) + 0.5;
      double y = Math.floor(camera.y(chosen.y())) + 0.5;
      Color colour = crowded ? palette.get(Ink.TEXT) : palette.team(chosen.colour());
      pen.ring(colour, 1.5, x, y, radius + (crowded ? 0.5 : 2));
    }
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
    Set<Area> shaded = new HashSet<>();
    for (Viewer viewer : snapshot.eyes()) {
      Color colour = palette.team(viewer.colour());
      if (viewer.cell() != null && (shaded.add(viewer.cell()) || isSelected(viewer))) {
        grid.shade(viewer.cell(), faded(colour, 0.07), isSelected(viewer) ? colour : null);
      }
    }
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
