package repscope.ui.recording;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;
import repscope.sim.replay.Recording;
import repscope.sim.replay.Take;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.controls.UiText;
import repscope.ui.session.Session;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** The list of takes, and checkpoint, keep, discard and compare. */
public final class TakeBar {
  /** A take as a list shows it. */
  record Entry(int number, String text) {
    static Entry of(Take take) {
      return new Entry(
          take.number(),
          take.name()
              + ", "
              + UiText.of(take.status())
              + (take.parent() == 0 ? "" : ", from " + Names.figure(take.checkpoint())));
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private final Workbench workbench;
  private final Session session;
  private final Node root;
  private final Menu list = new Menu("Show take");
  private final ComboBox<Entry> takes = new ComboBox<>();
  private List<Entry> listed = List.of();

  @FXML private Button checkpoint;
  @FXML private Button keep;
  @FXML private Button discard;
  @FXML private Button compare;

  public TakeBar(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    root = Fxml.load("takes", this);
  }

  /** The list of takes, which the panel places apart from the buttons. */
  public Node chooser() {
    return takes;
  }

  public Node buttons() {
    return root;
  }

  public void install() {
    Controls.named(takes, "The take on show").setId("takes");
    takes.setMaxWidth(Double.MAX_VALUE);
    LiveComboBox<Entry> chooser = new LiveComboBox<>(takes, this::show);
    action(
        checkpoint,
        400,
        "Set a checkpoint",
        "Shortcut+B",
        "Start a take here, to keep or discard (Ctrl+B)",
        () -> session.travel(Recording::checkpoint));
    action(
        keep,
        410,
        "Keep this take",
        null,
        "Make this take the recording",
        () -> session.travel(Recording::keep));
    action(
        discard,
        420,
        "Discard this take",
        null,
        "Go back to the checkpoint. The take stays listed.",
        () -> {
          session.runningProperty().set(false);
          session.travel(Recording::discard);
        });
    action(
        compare,
        430,
        "Compare takes…",
        null,
        "Find where two takes first differ",
        () -> new TakeCompareDialog(workbench).open());
    workbench.menus().add(Menus.Name.TIMELINE, 440, list, null);
    MenuItem drop =
        workbench
            .menus()
            .add(
                Menus.Name.EDIT,
                120,
                "Drop later commands",
                null,
                () -> session.travel(Recording::dropLaterCommands));
    session
        .positionProperty()
        .addListener(
            (p, was, position) -> {
              Take take = position.take();
              List<Entry> entries = position.archive().takes().stream().map(Entry::of).toList();
              if (!entries.equals(listed) || !Entry.of(take).equals(takes.getValue())) {
                chooser.show(entries, Entry.of(take));
              }
              if (!entries.equals(listed)) {
                list.getItems().setAll(entries.stream().map(this::item).toList());
              }
              listed = entries;
              keep.setDisable(take.status() == Take.Status.KEPT);
              discard.setDisable(take.status() != Take.Status.TRYING);
              compare.setDisable(entries.size() < 2);
              drop.setDisable(!take.isOpen() || take.history().lastTick() <= position.target());
            });
  }

  private void show(Entry entry) {
    session.travel(recording -> recording.show(entry.number()));
  }

  private MenuItem item(Entry entry) {
    MenuItem item = new MenuItem(entry.text());
    item.setOnAction(event -> show(entry));
    return item;
  }

  private void action(
      Button button, int order, String text, @Nullable String keys, String tip, Runnable action) {
    Controls.named(button, tip).setOnAction(event -> action.run());
    workbench
        .menus()
        .add(Menus.Name.TIMELINE, order, text, keys, action)
        .disableProperty()
        .bind(button.disableProperty());
  }
}
