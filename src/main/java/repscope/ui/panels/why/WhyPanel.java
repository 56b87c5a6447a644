package repscope.ui.panels.why;

import atlantafx.base.controls.ToggleSwitch;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.analysis.fixes.WhyText;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.FrameSource;
import repscope.frame.decision.Cause;
import repscope.io.file.JsonText;
import repscope.io.scene.SceneWriter;
import repscope.ui.controls.Controls;
import repscope.ui.controls.KeyedRows;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.panels.why.WhyState.Topic;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.FrameQuery;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;
import repscope.ui.shell.BackgroundTasks.LatestTask;
import repscope.ui.shell.CommandRow;
import repscope.ui.shell.Menus;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.ReplayDelay;
import repscope.ui.shell.Workbench;
import repscope.unreal.run.ServerCommand;
import repscope.util.Names;

/** The Why panel: the sentence, the chain and the fixes for the selection. */
public final class WhyPanel extends FxmlPanel {
  @FXML private Label empty;
  @FXML private Pane brief;
  @FXML private Pane lines;
  @FXML private Label more;
  @FXML private Pane full;
  @FXML private Label sentence;
  @FXML private Pane strip;
  @FXML private Pane troubles;
  @FXML private Pane wish;
  @FXML private Label fixesTitle;
  @FXML private Pane fixes;
  @FXML private Label note;
  @FXML private Label nextTitle;
  @FXML private Pane next;
  @FXML private Label chainTitle;
  @FXML private Pane steps;

  private final Workbench workbench;
  private final Session session;
  private final WhyModel model;
  private final ComboBox<Topic> topics =
      Controls.named(new ComboBox<>(), "What to ask about: the actor, a property or an RPC");
  private final Button everyClient;
  private final Button copy =
      Controls.iconButton("why-copy", Feather.COPY, "Copy the whole answer (Ctrl+C)", this::copy);
  private final ToggleSwitch shouldLack =
      Controls.toggleSwitch("It should not have this", this::want);
  private final LiveComboBox<Topic> chooser = new LiveComboBox<>(topics, this::ask);
  private final ChainView chain = new ChainView(strip, steps);
  private final KeyedRows<String, Button> lineRows;
  private final FixList fixList;
  private final KeyedRows<Topic, Hyperlink> troubleRows =
      new KeyedRows<>(troubles, this::link, row -> row);
  private final KeyedRows<ServerCommand, Node> nextRows;
  private final FixFinder finder;
  private final FrameQuery<WhyState> frameQuery;
  private WhyState shown = new WhyState.Nothing("");

  private @Nullable SelectionTrackers replayed;
  private final LatestTask replay;
  private final ReplayDelay replayDelay = new ReplayDelay();

  public static void install(Workbench workbench) {
    workbench.addStylesheet("why");
    PanelHandle<WhyPanel> panel = workbench.addPanel("why", "Why", WhyPanel::new);
    workbench
        .menus()
        .add(Menus.Name.EDIT, 650, "Copy the Why answer", null, () -> panel.get().copy());
  }

