package repscope.ui.recording;

import static repscope.ui.shell.Menus.Name.EDIT;
import static repscope.ui.shell.Menus.Name.TIMELINE;

import java.util.List;
import java.util.function.ToIntFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import repscope.sim.replay.Recording;
import repscope.sim.replay.Take;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.controls.UiText;
import repscope.ui.session.Session;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** The list of takes, and checkpoint, keep, discard and compare. */
public final class TakeBar {
  /** A take as a list shows it. */
  public record Entry(int number, String text) {
    static Entry of(Take take) {
      String from = take.parent() == 0 ? "" : ", from " + Names.figure(take.checkpoint());
      return new Entry(take.number(), take.name() + ", " + UiText.of(take.status()) + from);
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
  private final MenuItem drop;
  private final Menu list = new Menu("Show take");
  private List<Entry> listed = List.of();

  /** Adds the menu entries. The controls are connected when the timeline is first shown. */
  public TakeBar(Workbench workbench) {
    session = workbench.session();
    Menus menus = workbench.menus();
    checkpoint =
        menus.add(TIMELINE, 400, "Set a checkpoint", "Shortcut+B", travel(Recording::checkpoint));
    keep = menus.add(TIMELINE, 410, "Keep this take", null, travel(Recording::keep));
    discard = menus.add(TIMELINE, 420, "Discard this take", null, this::discard);
    compare =
        menus.add(
            TIMELINE, 430, "Compare takes…", null, () -> new TakeCompareDialog(workbench).open());
    menus.add(TIMELINE, 440, list, null);
    drop = menus.add(EDIT, 120, "Drop later commands", null, travel(Recording::dropLaterCommands));
    session.onPosition(this::updateMenus);
  }

  private Runnable travel(ToIntFunction<Recording> change) {
    return () -> session.travel(change);
  }

  private void discard() {
    session.runningProperty().set(false);
    session.travel(Recording::discard);
  }

  private void updateMenus(TimelinePosition position) {
    List<Entry> entries = position.archive().takes().stream().map(Entry::of).toList();
    if (!entries.equals(listed)) {
      listed = entries;
      list.getItems().clear();
      entries.forEach(entry -> list.getItems().add(Menus.item(entry.text(), () -> show(entry))));
    }
    Take take = position.archive().take();
    keep.setDisable(take.status() == Take.Status.KEPT);
    discard.setDisable(take.status() != Take.Status.TRYING);
    compare.setDisable(entries.size() < 2);
    drop.setDisable(!take.isOpen() || take.history().lastTick() <= position.target());
  }

  /** Makes the box list the takes, and show the one that is chosen. */
  public void connectChooser(ComboBox<Entry> box) {
    LiveComboBox<Entry> chooser = new LiveComboBox<>(box, this::show);
    ObservableValue<TimelinePosition> positions = session.positionProperty();
    positions.subscribe(
        position -> {
          Entry shown = position == null ? null : Entry.of(position.archive().take());
          if (shown != null && !(listed.equals(box.getItems()) && shown.equals(box.getValue()))) {
            chooser.show(listed, shown);
          }
        });
  }

  /** Makes each button do what its menu entry does. */
  public void connectButtons(Button checkpoint, Button keep, Button discard, Button compare) {
    connect(checkpoint, this.checkpoint);
    connect(keep, this.keep);
    connect(discard, this.discard);
    connect(compare, this.compare);
  }

  private void show(Entry entry) {
    session.travel(recording -> recording.show(entry.number()));
  }

  private static void connect(Button button, MenuItem entry) {
    button.setOnAction(event -> entry.fire());
    button.disableProperty().bind(entry.disableProperty());
  }
}
