package repscope.ui.panels.abilities;

import java.util.List;
import java.util.function.BiConsumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.controls.LiveRows;
import repscope.ui.panels.abilities.AbilityModel.Slot;

/** The list of abilities. The user reorders it by dragging, or with Alt and an arrow key. */
final class AbilityOrderList {
  private static final PseudoClass ABOVE = PseudoClass.getPseudoClass("drop-above");
  private static final PseudoClass BELOW = PseudoClass.getPseudoClass("drop-below");

  private final ListView<Slot> list;
  private final LiveRows<Slot> rows;
  private final BiConsumer<Integer, Integer> moved;
  private int dragged = -1;

  AbilityOrderList(ListView<Slot> list, BiConsumer<Integer, Integer> moved, Runnable activate) {
    this.list = list;
    this.moved = moved;
    rows = new LiveRows<>(list, Slot::name, slot -> {});
    list.setCellFactory(view -> new SlotCell());
    list.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          KeyCode key = event.getCode();
          if (event.isAltDown() && (key == KeyCode.UP || key == KeyCode.DOWN)) {
            event.consume();
            moveSelected(key == KeyCode.UP ? -1 : 1);
          } else if (key == KeyCode.ENTER) {
            event.consume();
            activate.run();
          }
        });
    list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> dragged = LiveRows.indexAt(event));
    list.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> markDrop(target(event)));
    list.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          markDrop(-1);
          move(dragged, target(event));
          dragged = -1;
        });
  }

  void show(List<Slot> slots) {
    rows.show(slots);
  }

  void moveSelected(int by) {
    int from = list.getSelectionModel().getSelectedIndex();
    move(from, from + by);
  }

  /** The row under the pointer, or -1. */
  private int target(MouseEvent event) {
    boolean over = list.contains(list.sceneToLocal(event.getSceneX(), event.getSceneY()));
    return over ? LiveRows.indexAt(event) : -1;
  }

  private void move(int from, int to) {
    int size = list.getItems().size();
    if (from != to && from >= 0 && to >= 0 && from < size && to < size) {
      moved.accept(from, to);
      rows.mark(to);
      list.scrollTo(Math.max(0, to - 1));
    }
  }

  private void markDrop(int target) {
    for (Node node : list.lookupAll(".list-cell")) {
      int index = node instanceof ListCell<?> cell ? cell.getIndex() : -1;
      boolean here = dragged >= 0 && target >= 0 && index == target;
      node.pseudoClassStateChanged(ABOVE, here && target < dragged);
      node.pseudoClassStateChanged(BELOW, here && target > dragged);
    }
  }

  private static final class SlotCell extends ListCell<Slot> {
    @Override
    protected void updateItem(@Nullable Slot slot, boolean empty) {
      super.updateItem(slot, empty);
      setContentDisplay(ContentDisplay.RIGHT);
      setText(slot == null ? null : (slot.index() + 1) + ". " + slot.name());
      setGraphic(slot == null || slot.key() == null ? null : Controls.label(slot.key(), "key-cap"));
    }
  }
}