  private WhyPanel(Workbench workbench) {
    super("why");
    this.workbench = workbench;
    session = workbench.session();
    Selection selection = workbench.selection();
    replay = workbench.tasks().latest();
    model = new WhyModel(selection);
    everyClient =
        Controls.iconButton(
            "why-every-client",
            Feather.USERS,
            "Answer for every client",
            () -> leaveAnd(() -> selection.selectClient(null)));

    Function<String, Button> line =
        client -> button("why-line", () -> selection.selectClient(client));
    lineRows = new KeyedRows<>(lines, line, row -> row);
    fixList = new FixList(workbench, fixesTitle, fixes, note, action -> button("why-fix", action));

    finder = new FixFinder(workbench, model, fixList::show);

    nextRows =
        new KeyedRows<>(
            next,
            command -> CommandRow.of(workbench.notices(), command.text(), command.purpose()),
            row -> row);
    topics.setId("why-topic");
    root.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.isShortcutDown() && !event.isShiftDown() && event.getCode() == KeyCode.C) {
            event.consume();
            copy();
          }
        });
    shouldLack.setId("why-should-lack");
    Controls.named(
        shouldLack, "Ask why the client still has the actor, and for fixes that take it away");
    wish.getChildren().add(shouldLack);
    full.getChildren().add(full.getChildren().indexOf(nextTitle), workbench.layout().whySections());

    session.observe(model);
    frameQuery = workbench.query(root, model::read, this::show);
    session.runningProperty().addListener((p, was, now) -> setRunning(now));
    selection
        .pickedProperty()
        .addListener(
            (p, was, now) -> {
              model.want = null;
              if (!Objects.equals(was.actor(), now.actor())) {
                model.topic = Topic.ACTOR;
              }
            });

    show(shown);
  }

  @Override
  public List<Node> headerControls() {
    return List.of(topics, everyClient, copy);
  }

  private void setRunning(boolean running) {
    model.running = running;
    frameQuery.refresh();
  }

  private void ask(Topic topic) {
    model.topic = topic;
    frameQuery.refresh();
  }

  private void want(boolean lacks) {
    model.want = lacks ? WhyQuestion.Want.LACKS : WhyQuestion.Want.HAS;
    frameQuery.refresh();
  }

  private void show(WhyState view) {
    shown = view;
    Controls.show(empty, view instanceof WhyState.Nothing);
    Controls.show(brief, view instanceof WhyState.Brief);
    Controls.show(full, view instanceof WhyState.Full);
    Controls.show(copy, !(view instanceof WhyState.Nothing));
    Controls.show(everyClient, view instanceof WhyState.Full);
    Controls.show(topics, view instanceof WhyState.Full pair && pair.topics().size() > 1);
    if (view instanceof WhyState.Nothing nothing) {
      empty.setText(nothing.hint());
    } else if (view instanceof WhyState.Brief all) {
      showBrief(all);
      backfill(all.trackers());
    } else if (view instanceof WhyState.Full pair) {
      showFull(pair);
      backfill(pair.trackers());
    }
    finder.follow(isSimulated() ? view : new WhyState.Nothing(""), fixes.isHover());
  }

  private void showBrief(WhyState.Brief view) {
    lineRows.show(view.lines(), WhyState.Line::client, WhyPanel::showLine);
    more.setText(
        view.more() == 0
            ? "Click a line for its chain" + (isSimulated() ? " and its fixes." : ".")
            : "Select a client to ask about one of the other " + Names.figure(view.more()) + ".");
  }

  private static void showLine(Button row, WhyState.Line line) {
    Ikon icon =
        switch (line.presence()) {
          case HAS -> Feather.CHECK;
          case LACKS -> Feather.X;
          case UNKNOWN -> Feather.HELP_CIRCLE;
          case STALE -> Feather.CLOCK;
          case DORMANT -> Feather.MOON;
          case FROM_MAP -> Feather.MAP;
          case GHOST -> Feather.ALERT_TRIANGLE;
          case TORN_OFF -> Feather.SCISSORS;
        };
    row.setText(line.sentence());
    ((FontIcon) row.getGraphic()).setIconCode(icon);
    Controls.mark(row, line.presence());
  }

  private void showFull(WhyState.Full view) {
    WhyQuestion question = view.answer().question();
    Topic asked = new Topic(question.topic(), question.name(), "");
    sentence.setText(view.answer().sentence());
    Controls.show(
        wish,
        isSimulated()
            && question.topic() == WhyQuestion.Topic.ACTOR
            && (view.answer().has()
                || view.answer().unwanted()
                || view.answer().cause() == Cause.FLICKERING));
    shouldLack.setText(question.client() + " should not have it");
    // An answer that was read before the latest click must not move the switch back.
    if (question.want() == model.want) {
      shouldLack.setSelected(view.answer().unwanted());
    }
    List<Topic> plain =
        view.topics().stream().map(topic -> new Topic(topic.kind(), topic.name(), "")).toList();
    chooser.show(plain, asked);
    List<Topic> wrong =
        view.topics().stream()
            .filter(topic -> !topic.trouble().isEmpty() && !topic.isSameAs(asked))
            .limit(4)
            .toList();
    troubleRows.show(wrong, topic -> topic, (row, topic) -> {});
    Controls.show(troubles, !wrong.isEmpty());
    chain.show(view.chain().stages(), view.chain().steps());
    chainTitle.setText(
        "Stage by stage, in " + (isSimulated() ? "tick " : "frame ") + view.chain().tick());
    nextRows.show(view.next(), line -> line, (row, line) -> {});
    Controls.show(nextTitle, !view.next().isEmpty());
    Controls.show(next, !view.next().isEmpty());
  }

  /** Replays the ticks before the selection once, to find when the current state began. */
  private void backfill(SelectionTrackers trackers) {
    if (trackers == replayed) {
      return;
    }
    replayed = trackers;
    replay.cancel();
    if (trackers.firstTick > 0) {
      replayDelay.schedule(
          trackers.slowToReplay,
          () -> session.ask(ActiveRun::source, source -> replayPast(trackers, source)));
    }
  }

  private void replayPast(SelectionTrackers trackers, FrameSource source) {
    if (trackers != replayed) {
      return;
    }
    List<RelevancyTracker> past = trackers.newTrackers();
    int lastTick = trackers.firstTick - 1;
    replay.run(
        "Replaying earlier ticks",
        task ->
            TrackerBackfill.replay(
                source,
                TrackerBackfill.withGaps(source, trackers.replayFrom, trackers.firstTick),
                lastTick,
                past,
                task),
        done -> session.ask(run -> trackers.adopt(past), adopted -> frameQuery.refresh()));
  }

  private void copy() {
    FixFinder.Found found = fixList.found();
    if (shown instanceof WhyState.Full pair) {
      Controls.copy(
          found == null
              ? WhyText.of(pair.answer())
              : WhyText.of(
                  pair.answer(),
                  found.results(),
                  step -> JsonText.compact(SceneWriter.json(step)),
                  fix -> found.inUnreal(fix).text("    ")));
    } else if (shown instanceof WhyState.Brief all) {
      Controls.copy(
          all.lines().stream().map(line -> line.sentence() + "\n").collect(Collectors.joining()));
    } else {
      workbench.notices().info("Select an actor first.");
    }
  }

  private Hyperlink link(Topic topic) {
    Hyperlink link = new Hyperlink(topic + " " + topic.trouble());
    link.setMnemonicParsing(false);
    link.setOnAction(event -> leaveAnd(() -> ask(topic)));
    return link;
  }

  /**
   * The control that was used is about to be removed, and the focus would move to one whose value
   * the arrow keys change.
   */
  private void leaveAnd(Runnable action) {
    root.requestFocus();
    action.run();
  }

  private Button button(String styleClass, Runnable action) {
    Button button = Controls.wrapping(new Button("", new FontIcon()));
    button.getStyleClass().add(styleClass);
    button.setOnAction(event -> leaveAnd(action));
    return button;
  }

  private boolean isSimulated() {
    return session.simulatedProperty().get();
  }
}
