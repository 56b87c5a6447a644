package repscope.ui.panels.abilities;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.model.ability.ActivationAttempt;
import repscope.model.command.Command;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.KeyedRows;
import repscope.ui.controls.LiveRows;
import repscope.ui.controls.ReportCell;
import repscope.ui.session.Session;
import repscope.ui.shell.Panel;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** The controller of the Abilities tab. */
public final class AbilitiesPanel implements Panel {
  private final Workbench workbench;
  private final Session session;
  private final Parent root;
  private final AbilityOrderList order;
  private final KeyedRows<Integer, InstanceBar> bars;
  private final LiveRows<ActivationAttempt> attemptRows;

  /**
   * The paths that the user has collapsed. They are stored here because tags are added and removed.
   */
  private final Set<String> folded = new HashSet<>();

  private List<AbilityModel.TagNode> shownTags = List.of();
  private @Nullable AbilityModel model;

  @FXML private Label empty;
  @FXML private Node body;
  @FXML private Label tagTitle;
  @FXML private TreeView<String> tags;
  @FXML private Label noTags;
  @FXML private Label orderTitle;
  @FXML private HBox orderButtons;
  @FXML private ListView<AbilityModel.Slot> slots;
  @FXML private VBox running;
  @FXML private Label noneRunning;
  @FXML private ListView<ActivationAttempt> attempts;

  public AbilitiesPanel(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    root = Fxml.load("abilities", this);
    order = new AbilityOrderList(slots, this::move, this::activate);
    bars =
        new KeyedRows<>(running, id -> new InstanceBar(workbench.palette(), this::end), bar -> bar);
    attemptRows = new LiveRows<>(attempts, attempt -> attempt, attempt -> {});

    tags.setRoot(new TreeItem<>());
    attempts.setCellFactory(view -> new ReportCell<>(AbilitiesPanel::report, "report-tick"));
    orderButtons
        .getChildren()
        .addAll(
            Controls.iconButton(
                "activate-ability",
                Feather.PLAY,
                "Activate by its first tag (Enter)",
                this::activate),
            Controls.iconButton(
                "ability-up",
                Feather.ARROW_UP,
                "Move up (Alt+Up, or drag)",
                () -> order.moveSelected(-1)),
            Controls.iconButton(
                "ability-down",
                Feather.ARROW_DOWN,
                "Move down (Alt+Down, or drag)",
                () -> order.moveSelected(1)));
    orderButtons.disableProperty().bind(slots.getSelectionModel().selectedItemProperty().isNull());

    workbench.query(
        root,
        frame -> AbilityModel.read(frame, workbench.selection().get()),
        next -> {
          model = next.orElse(null);
          show();
        });
    session.onWaitingChanged(this::show);
  }

  @Override
  public Node root() {
    return root;
  }

  private static ReportCell.Report report(ActivationAttempt attempt) {
    return new ReportCell.Report(
        attempt.outcome() == ActivationAttempt.Outcome.STARTED
            ? ReportCell.Tone.GOOD
            : ReportCell.Tone.BAD,
        List.of(Integer.toString(attempt.tick())),
        attempt.ability() + " " + attempt.verdict(),
        "");
  }

  private void show() {
    AbilityModel shown = model;
    body.setVisible(shown != null);
    empty.setVisible(shown == null);
    if (shown == null) {
      return;
    }
    List<Command> waiting = session.waiting();
    boolean paused = !session.runningProperty().get();
    tagTitle.setText("Tags of " + shown.actor());
    if (!shown.tags().equals(shownTags)) {
      shownTags = shown.tags();
      tags.getRoot().getChildren().setAll(shownTags.stream().map(node -> item(node, "")).toList());
    }
    noTags.setVisible(shownTags.isEmpty());
    List<AbilityModel.Slot> next = shown.order(waiting);
    order.show(next);
    orderTitle.setText(paused && !next.equals(shown.slots()) ? "Order (waiting)" : "Order");
    bars.show(
        shown.running(),
        AbilityModel.Running::id,
        (bar, instance) ->
            bar.show(
                instance,
                paused
                    && waiting.contains(new Command.EndAbility(shown.actor(), instance.name()))));
    noneRunning.setVisible(shown.running().isEmpty());
    attemptRows.show(shown.attempts());
  }

  private TreeItem<String> item(AbilityModel.TagNode node, String parent) {
    String path = parent + Names.key(node.word()) + ".";
    TreeItem<String> item =
        new TreeItem<>(
            node.word()
                + (node.sources().isEmpty() ? "" : " ← " + String.join(", ", node.sources())));
    node.children().forEach(child -> item.getChildren().add(item(child, path)));
    item.setExpanded(!folded.contains(path));
    item.expandedProperty()
        .addListener(
            (p, was, open) -> {
              if (open) {
                folded.remove(path);
              } else {
                folded.add(path);
              }
            });
    return item;
  }

  private void move(int from, int to) {
    if (model != null) {
      session.submit(model.move(session.waiting(), from, to));
      show();
    }
  }

  private void activate() {
    AbilityModel.Slot slot = slots.getSelectionModel().getSelectedItem();
    if (model == null || slot == null) {
      return;
    }
    if (slot.tag() == null) {
      workbench.notices().info(slot.name() + " has no activation tag, so nothing can start it.");
    } else {
      session.submit(new Command.Activate(model.actor(), slot.tag()));
    }
  }

  private void end(String ability) {
    if (model != null) {
      session.submit(new Command.EndAbility(model.actor(), ability));
    }
  }
}
