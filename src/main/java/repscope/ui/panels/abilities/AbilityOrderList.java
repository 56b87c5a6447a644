package repscope.ui.panels.abilities;

import java.util.List;
import java.util.function.BiConsumer;
import javafx.css.PseudoClass;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.controls.LiveRows;

/** The list of abilities. The user reorders it by dragging, or with Alt and an arrow key. */
final class AbilityOrderList {
  private static final PseudoClass ABOVE = PseudoClass.getPseudoClass("drop-above");
  private static final PseudoClass BELOW = PseudoClass.getPseudoClass("drop-below");

  private final ListView<AbilityModel.Slot> list;
  private final LiveRows<AbilityModel.Slot> rows;
  private final BiConsumer<Integer, Integer> moved;
  private int dragged = -1;

  AbilityOrderList(
      ListView<AbilityModel.Slot> list, BiConsumer<Integer, Integer> moved, Runnable activate) {
    this.list = list;
    this.moved = moved;
    rows = new LiveRows<>(list, AbilityModel.Slot::name, slot -> {});
    list.setCellFactory(view -> new SlotCell());
    list.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.isAltDown()
              && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
            event.consume();
            moveSelected(event.getCode() == KeyCode.UP ? -1 : 1);
          } else if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            activate.run();
          }
        });
    list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> dragged = LiveRows.indexAt(event));
    list.addEventFilter(
        MouseEvent.MOUSE_DRAGGED,
        event ->
            markDrop(LiveRows.indexAt(event) < 0 || !isOver(event) ? -1 : LiveRows.indexAt(event)));
    list.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          markDrop(-1);
          if (isOver(event)) {
            move(dragged, LiveRows.indexAt(event));
          }
          dragged = -1;
        });
  }

  void show(List<AbilityModel.Slot> slots) {
    rows.show(slots);
  }

  void moveSelected(int by) {
    int from = list.getSelectionModel().getSelectedIndex();
    move(from, from + by);
  }

  private boolean isOver(MouseEvent event) {
    return list.contains(list.sceneToLocal(event.getSceneX(), event.getSceneY()));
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
    list.lookupAll(".list-cell")
        .forEach(
            node -> {
              boolean here =
                  dragged >= 0
                      && target >= 0
                      && node instanceof ListCell<?> cell
                      && cell.getIndex() == target;
              node.pseudoClassStateChanged(ABOVE, here && target < dragged);
              node.pseudoClassStateChanged(BELOW, here && target > dragged);
            });
  }

  private static final class SlotCell extends ListCell<AbilityModel.Slot> {
    @Override
    protected void updateItem(AbilityModel.@Nullable Slot slot, boolean empty) {
      super.updateItem(slot, empty);
      setContentDisplay(ContentDisplay.RIGHT);
      setText(slot == null ? null : (slot.index() + 1) + ". " + slot.name());
      setGraphic(slot == null || slot.key() == null ? null : Controls.label(slot.key(), "key-cap"));
    }
  }
}
