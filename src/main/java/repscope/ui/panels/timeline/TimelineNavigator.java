package repscope.ui.panels.timeline;

import static repscope.ui.shell.Menus.Name.RUN;
import static repscope.ui.shell.Menus.Name.TIMELINE;
import static repscope.ui.shell.Menus.Name.VIEW;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.analysis.lanes.Lane;
import repscope.analysis.lanes.LaneChangeFinder;
import repscope.frame.FrameSource;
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
import repscope.util.FullWidth;
import repscope.util.Names;

/** Moves through a take by steps, jumps and the loop, and puts the scrubber in the bottom bar. */
final class TimelineNavigator {
  /** The ticks that the lanes show. It follows the current tick even before the panel is built. */
  final ObjectProperty<TimeWindow> window = new SimpleObjectProperty<>(TimeWindow.first(30));

  final BooleanProperty looping = new SimpleBooleanProperty();
  private final Workbench workbench;
  private final Session session;

  private final ObjectProperty<@Nullable TickRange> loop;
  private final LatestTask search;

  TimelineNavigator(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    loop = session.loopProperty();
    search = workbench.tasks().latest();

    Runnable stepBack = () -> session.seekBy(-1);
    Button back =
        Controls.iconButton("step-back", Feather.SKIP_BACK, "Step back one tick (,)", stepBack);
    workbench.layout().addTransport(310, back);
    Menus menus = workbench.menus();
    menus.add(RUN, 111, "Step back", "Comma", stepBack);
    menus.add(TIMELINE, 300, "Previous change", "Shift+Comma", () -> jump(false));
    menus.add(TIMELINE, 301, "Next change", "Shift+Period", () -> jump(true));
    menus.add(TIMELINE, 310, "Go to the start", "Shortcut+Home", () -> session.seek(0));
    menus.add(TIMELINE, 311, "Go to the end", "Shortcut+End", this::goToEnd);
    menus.add(TIMELINE, 312, "Go to tick…", "Shortcut+G", this::askForTick);
    menus.addSwitch(TIMELINE, 320, "Loop", "Shortcut+L", looping);
    menus.add(TIMELINE, 321, "Loop from here", "Shortcut+Open Bracket", this::loopFromHere);
    menus.add(TIMELINE, 322, "Loop to here", "Shortcut+Close Bracket", this::loopToHere);
    loop.addListener((p, was, range) -> looping.set(range != null));
    looping.addListener(
        (p, was, on) -> {
          if (on != (loop.get() != null)) {
            loop.set(on ? around(session.position()) : null);
          }
        });
    menus.add(VIEW, 320, "Show fewer ticks in the timeline", null, () -> zoom(0.5));
    menus.add(VIEW, 321, "Show more ticks in the timeline", null, () -> zoom(2));
    session.onLoad(scene -> window.set(TimeWindow.opening(session.position())));
    ObservableValue<Integer> target = session.positionProperty().map(TimelinePosition::target);
    target.addListener((p, was, now) -> window.set(window.get().showing(now)));
    installScrubber();
  }

  void zoom(double factor) {
    zoom(factor, session.position().target());
  }

  void zoom(double factor, int tick) {
    window.set(window.get().zoomed(factor, tick, end()));
  }

  Lane selectedLane() {
    return new Lane(session.selection().client(), session.selection().actor());
  }

  /** Goes to the nearest tick in which the selection changes. */
  void jump(boolean forward) {
    session.runningProperty().set(false);
    search.cancel();
    Lane lane = selectedLane();
    session.ask(ActiveRun::position, from -> search(lane, from.source(), from.target(), forward));
  }

  private void search(Lane lane, FrameSource source, int from, boolean forward) {
    double ticks = 1.0 + (forward ? source.end() - from : from);
    String none =
        "There is no %s %s in this %s."
            .formatted(
                forward ? "later" : "earlier",
                describe(lane),
                session.simulatedProperty().get() ? "take" : "log");
    search.run(
        "Looking for a change",
        task -> {
          ReplayProgress progress = tick -> task.progress(Math.abs(tick - from) / ticks);
          return forward
              ? LaneChangeFinder.next(source, lane, from, progress)
              : LaneChangeFinder.previous(source, lane, from, progress);
        },
        found -> {
          if (found == LaneChangeFinder.NONE) {
            workbench.notices().info(none);
          } else if (session.position().source().isOfSameRun(source)) {
            session.seek(found);
          }
        });
  }

