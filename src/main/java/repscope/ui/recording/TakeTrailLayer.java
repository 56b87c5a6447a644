package repscope.ui.recording;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import repscope.model.value.Vec;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.ReplaySource;
import repscope.sim.replay.Take;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.UiText;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapLayer;
import repscope.ui.session.Session;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/**
 * Draws the {@link TakeTrails} on the server's map: solid for the current take, and dashed for the
 * others.
 */
public final class TakeTrailLayer implements MapLayer {
  /** A larger world is too slow to replay for a picture. */
  private static final int MAX_WORLD_SIZE = 600;

  private final Workbench workbench;
  private final Session session;
  private final BooleanProperty wanted;
  private final BackgroundTasks.JobQueue replays;
  private List<TakeTrails.Trail> trails = List.of();

  /** The takes that were last asked for, the current one first. */
  private List<Take> asked = List.of();

  public TakeTrailLayer(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    replays = workbench.tasks().queue("The trails of the takes could not be computed.");
    wanted = workbench.settings().flag("takeTrails", true);
    workbench.menus().addSwitch(Menus.Name.VIEW, 301, "Trails of takes", null, wanted);
    wanted.subscribe(this::review);
    session.runningProperty().addListener((p, was, now) -> review());
    session.onPosition(position -> review());
    session.onLoad(
        scene -> {
          asked = List.of();
          show(List.of());
          review();
        });
    workbench.maps().addLayer(this);
  }

  /** Takes are replayed only in a pause, because a running take changes in every tick. */
  private void review() {
    TimelinePosition position = session.positionProperty().get();
    List<Take> takes = position == null || !wanted.get() ? List.of() : chosen(position.archive());
    if (same(takes, asked, true)) {
      return;
    }
    if (!same(takes, asked, false)) {
      asked = List.of();
      show(List.of());
    }
    if (position != null
        && !takes.isEmpty()
        && !position.isSeeking()
        && !session.runningProperty().get()) {
      asked = takes;
      session.ask(
          run ->
              run.frame().world().livingCount() <= MAX_WORLD_SIZE
                      && run.source().isOfSameRun(position.source())
                  ? takes.stream().map(take -> run.recording().source(take.number())).toList()
                  : List.<ReplaySource>of(),
          sources -> replay(takes, sources));
    }
  }

  private void replay(List<Take> takes, List<ReplaySource> sources) {
    if (!sources.isEmpty()) {
      replays.submit(
          () -> {
            List<TakeTrails.Trail> found = TakeTrails.of(sources);
            Platform.runLater(
                () -> {
                  if (takes.equals(asked)) {
                    show(found);
                  }
                });
          });
    }
  }

  private void show(List<TakeTrails.Trail> next) {
    if (!next.isEmpty() || !trails.isEmpty()) {
      trails = next;
      workbench.maps().repaint();
    }
  }

  /** The current take and the latest others, or none if the run has one take. */
  private static List<Take> chosen(RecordingData archive) {
    Comparator<Take> order =
        Comparator.comparingInt(
            take -> take.number() == archive.current() ? Integer.MIN_VALUE : -take.number());
    return archive.hasBranches()
        ? archive.takes().stream().sorted(order).limit(TakeTrails.MAX_TAKES).toList()
        : List.of();
  }

  /**
   * Whether both lists have the same takes with the same commands and, if asked, the same lengths.
   */
  private static boolean same(List<Take> these, List<Take> those, boolean withLength) {
    return these.size() == those.size()
        && IntStream.range(0, these.size())
            .allMatch(
                i -> {
                  Take one = these.get(i);
                  Take other = those.get(i);
                  return one.number() == other.number()
                      && one.status() == other.status()
                      && one.history().equals(other.history())
                      && (!withLength || one.end() == other.end());
                });
  }

  @Override
  public void paint(Surface surface) {
    if (surface.client() != null || trails.isEmpty()) {
      return;
    }
    GraphicsContext g = surface.g();
    MapCamera camera = surface.camera();
    Set<Integer> named = new HashSet<>();
    for (TakeTrails.Trail trail : trails) {
      Color colour = surface.palette().get(trail.current() ? Ink.ACCENT : Ink.MUTED);
      g.save();
      g.setStroke(colour);
      g.setLineWidth(2);
      if (!trail.current()) {
        g.setLineDashes(5, 6);
      }
      g.strokePolyline(
          trail.points().stream().mapToDouble(at -> camera.x(at.x())).toArray(),
          trail.points().stream().mapToDouble(at -> camera.y(at.y())).toArray(),
          trail.points().size());
      g.restore();
      if (named.add(trail.take().number())) {
        Vec at = trail.points().get(trail.apart());
        surface
            .labels()
            .beside(
                trail.take().name() + ", " + UiText.of(trail.take().status()),
                camera.x(at.x()),
                camera.y(at.y()),
                8,
                colour);
      }
    }
  }
}
