package repscope.ui.panels.timeline;

import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import repscope.analysis.lanes.Lane;
import repscope.analysis.lanes.LaneChangeFinder;
import repscope.frame.ReplayProgress;
import repscope.model.format.FormatLimits;
import repscope.ui.controls.Controls;
import repscope.ui.controls.UiText;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.Session;
import repscope.ui.session.TickRange;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** Moves through a take by steps, jumps and the loop, and shows the position in the status line. */
final class TimelineNavigator {
  private final Workbench workbench;
  private final Session session;
  private final BooleanProperty looping = new SimpleBooleanProperty();
  private final ObjectProperty<TimeWindow> window =
      new SimpleObjectProperty<>(TimeWindow.first(30));
  private final LatestTask search;

  TimelineNavigator(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    search = workbench.tasks().latest();

    workbench
        .layout()
        .addToolbar(
            310,
            Controls.iconButton(
                "step-back", Feather.SKIP_BACK, "Step back one tick (,)", session::stepBack));
    Menus menus = workbench.menus();
    menus.add(Menus.Name.RUN, 111, "Step back", "Comma", session::stepBack);
    menus.add(Menus.Name.TIMELINE, 300, "Previous change", "Shift+Comma", () -> jump(false));
    menus.add(Menus.Name.TIMELINE, 301, "Next change", "Shift+Period", () -> jump(true));
    menus.add(Menus.Name.TIMELINE, 310, "Go to the start", "Shortcut+Home", () -> session.seek(0));
    menus.add(
        Menus.Name.TIMELINE,
        311,
        "Go to the end",
        "Shortcut+End",
        () -> session.seek(session.position().source().end()));
    menus.add(Menus.Name.TIMELINE, 312, "Go to tick…", "Shortcut+G", this::askForTick);
    menus.addSwitch(Menus.Name.TIMELINE, 320, "Loop", "Shortcut+L", looping);
    menus.add(
        Menus.Name.TIMELINE,
        321,
        "Loop from here",
        "Shortcut+Open Bracket",
        () -> setLoopEdge(true));
    menus.add(
        Menus.Name.TIMELINE,
        322,
        "Loop to here",
        "Shortcut+Close Bracket",
        () -> setLoopEdge(false));
    session.loopProperty().addListener((p, was, range) -> looping.set(range != null));
    looping.addListener(
        (p, was, on) -> {
          if (on != (session.loopProperty().get() != null)) {
            session.loopProperty().set(on ? around(session.position()) : null);
          }
        });
    menus.add(Menus.Name.VIEW, 320, "Show fewer ticks in the timeline", null, () -> zoom(0.5));
    menus.add(Menus.Name.VIEW, 321, "Show more ticks in the timeline", null, () -> zoom(2));
    session.onLoad(scene -> window.set(TimeWindow.first(scene.tickRate())));
    session
        .positionProperty()
        .addListener(
            (p, was, now) -> {
              if (was == null || was.target() != now.target()) {
                window.set(window.get().showing(now.target()));
              }
            });
    installStatus();
  }

  /** The ticks that the lanes show. It follows the current tick before the panel is built too. */
  ObjectProperty<TimeWindow> window() {
    return window;
  }

  void zoom(double factor) {
    zoom(factor, session.position().target());
  }

  void zoom(double factor, int tick) {
    window.set(window.get().zoomed(factor, tick, session.position().source().end()));
  }

  BooleanProperty looping() {
    return looping;
  }

  /** Goes to the nearest tick in which the selection changes. */
  void jump(boolean forward) {
    session.runningProperty().set(false);
    search.cancel();
    Lane lane = new Lane(workbench.selection().client(), workbench.selection().actor());
    session.ask(
        ActiveRun::position,
        from ->
            search.run(
                "Looking for a change",
                task -> {
                  ReplayProgress progress =
                      tick ->
                          task.progress(
                              Math.abs(tick - from.target())
                                  / (1.0
                                      + (forward
                                          ? from.source().end() - from.target()
                                          : from.target())));
                  return forward
                      ? LaneChangeFinder.next(from.source(), lane, from.target(), progress)
                      : LaneChangeFinder.previous(from.source(), lane, from.target(), progress);
                },
                found -> {
                  if (found == LaneChangeFinder.NONE) {
                    workbench
                        .notices()
                        .info(
                            "There is no "
                                + (forward ? "later " : "earlier ")
                                + describe(lane)
                                + " in this take.");
                  } else if (session.position().source().isOfSameRun(from.source())) {
                    session.seek(found);
                  }
                }));
  }

  /**
   * The status line's text for the position. It is empty while the run is live and has one take.
   */
  static String status(TimelinePosition position) {
    int end = position.source().end();
    String name = position.takeName() == null ? "" : position.takeName() + ": ";
    if (position.isSeeking()) {
      return "Going to tick " + Names.figure(position.target()) + "…";
    }
    if (position.ended()) {
      return name + "The replay ends here. Run to go on live.";
    }
    if (position.tick() < end) {
      return name
          + "Replay, "
          + UiText.count((long) end - position.tick(), "tick")
          + " from the end";
    }
    return name.isEmpty() ? "" : name + "Live";
  }

  private void installStatus() {
    Label label = Controls.label("", "replay-status");
    label.setId("replay-status");
    Button stop = Controls.iconButton("stop-seeking", Feather.X, "Stop here", session::stopSeeking);
    HBox item = new HBox(label, stop);
    item.getStyleClass().add("task");
    item.setMinWidth(HBox.USE_PREF_SIZE);
    Controls.show(item, false);
    session
        .positionProperty()
        .addListener(
            (p, was, position) -> {
              label.setText(status(position));
              Controls.show(stop, position.isSeeking());
              Controls.show(item, !label.getText().isEmpty());
            });
    workbench.layout().addStatus(50, item);
  }

  private void askForTick() {
    TextField field = Controls.named(new TextField(), "Tick");
    field.setId("go-to-tick");
    field.setPromptText("0 to " + session.position().source().end() + ", or later to run ahead");
    field.setPrefColumnCount(22);
    workbench
        .dialogs()
        .form(
            "Go to tick",
            "Go",
            field,
            () -> {
              String digits = field.getText().strip().replaceAll("[, _](?=\\d{3})", "");
              if (!digits.matches("\\d{1,9}") || Integer.parseInt(digits) > FormatLimits.TICKS) {
                return "Give a whole number from 0 to " + Names.figure(FormatLimits.TICKS) + ".";
              }
              session.seek(Integer.parseInt(digits));
              return null;
            });
  }

  private void setLoopEdge(boolean start) {
    TimelinePosition position = session.position();
    int tick = position.target();
    TickRange old =
        Objects.requireNonNullElse(
            session.loopProperty().get(), new TickRange(0, position.source().end()));
    session
        .loopProperty()
        .set(
            start
                ? TickRange.between(
                    tick,
                    old.to() > tick
                        ? old.to()
                        : Math.max(
                            position.source().end(), tick + position.source().scene().tickRate()))
                : TickRange.between(old.from() < tick ? old.from() : 0, tick));
  }

  /** Two seconds before and after the current tick, within the take. */
  private static TickRange around(TimelinePosition position) {
    int reach = 2 * position.source().scene().tickRate();
    return TickRange.between(
        position.target() - reach,
        Math.max(reach, Math.min(position.source().end(), position.target() + reach)));
  }

  private static String describe(Lane lane) {
    if (lane.isPair()) {
      return "change of " + lane.actor() + " for " + lane.client();
    }
    String name = lane.actor() != null ? lane.actor() : lane.client();
    return name == null ? "command" : "change of " + name;
  }
}
