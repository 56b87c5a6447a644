package repscope.ui.controls;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseEvent;

/** Updates a list or table in place, so that its selection and scroll position survive. */
public final class LiveRows<T> {
  private final ObservableList<T> items;
  private final MultipleSelectionModel<T> selection;
  private final Function<T, Object> keyOf;
  private boolean updating;

  /** {@code picked} is called only for rows that the user selects. */
  public LiveRows(ListView<T> view, Function<T, Object> keyOf, Consumer<T> picked) {
    this(view, view.getItems(), view.getSelectionModel(), keyOf, picked);
  }

  public LiveRows(TableView<T> view, Function<T, Object> keyOf, Consumer<T> picked) {
    this(view, view.getItems(), view.getSelectionModel(), keyOf, picked);
  }

  private LiveRows(
      Control view,
      ObservableList<T> items,
      MultipleSelectionModel<T> selection,
      Function<T, Object> keyOf,
      Consumer<T> picked) {
    this.items = items;
    this.selection = selection;
    this.keyOf = keyOf;
    selection
        .selectedItemProperty()
        .addListener(
            (p, was, now) -> {
              if (!updating && now != null) {
                picked.accept(now);
              }
            });
    Input.downSelectsFirst(view, selection);
    // A click on the row that is already selected counts too.
    view.addEventHandler(
        MouseEvent.MOUSE_CLICKED,
        event -> {
          if (indexAt(event) >= 0 && selection.getSelectedItem() != null) {
            picked.accept(selection.getSelectedItem());
          }
        });
  }

  /** The index of the row under the pointer, or -1. */
  public static int indexAt(MouseEvent event) {
    for (Node at = event.getPickResult().getIntersectedNode(); at != null; at = at.getParent()) {
      if (at instanceof IndexedCell<?> cell && !cell.isEmpty()) {
        return cell.getIndex();
      }
    }
    return -1;
  }

  public void show(List<T> rows) {
    if (rows.equals(items)) {
      return;
    }
    T selected = selection.getSelectedItem();
    Object key = selected == null ? null : keyOf.apply(selected);
    updating = true;
    if (items.size() <= rows.size() && items.equals(rows.subList(0, items.size()))) {
      items.addAll(rows.subList(items.size(), rows.size()));
    } else {
      selection.clearSelection();
      items.setAll(rows);
      for (int i = 0; key != null && i < rows.size() && selection.isEmpty(); i++) {
        if (key.equals(keyOf.apply(rows.get(i)))) {
          selection.select(i);
        }
      }
    }
    updating = false;
  }

  /** Selects a row, or none with -1, without calling {@code picked}. */
  public void mark(int index) {
    updating = true;
    selection.clearSelection();
    if (index >= 0 && index < items.size()) {
      selection.select(index);
    }
    updating = false;
  }
}
