package repscope.ui.panels.servermap;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import repscope.frame.Frame;
import repscope.frame.ReplicationView;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.FigureText;
import repscope.model.value.Vec;
import repscope.model.world.Player;
import repscope.ui.controls.Palette;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapCapture;
import repscope.ui.map.MapLayer;
import repscope.ui.map.MapView;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.SelectedObjects;
import repscope.ui.session.Selection;
import repscope.ui.shell.Workbench;

/**
 * Draws a ring round each actor, which fills as its accumulator on the selected client's connection
 * does.
 */
final class AccumulatorLayer implements MapLayer {
  /** With more rings in view, they are smaller and have no figures. */
  private static final int MOST_LABELLED = 12;

  private record Ring(Vec at, ReplicationView.Accumulator accumulator) {}

  private volatile boolean wanted;
  private List<Ring> rings = List.of();

  AccumulatorLayer(Workbench workbench, MapView view, BooleanProperty on) {
    FrameQuery<List<Ring>> query =
        workbench.query(
            view,
            frame -> wanted ? read(frame, workbench.selection().get()) : List.of(),
            next -> {
              if (!next.equals(rings)) {
                rings = next;
                view.repaint();
              }
            });
    on.subscribe(
        now -> {
          wanted = now;
          query.refresh();
        });
  }

  private static List<Ring> read(Frame frame, Selection.Picked picked) {
    Player client = SelectedObjects.client(frame, picked);
    ConnectionView connection = client == null ? null : frame.connection(client.name());
    return connection == null
        ? List.of()
        : frame.replication().accumulators(connection).stream()
            .filter(each -> !MapCapture.isPlaceless(frame.world().actor(each.actor()).type()))
            .map(each -> new Ring(frame.world().actor(each.actor()).at(), each))
            .toList();
  }

  @Override
  public void paint(Surface surface) {
    if (surface.client() != null) {
      return;
    }
    MapCamera camera = surface.camera();
    Palette palette = surface.palette();
    GraphicsContext g = surface.g();
    List<Ring> seen =
        rings.stream()
            .filter(ring -> camera.sees(camera.x(ring.at.x()), camera.y(ring.at.y()), palette.em()))
            .toList();
    boolean few = seen.size() <= MOST_LABELLED;
    double r = palette.em() * (few ? 1.15 : 0.45);
    for (Ring ring : seen) {
      double x = camera.x(ring.at.x());
      double y = camera.y(ring.at.y());
      Color ink = palette.get(ring.accumulator.sent() ? Palette.Ink.HAS : Palette.Ink.STALE);
      surface.pen().ring(palette.get(Palette.Ink.MUTED, 0.35), few ? 3 : 1.5, x, y, r);
      g.setStroke(ink);
      g.strokeArc(
          x - r,
          y - r,
          2 * r,
          2 * r,
          90,
          -360 * Math.min(1, ring.accumulator.value()),
          ArcType.OPEN);
      if (few && ring.accumulator.priority() < 1) {
        surface
            .labels()
            .beside(
                "+" + FigureText.number(ring.accumulator.priority()) + " a tick",
                x,
                y,
                r + 4,
                palette.get(Palette.Ink.MUTED));
      }
    }
  }
}
