package repscope.ui.recording;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import repscope.sim.replay.Recording;
import repscope.sim.replay.Take;
import repscope.ui.controls.Controls;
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

  private final Session session;
  private final MenuItem checkpoint;
  private final MenuItem keep;
  private final MenuItem discard;
  private final MenuItem compare;
  private final Menu list = new Menu("Show take");
  private final ObjectProperty<List<Entry>> listed = new SimpleObjectProperty<>(List.of());

  /** Adds the menu entries. The controls are made when the timeline is first shown. */
  public TakeBar(Workbench workbench) {
    session = workbench.session();
    Menus menus = workbench.menus();
    checkpoint =
        menus.add(
            Menus.Name.TIMELINE,
            400,
            "Set a checkpoint",
            "Shortcut+B",
            () -> session.travel(Recording::checkpoint));
    keep =
        menus.add(
            Menus.Name.TIMELINE,
            410,
            "Keep this take",
            null,
            () -> session.travel(Recording::keep));
    discard =
        menus.add(
            Menus.Name.TIMELINE,
            420,
            "Discard this take",
            null,
            () -> {
              session.runningProperty().set(false);
              session.travel(Recording::discard);
            });
    compare =
        menus.add(
            Menus.Name.TIMELINE,
            430,
            "Compare takes…",
            null,
            () -> new TakeCompareDialog(workbench).open());
    menus.add(Menus.Name.TIMELINE, 440, list, null);
    MenuItem drop =
        menus.add(
            Menus.Name.EDIT,
            120,
            "Drop later commands",
            null,
            () -> session.travel(Recording::dropLaterCommands));
    listed.addListener(
        (p, was, entries) ->
            list.getItems()
                .setAll(
                    entries.stream()
                        .map(entry -> Menus.item(entry.text(), () -> show(entry)))
                        .toList()));
    session
        .positionProperty()
        .addListener(
            (p, was, position) -> {
              Take take = position.archive().take();
              listed.set(position.archive().takes().stream().map(Entry::of).toList());
              keep.setDisable(take.status() == Take.Status.KEPT);
              discard.setDisable(take.status() != Take.Status.TRYING);
              compare.setDisable(listed.get().size() < 2);
              drop.setDisable(!take.isOpen() || take.history().lastTick() <= position.target());
            });
  }

  /** A list of the takes, which the panel places apart from the buttons. */
  public Node chooser() {
    ComboBox<Entry> takes = Controls.named(new ComboBox<>(), "The take on show");
    takes.setId("takes");
    takes.setMaxWidth(Double.MAX_VALUE);
    LiveComboBox<Entry> chooser = new LiveComboBox<>(takes, this::show);
    session
        .positionProperty()
        .subscribe(
            position -> {
              if (position != null
                  && !(listed.get().equals(takes.getItems())
                      && Entry.of(position.archive().take()).equals(takes.getValue()))) {
                chooser.show(listed.get(), Entry.of(position.archive().take()));
              }
            });
    return takes;
  }

  public Node buttons() {
    HBox bar =
        new HBox(
            button(
                "checkpoint",
                "Checkpoint",
                "Start a take here, to keep or discard (Ctrl+B)",
                checkpoint),
            button("keep-take", "Keep", "Make this take the recording", keep),
            button(
                "discard-take",
                "Discard",
                "Go back to the checkpoint. The take stays listed.",
                discard),
            button("compare-takes", "Compare…", "Find where two takes first differ", compare));
    bar.getStyleClass().add("take-bar");
    return bar;
  }

  private void show(Entry entry) {
    session.travel(recording -> recording.show(entry.number()));
  }

  private static Button button(String id, String text, String tip, MenuItem entry) {
    Button button = new Button(text);
    button.setId(id);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(event -> entry.fire());
    button.disableProperty().bind(entry.disableProperty());
    return Controls.named(button, tip);
  }
}
