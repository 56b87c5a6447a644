package repscope.ui.why;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.explain.why.Question;
import repscope.explain.why.WhyText;
import repscope.explain.why.Witness;
import repscope.scene.JsonText;
import repscope.scene.SceneWriter;
import repscope.ui.kit.Chooser;
import repscope.ui.kit.Controls;
import repscope.ui.kit.Fxml;
import repscope.ui.kit.KeyedRows;
import repscope.ui.session.Probe;
import repscope.ui.session.Run;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Task;
import repscope.ui.shell.Workbench;
import repscope.world.Names;

/** The controller of {@code why.fxml}. */
final class WhyPanel {
  @FXML private Label empty;
  @FXML private Pane brief;
  @FXML private Pane lines;
  @FXML private Label more;
  @FXML private Pane full;
  @FXML private Label sentence;
  @FXML private Pane strip;
  @FXML private Pane troubles;
  @FXML private Label fixesTitle;
  @FXML private Pane fixes;
  @FXML private Label note;
  @FXML private Label chainTitle;
  @FXML private Pane steps;

  private final Workbench workbench;
  private final WhyModel model;
  private final Parent root;
  private final ComboBox<WhyView.Topic> topics =
      Controls.named(new ComboBox<>(), "What to ask about: the actor, a property or an RPC");
  private final Button everyClient;
  private final Chooser<WhyView.Topic> chooser;
  private final ChainView chain;
  private final KeyedRows<String, Button> lineRows;
  private final FixList fixList;
  private final KeyedRows<WhyView.Topic, Hyperlink> troubleRows;
  private final FixFinder finder;
  private @Nullable Probe<WhyView> probe;
  private WhyView shown = new WhyView.Nothing("");

  private @Nullable Following replayed;
  private @Nullable Task replay;

  WhyPanel(Workbench workbench) {
    this.workbench = workbench;
    model = new WhyModel(workbench.selection());
    root = Fxml.load("why", this);
    everyClient =
        Controls.iconButton(
            "why-every-client",
            Feather.USERS,
            "Answer for every client",
            () -> leaveAnd(() -> workbench.selection().selectClient(null)));
    chooser = new Chooser<>(topics, this::ask);
    chain = new ChainView(strip, steps);
    lineRows =
        new KeyedRows<>(
            lines,
            client -> button("why-line", () -> workbench.selection().selectClient(client)),
            row -> row);
    fixList = new FixList(workbench, fixesTitle, fixes, note, action -> button("why-fix", action));
    troubleRows = new KeyedRows<>(troubles, this::link, row -> row);
    finder = new FixFinder(workbench, model, fixList::show);
  }

  void install() {
    topics.setId("why-topic");
    workbench.addStylesheet("why");
    workbench.layout().addRightPanel("why", "Why", root, topics, everyClient);
    workbench.session().observe(model);
    probe = workbench.probe(root, model::read, this::show);
    workbench
        .session()
        .runningProperty()
        .addListener(
            (p, was, now) -> {
              model.running = now;
              refresh();
            });
    workbench
        .selection()
        .pickedProperty()
        .addListener(
            (p, was, now) -> {
              if (!Objects.equals(was.actor(), now.actor())) {
                model.topic = WhyView.Topic.ACTOR;
              }
            });
    workbench.menus().add(Menus.Name.EDIT, 650, "Copy the Why answer", null, this::copy);
    show(shown);
  }

  private void refresh() {
    requireNonNull(probe).refresh();
  }

  private void ask(WhyView.Topic topic) {
    model.topic = topic;
    refresh();
  }

  private void show(WhyView view) {
    shown = view;
    Controls.show(empty, view instanceof WhyView.Nothing);
    Controls.show(brief, view instanceof WhyView.Brief);
    Controls.show(full, view instanceof WhyView.Full);
    Controls.show(everyClient, view instanceof WhyView.Full);
    Controls.show(topics, view instanceof WhyView.Full pair && pair.topics().size() > 1);
    if (view instanceof WhyView.Nothing nothing) {
      empty.setText(nothing.hint());
    } else if (view instanceof WhyView.Brief all) {
      showBrief(all);
      lookBack(all.following());
    } else if (view instanceof WhyView.Full pair) {
      showFull(pair);
      lookBack(pair.following());
    }
    finder.follow(view, fixes.isHover());
  }

