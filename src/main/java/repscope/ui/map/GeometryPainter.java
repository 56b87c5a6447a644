package repscope.ui.map;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.shape.FillRule;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Area;
import repscope.model.value.Vec;
import repscope.model.world.LevelGeometry;
import repscope.model.world.Wall;
import repscope.model.world.Zone;
import repscope.ui.controls.Palette.Ink;

/** Draws the scene's zones and walls, and the fog over what the selected client cannot see. */
final class GeometryPainter extends SurfacePainter {
  private static final int MAX_NAMED_ZONES = 60;
  private final LevelGeometry geometry = snapshot.geometry();

  GeometryPainter(MapLayer.Surface surface) {
    super(surface);
  }

  void paint() {
    geometry.zones().forEach(this::zone);
    List<MapSnapshot.Viewer> eyes =
        snapshot.eyes().stream().filter(eye -> eye.client().equals(snapshot.fogFor())).toList();
    if (!eyes.isEmpty()) {
      fog(eyes);
    }
    g.setStroke(palette.get(Ink.TEXT, 0.85));
    g.setLineWidth(surface.client() == null ? 3 : 2);
    for (Wall wall : geometry.walls()) {
      g.strokeLine(
          camera.x(wall.from().x()),
          camera.y(wall.from().y()),
          camera.x(wall.to().x()),
          camera.y(wall.to().y()));
    }
  }

  /** Writes each zone's name in the top left corner of its visible part, if it fits. */
  void names() {
    geometry.zones().stream()
        .limit(MAX_NAMED_ZONES)
        .forEach(
            zone -> {
              Rectangle2D box = visiblePart(zone.area());
              if (box != null
                  && box.getWidth() > palette.width(zone.name()) + 8
                  && box.getHeight() > 2 * palette.em()) {
                labels.at(
                    zone.name(),
                    Math.max(0, box.getMinX()) + 5,
                    Math.max(0, box.getMinY()) + 4,
                    palette.get(Ink.DORMANT));
              }
            });
  }

  private void zone(Zone zone) {
    Rectangle2D box = visiblePart(zone.area());
    if (box != null) {
      pen.box(
          palette.get(Ink.DORMANT, 0.07),
          box.getMinX(),
          box.getMinY(),
          box.getWidth(),
          box.getHeight());
      g.setStroke(palette.get(Ink.DORMANT, 0.6));
      g.setLineWidth(1);
      g.strokeRect(box.getMinX() + 0.5, box.getMinY() + 0.5, box.getWidth(), box.getHeight());
    }
  }

  private @Nullable Rectangle2D visiblePart(Area area) {
    double left = Math.rint(Math.max(-2, camera.x(area.minX())));
    double top = Math.rint(Math.max(-2, camera.y(area.minY())));
    double right = Math.rint(Math.min(camera.width() + 2, camera.x(area.maxX())));
    double bottom = Math.rint(Math.min(camera.height() + 2, camera.y(area.maxY())));
    return right < left || bottom < top
        ? null
        : new Rectangle2D(left, top, right - left, bottom - top);
  }

  /** Each further viewer clips the fog to its own shadows, which leaves what none of them sees. */
  private void fog(List<MapSnapshot.Viewer> eyes) {
    g.save();
    g.setFillRule(FillRule.NON_ZERO);
    for (MapSnapshot.Viewer eye : eyes.subList(1, eyes.size())) {
      traceShadows(eye);
      g.clip();
    }
    traceShadows(eyes.get(0));
    g.setFill(palette.get(Ink.MUTED, 0.24));
    g.fill();
    g.beginPath();
    g.restore();
  }

  private void traceShadows(MapSnapshot.Viewer viewer) {
    Vec eye = new Vec(viewer.x(), viewer.y(), 0);
    double reach =
        (Math.hypot(camera.x(eye.x()), camera.y(eye.y()))
                + Math.hypot(camera.width(), camera.height()))
            / camera.scale();
    g.beginPath();
    for (Wall wall : geometry.walls()) {
      List<Vec> corners = wall.shadow(eye, reach);
      if (!corners.isEmpty()) {
        g.moveTo(camera.x(corners.get(0).x()), camera.y(corners.get(0).y()));
        corners
            .subList(1, corners.size())
            .forEach(corner -> g.lineTo(camera.x(corner.x()), camera.y(corner.y())));
        g.closePath();
      }
    }
  }
}