  /** The text under the scrubber. It is empty while the run is live and has one take. */
  static String status(TimelinePosition position) {
    int end = position.source().end();
    String name = position.takeName() == null ? "" : position.takeName() + ": ";
    if (position.isSeeking()) {
      return "Going to tick " + Names.figure(position.target()) + "…";
    }
    if (!position.isSimulated()) {
      return "Frames " + Names.figure(position.source().start()) + " to " + Names.figure(end);
    }
    if (position.ended()) {
      return name + "The replay ends here. Run to continue live.";
    }
    if (position.tick() < end) {
      String ticks = UiText.count((long) end - position.tick(), "tick");
      return name + "Replay, " + ticks + " from the end";
    }
    return name.isEmpty() ? "" : name + "Live";
  }

  private void installScrubber() {
    Label label = Controls.label("", "replay-status");
    label.setId("replay-status");
    Button stop = Controls.iconButton("stop-seeking", Feather.X, "Stop here", session::stopSeeking);
    HBox item = new HBox(label, stop);
    item.setAlignment(Pos.BOTTOM_RIGHT);
    item.setFillHeight(false);
    item.setPickOnBounds(false);
    label.setMouseTransparent(true);
    Controls.show(item, false);
    session.onPosition(
        position -> {
          label.setText(status(position));
          Controls.show(stop, position.isSeeking());
          Controls.show(item, !label.getText().isEmpty());
        });
    // The text lies under the line, so that the line keeps its width when the text changes.
    StackPane bar = new StackPane(new Scrubber(workbench.palette(), session), item);
    bar.getStyleClass().add("scrubber-bar");
    HBox.setHgrow(bar, Priority.ALWAYS);
    workbench.addStylesheet("scrubber");
    workbench.layout().addTransport(400, bar);
    workbench.regions().register("scrubber", "Scrubber", bar);
  }

  /** At the end of a followed log, the window goes on with each new frame. */
  private void goToEnd() {
    session.seekBy(Integer.MAX_VALUE);
    if (session.followingProperty().get() && !session.simulatedProperty().get()) {
      session.catchUp();
    }
  }

  private void askForTick() {
    TextField field = Controls.named(new TextField(), "Tick");
    field.setId("go-to-tick");
    field.setPromptText(
        session.position().source().start()
            + " to "
            + end()
            + (session.simulatedProperty().get() ? ", or later to run ahead" : ""));
    field.setPrefColumnCount(22);
    workbench.dialogs().form("Go to tick", "Go", field, () -> goTo(field.getText()));
  }

  /** Returns what is wrong with the text, or null. */
  private @Nullable String goTo(String text) {
    String digits = FullWidth.narrow(text).strip().replaceAll("[, _](?=\\d{3})", "");
    int first = session.position().source().start();
    int last = session.simulatedProperty().get() ? FormatLimits.TICKS : end();
    if (!digits.matches("\\d{1,10}")
        || Long.parseLong(digits) < first
        || Long.parseLong(digits) > last) {
      return "Give a whole number from " + Names.figure(first) + " to " + Names.figure(last) + ".";
    }
    session.seek(Integer.parseInt(digits));
    return null;
  }

  private void loopFromHere() {
    int tick = session.position().target();
    int to = loop.get() == null ? end() : loop.get().to();
    int secondLater = tick + session.position().source().scene().tickRate();
    loop.set(TickRange.between(tick, to > tick ? to : Math.max(end(), secondLater)));
  }

  private void loopToHere() {
    int tick = session.position().target();
    int start = session.position().source().start();
    int from = loop.get() == null ? start : loop.get().from();
    loop.set(TickRange.between(from < tick ? from : start, tick));
  }

  private int end() {
    return session.position().source().end();
  }

  /** Two seconds before and after the current tick, within the take. */
  private static TickRange around(TimelinePosition position) {
    int reach = 2 * position.source().scene().tickRate();
    int to = Math.min(position.source().end(), position.target() + reach);
    return TickRange.between(
        Math.max(position.source().start(), position.target() - reach),
        position.isSimulated() ? Math.max(reach, to) : to);
  }

  private static String describe(Lane lane) {
    if (lane.isPair()) {
      return "change of " + lane.actor() + " for " + lane.client();
    }
    String name = lane.actor() != null ? lane.actor() : lane.client();
    return name == null ? "command" : "change of " + name;
  }
}