  private void showBrief(WhyView.Brief view) {
    lineRows.show(
        view.lines(),
        WhyView.Line::client,
        (row, line) -> {
          row.setText(line.sentence());
          ((FontIcon) row.getGraphic())
              .setIconCode(
                  switch (line.presence()) {
                    case HAS -> Feather.CHECK;
                    case LACKS -> Feather.X;
                    case STALE -> Feather.CLOCK;
                    case DORMANT -> Feather.MOON;
                  });
          WhyFeature.mark(row, line.presence());
        });
    more.setText(
        view.more() == 0
            ? "Click a line for its chain and its fixes."
            : "Select a client to ask about one of the other " + Names.figure(view.more()) + ".");
  }

  private void showFull(WhyView.Full view) {
    Question question = view.answer().question();
    WhyView.Topic asked = new WhyView.Topic(question.topic(), question.name(), "");
    sentence.setText(view.answer().sentence());
    chooser.show(
        view.topics().stream()
            .map(topic -> new WhyView.Topic(topic.kind(), topic.name(), ""))
            .toList(),
        asked);
    List<WhyView.Topic> wrong =
        view.topics().stream()
            .filter(topic -> !topic.trouble().isEmpty() && !topic.isSameAs(asked))
            .limit(4)
            .toList();
    troubleRows.show(wrong, topic -> topic, (row, topic) -> {});
    Controls.show(troubles, !wrong.isEmpty());
    chain.show(view.chain().steps());
    chainTitle.setText("Stage by stage, in tick " + view.chain().tick());
  }

  /**
   * Replays the ticks before a selection was made, once, to learn since when things have been so.
   */
  private void lookBack(Following following) {
    if (following == replayed) {
      return;
    }
    replayed = following;
    if (replay != null) {
      replay.cancel();
    }
    if (following.firstTick == 0) {
      return;
    }
    Lookback.soon(following, () -> replayPast(following));
  }

  private void replayPast(Following following) {
    workbench
        .session()
        .ask(
            Run::reel,
            reel -> {
              if (following == replayed) {
                List<Witness> past = following.freshWitnesses();
                replay =
                    workbench
                        .tasks()
                        .run(
                            "Looking back",
                            task ->
                                Lookback.replay(
                                    reel,
                                    following.replayFrom,
                                    following.firstTick - 1,
                                    past,
                                    task),
                            done ->
                                workbench
                                    .session()
                                    .ask(
                                        run -> {
                                          following.adopt(past);
                                          return true;
                                        },
                                        adopted -> refresh()));
              }
            });
  }

  private void copy() {
    FixFinder.Found found = fixList.found();
    if (shown instanceof WhyView.Full pair) {
      Controls.copy(
          found == null
              ? WhyText.of(pair.answer())
              : WhyText.of(
                  pair.answer(),
                  found.outlook(),
                  step -> JsonText.compact(SceneWriter.json(step))));
    } else if (shown instanceof WhyView.Brief all) {
      Controls.copy(
          all.lines().stream().map(line -> line.sentence() + "\n").collect(Collectors.joining()));
    } else {
      workbench.notices().info("Select an actor first.");
    }
  }

  private Hyperlink link(WhyView.Topic topic) {
    Hyperlink link = new Hyperlink(topic + " " + topic.trouble());
    link.setMnemonicParsing(false);
    link.setOnAction(event -> leaveAnd(() -> ask(topic)));
    return link;
  }

  /**
   * The control that was used is about to go, and its focus would fall to one that arrow keys
   * change.
   */
  private void leaveAnd(Runnable action) {
    root.requestFocus();
    action.run();
  }

  private Button button(String styleClass, Runnable action) {
    Button button = WhyFeature.wrapping(new Button("", new FontIcon()));
    button.getStyleClass().add(styleClass);
    button.setOnAction(event -> leaveAnd(action));
    return button;
  }
}
