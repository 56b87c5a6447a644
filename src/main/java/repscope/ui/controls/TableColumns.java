package repscope.ui.controls;

import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** Adds columns of text to a table. Widths are in ems, so that they follow presentation mode. */
public final class TableColumns<T> {
  private final TableView<T> table;
  private final Palette palette;

  public TableColumns(TableView<T> table, Palette palette) {
    this.table = table;
    this.palette = palette;
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    table.getStyleClass().add("live-table");
  }

  /** A column of text that cannot be sorted. */
  public static <T> TableColumn<T, String> text(String title, Function<T, String> text) {
    TableColumn<T, String> column = new TableColumn<>(title);
    column.setSortable(false);
    column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
    return column;
  }

  /** A column that keeps its width. */
  public TableColumns<T> fixed(String title, double ems, Function<T, String> text) {
    TableColumn<T, String> column = add(title, text);
    Runnable size =
        () -> {
          column.setMinWidth(ems * palette.em());
          column.setMaxWidth(ems * palette.em());
        };
    size.run();
    palette.onChange(size);
    return this;
  }

  /** A column that takes a share of the remaining width. */
  public TableColumns<T> shared(String title, double share, Function<T, String> text) {
    add(title, text).setPrefWidth(share * 100);
    return this;
  }

  private TableColumn<T, String> add(String title, Function<T, String> text) {
    TableColumn<T, String> column = text(title, text);
    column.setReorderable(false);
    column.setCellFactory(
        unused ->
            new TableCell<>() {
              @Override
              protected void updateItem(@Nullable String item, boolean empty) {
                super.updateItem(item, empty);
                setText(item);
                if (item == null || item.isEmpty()) {
                  Controls.unnamed(this);
                } else {
                  Controls.named(this, item);
                }
              }
            });
    table.getColumns().add(column);
    return column;
  }
}
