package repscope.ui.panels.abilities;

import static repscope.ui.controls.Controls.iconButton;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.fxml.FXML;
import javafx.scene.Node;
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
import repscope.ui.controls.KeyedRows;
import repscope.ui.controls.LiveRows;
import repscope.ui.controls.ReportCell;
import repscope.ui.panels.FxmlPanel;
import repscope.ui.panels.abilities.AbilityModel.Running;
import repscope.ui.panels.abilities.AbilityModel.Slot;
import repscope.ui.panels.abilities.AbilityModel.TagNode;
import repscope.ui.session.Session;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** The controller of the Abilities tab. */
public final class AbilitiesPanel extends FxmlPanel {
  private final Workbench workbench;
  private final Session session;

  private final KeyedRows<Integer, InstanceBar> bars;

  /** The user's choice for each path. It is stored here because tags are added and removed. */
  private final Map<String, Boolean> expanded = new HashMap<>();

  private List<TagNode> shownTags = List.of();
  private @Nullable AbilityModel model;

  @FXML private Label empty;
  @FXML private Node body;
  @FXML private Label tagTitle;
  @FXML private TreeView<String> tags;
  @FXML private Label noTags;
  @FXML private Label orderTitle;
  @FXML private HBox orderButtons;
  @FXML private ListView<Slot> slots;
  @FXML private VBox running;
  @FXML private Label noneRunning;
  @FXML private ListView<ActivationAttempt> attempts;

  private final AbilityOrderList order = new AbilityOrderList(slots, this::move, this::activate);
  private final LiveRows<ActivationAttempt> attemptRows =
      new LiveRows<>(attempts, attempt -> attempt, attempt -> {});

  public AbilitiesPanel(Workbench workbench) {
    super("abilities");
    this.workbench = workbench;
    session = workbench.session();

    bars =
        new KeyedRows<>(running, id -> new InstanceBar(workbench.palette(), this::end), bar -> bar);

    tags.setRoot(new TreeItem<>());
    attempts.setCellFactory(view -> new ReportCell<>(AbilitiesPanel::report, "report-tick"));

    Runnable up = () -> order.moveSelected(-1);
    Runnable down = () -> order.moveSelected(1);
    List<Node> buttons = orderButtons.getChildren();
    buttons.add(
        iconButton(
            "activate-ability", Feather.PLAY, "Activate by its first tag (Enter)", this::activate));
    buttons.add(iconButton("ability-up", Feather.ARROW_UP, "Move up (Alt+Up, or drag)", up));
    buttons.add(
        iconButton("ability-down", Feather.ARROW_DOWN, "Move down (Alt+Down, or drag)", down));
    orderButtons.disableProperty().bind(slots.getSelectionModel().selectedItemProperty().isNull());

    workbench.query(
        root, frame -> AbilityModel.read(frame, workbench.selection().get()), this::receive);
    session.onWaitingChanged(this::show);
  }

  private static ReportCell.Report report(ActivationAttempt attempt) {
    boolean started = attempt.outcome() == ActivationAttempt.Outcome.STARTED;
    ReportCell.Tone tone =
        started
            ? ReportCell.Tone.GOOD
            : attempt.passedOver() ? ReportCell.Tone.PLAIN : ReportCell.Tone.BAD;
    String text = attempt.ability() + " " + attempt.verdict();
    return new ReportCell.Report(tone, List.of(Integer.toString(attempt.tick())), text, "");
  }

  private void receive(Optional<AbilityModel> next) {
    model = next.orElse(null);
    show();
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
    List<Slot> next = shown.order(waiting);
    order.show(next);
    orderTitle.setText(paused && !next.equals(shown.slots()) ? "Order (waiting)" : "Order");
    Predicate<String> ending =
        name -> paused && waiting.contains(new Command.EndAbility(shown.actor(), name));
    bars.show(
        shown.running(), Running::id, (bar, each) -> bar.show(each, ending.test(each.name())));
    noneRunning.setVisible(shown.running().isEmpty());
    attemptRows.show(shown.attempts());
  }

  private TreeItem<String> item(TagNode node, String parent) {
    String path = parent + Names.key(node.word()) + ".";
    String sources = node.sources().isEmpty() ? "" : " ← " + String.join(", ", node.sources());
    TreeItem<String> item = new TreeItem<>(node.word() + sources);
    node.children().forEach(child -> item.getChildren().add(item(child, path)));
    item.setExpanded(expanded.getOrDefault(path, true));
    item.expandedProperty().addListener((p, was, open) -> expanded.put(path, open));
    return item;
  }

  private void move(int from, int to) {
    if (model != null) {
      session.submit(model.move(session.waiting(), from, to));
      show();
    }
  }

  private void activate() {
    Slot slot = slots.getSelectionModel().getSelectedItem();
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
