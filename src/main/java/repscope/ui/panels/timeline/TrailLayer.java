package repscope.ui.panels.timeline;

import static repscope.ui.shell.Menus.Name.VIEW;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameSource;
import repscope.frame.ReplayProgress;
import repscope.model.value.Vec;
import repscope.ui.map.ActorMarkers;
import repscope.ui.map.MapLayer;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;
import repscope.ui.session.TickRange;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/** Draws where actors have been on the server's map, and lets it follow the selected one. */
final class TrailLayer implements MapLayer {
  private static final int SECONDS = 4;

  /** A trail is drawn in this many parts, each fainter than the next. */
  private static final int PARTS = 4;

  private final Workbench workbench;
  private final Session session;
  private final PerRunCache<PositionHistory> positions = new PerRunCache<>(PositionHistory::new);
  private final BackgroundTasks.JobQueue replays;
  private volatile boolean shown;

  TrailLayer(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    replays = workbench.tasks().queue("The trails could not be computed.");

    BooleanProperty wanted = workbench.settings().flag("trails", false);
    workbench.menus().addSwitch(VIEW, 300, "Trails", "Shortcut+Shift+T", wanted);
    shown = wanted.get();
    wanted.addListener(
        (p, was, now) -> {
          shown = now;
          complete();
          workbench.maps().repaint();
        });
    session.watch(
        run -> {
          if (shown) {
            note(run.source(), run.frame());
          }
        });
    session.onPosition(position -> complete());
    workbench.maps().addLayer(this);

    installFollowing();
  }

  private void installFollowing() {
    BooleanProperty following = new SimpleBooleanProperty();
    ObservableValue<Selection.Picked> picked = workbench.selection().pickedProperty();
    Property<@Nullable String> followed = workbench.maps().followProperty();
    Menus menus = workbench.menus();
    MenuItem item =
        menus.addSwitch(VIEW, 310, "Follow the selected actor", "Shortcut+Shift+F", following);
    item.disableProperty().bind(picked.map(now -> now.actor() == null));
    following.addListener((p, was, on) -> followed.setValue(on ? picked.getValue().actor() : null));
    followed.addListener((p, was, now) -> following.set(now != null));
    picked.addListener(
        (p, was, now) -> {
          if (following.get()) {
            followed.setValue(now.actor());
          }
        });
    session.onLoad(scene -> following.set(false));
  }

  @Override
  public void paint(Surface surface) {
    TimelinePosition position = session.positionProperty().get();
    if (!shown || position == null || surface.client() != null) {
      return;
    }
    List<Map<String, Vec>> ticks =
        positions.of(position.source()).places(position.source().history(), behind(position));
    Map<String, Vec> now = ticks.isEmpty() ? Map.of() : ticks.get(ticks.size() - 1);
    ActorMarkers markers = surface.snapshot().markers();
    GraphicsContext g = surface.g();
    g.save();
    g.setLineWidth(2);
    for (int i = 0; i < markers.size(); i++) {
      if (markers.hasPlace(i) && now.containsKey(markers.name(i))) {
        g.setStroke(surface.palette().team(markers.colour(i)));
        paintTrail(surface, markers.name(i), ticks);
      }
    }
    g.restore();
  }

  private static void paintTrail(Surface surface, String actor, List<Map<String, Vec>> ticks) {
    GraphicsContext g = surface.g();
    int last = ticks.size() - 1;
    for (int part = 0; part < PARTS; part++) {
      int end = last * (part + 1) / PARTS;
      Vec drawn = null;
      g.beginPath();
      for (int i = last * part / PARTS; i <= end; i++) {
        Vec at = ticks.get(i).get(actor);
        if (at != null && drawn == null) {
          g.moveTo(surface.camera().x(at.x()), surface.camera().y(at.y()));
          drawn = at;
        } else if (at != null
            && drawn != null
            && at.distance(drawn) * surface.camera().scale() > (i == end ? 0 : 3)) {
          g.lineTo(surface.camera().x(at.x()), surface.camera().y(at.y()));
          drawn = at;
        }
      }
      g.setGlobalAlpha(0.7 * (part + 1) / PARTS);
      g.stroke();
    }
  }

  /** After a seek the ticks before the current one are not known, so they are replayed. */
  private void complete() {
    TimelinePosition position = session.positionProperty().get();
    if (!shown || position == null || position.isSeeking()) {
      return;
    }
    FrameSource source = position.source();
    TickRange range = behind(position);
    BooleanSupplier known =
        () -> positions.of(source).knows(source, range, workbench.selection().actor());
    if (!known.getAsBoolean()) {
      replays.submit(
          () -> {
            if (!known.getAsBoolean()) {
              source.visit(
                  range.from(), range.to(), ReplayProgress.NONE, frame -> note(source, frame));
            }
            Platform.runLater(workbench.maps()::repaint);
          });
    }
  }

  private void note(FrameSource source, Frame frame) {
    String selected = workbench.selection().actor();
    positions.of(source).note(source.history(), frame, selected, 4 * length(source));
  }

  private static TickRange behind(TimelinePosition position) {
    return new TickRange(
        Math.max(position.source().start(), position.tick() - length(position.source())),
        position.tick());
  }

  private static int length(FrameSource source) {
    return Math.min(240, SECONDS * source.scene().tickRate());
  }
}
