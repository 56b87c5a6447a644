package repscope.ui.panels.servermap;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.util.Duration;
import repscope.model.value.Vec;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Pen;
import repscope.ui.controls.UiText;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapLayer;
import repscope.ui.map.MapView;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Session;
import repscope.ui.shell.Workbench;

/** Moves sends and RPCs across the server's map, while the run is slow or paused. */
final class FlightLayer implements MapLayer {
  /** The fastest speed at which the eye can follow a message. */
  private static final double MAX_SPEED = 0.25;

  /**
   * A paused run rests this far into its tick, so that a message that takes no time can be seen.
   */
  private static final double REST = 0.7;

  private static final Duration STEP = Duration.millis(450);

  /** Where on its way a lost message ends, and where a dropped RPC is marked. */
  private static final double LOST_AT = 0.5;

  private static final double DROPPED_AT = 0.3;

  private final Session session;

  /** How much of the current tick has been played, from 0 to 1. */
  private final DoubleProperty phase = new SimpleDoubleProperty(REST);

  private final Timeline clock = new Timeline();
  private volatile boolean wanted;
  private InFlight shown = InFlight.NONE;

  FlightLayer(Workbench workbench, MapView view, BooleanProperty on) {
    session = workbench.session();
    FrameQuery<InFlight> query =
        workbench.query(
            view,
            frame -> wanted ? InFlight.read(frame, workbench.selection().get()) : InFlight.NONE,
            next -> {
              show(next);
              view.repaint();
            });
    Runnable decide =
        () -> {
          wanted =
              on.get()
                  && (!session.runningProperty().get()
                      || session.speedProperty().get() <= MAX_SPEED);
          query.refresh();
        };
    List.of(on, session.runningProperty(), session.speedProperty())
        .forEach(input -> input.subscribe(decide));
    decide.run();
    phase.subscribe(view::repaint);
    workbench.onClose(clock::stop);
  }

  private void show(InFlight next) {
    boolean advanced = next.tick() == shown.tick() + 1;
    boolean same = next.tick() == shown.tick();
    shown = next;
    if (same) {
      return;
    }
    clock.stop();
    boolean running = session.runningProperty().get();
    if (next.messages().isEmpty() || !(advanced || running)) {
      phase.set(REST);
      return;
    }
    Duration length =
        running
            ? Duration.seconds(
                1 / (session.sceneProperty().get().tickRate() * session.speedProperty().get()))
            : STEP;
    phase.set(0);
    clock.getKeyFrames().setAll(new KeyFrame(length, new KeyValue(phase, running ? 1 : REST)));
    clock.playFromStart();
  }

  @Override
  public void paint(Surface surface) {
    if (surface.client() != null || surface.snapshot().details().work() != null) {
      return;
    }
    Set<String> captioned = new HashSet<>();
    for (InFlight.Message message : shown.messages()) {
      paint(surface, message, captioned);
    }
  }

  private void paint(Surface surface, InFlight.Message message, Set<String> captioned) {
    MapCamera camera = surface.camera();
    Palette palette = surface.palette();
    double em = palette.em();
    Point2D to = new Point2D(camera.x(message.to().x()), camera.y(message.to().y()));
    Vec start = message.from();
    Point2D from = start == null ? to : new Point2D(camera.x(start.x()), camera.y(start.y()));
    // The viewer's own pawn, or an actor with no location, has no way to go. It gets a short one.
    if (from.distance(to) < em) {
      from = to.add(-2.8 * em, 2.8 * em);
    }
    double progress = message.progress(shown.tick() + phase.get());
    double limit =
        switch (message.end()) {
          case ARRIVES -> 1;
          case LOST -> LOST_AT;
          case DROPPED -> DROPPED_AT;
        };
    Point2D at = from.interpolate(to, Math.min(progress, limit));
    double x = at.getX();
    double y = at.getY();
    if (!camera.sees(x, y, em)) {
      return;
    }
    GraphicsContext g = surface.g();
    Pen pen = surface.pen();
    String rpc = message.rpc();
    Color colour = palette.team(message.colour());
    boolean failed = progress >= limit && message.end() != InFlight.End.ARRIVES;
    if (failed || rpc != null) {
      // The rest of the way shows which client the message is for.
      g.setStroke(colour);
      g.setLineWidth(1);
      g.setLineDashes(2, 4);
      g.strokeLine(x, y, to.getX(), to.getY());
      g.setLineDashes((double[]) null);
    }
    if (failed) {
      g.setLineWidth(2);
      pen.cross(Palette.Ink.DANGER, x, y, em * (rpc == null ? 0.28 : 0.4));
      String caption = (rpc == null ? "" : rpc + " ") + UiText.of(message.end());
      boolean fresh = captioned.add(message.client() + caption);
      // RPCs come first, and "Ring lost" needs no "lost" beside it.
      captioned.add(message.client() + UiText.of(message.end()));
      if (fresh) {
        surface.labels().beside(caption, x, y, em * 0.7, palette.get(Palette.Ink.DANGER));
      }
    } else if (rpc != null) {
      double r = em * 0.42;
      // An envelope, which no class has as its shape.
      pen.box(palette.get(Palette.Ink.SURFACE), x - 1.4 * r, y - r, 2.8 * r, 2 * r);
      g.setStroke(colour);
      g.setLineWidth(1.5);
      g.strokeRect(x - 1.4 * r, y - r, 2.8 * r, 2 * r);
      g.strokePolyline(
          new double[] {x - 1.4 * r, x, x + 1.4 * r}, new double[] {y - r, y + 0.2 * r, y - r}, 3);
      surface.labels().beside(progress >= 1 ? rpc + " arrived" : rpc, x, y, em * 1.1, colour);
    } else {
      Point2D along = to.subtract(from).normalize().multiply(em * 0.3);
      double dx = along.getX();
      double dy = along.getY();
      g.setStroke(colour);
      g.setLineWidth(2);
      g.strokePolyline(
          new double[] {x - dx - dy, x, x - dx + dy},
          new double[] {y - dy + dx, y, y - dy - dx},
          3);
    }
  }
}
