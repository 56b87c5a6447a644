package repscope.ui.panels.log;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.beans.NamedArg;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Input;
import repscope.ui.controls.UiText;

/** A searchable table of text. Numbers sort by value, and long text wraps. */
public final class TextTable extends TableView<List<String>> {

  private final Label empty = Controls.placeholder("");
  private List<List<String>> rows = List.of();
  private String search = "";
  private String emptyText = "";

  /** For FXML. Both are lists with commas: the headings, and their shares of the width. */
  public TextTable(@NamedArg("titles") String titles, @NamedArg("shares") String shares) {
    setPlaceholder(empty);
    getStyleClass().addAll("dense", "log-table");
    double[] widths = Stream.of(shares.split(", ", -1)).mapToDouble(Double::parseDouble).toArray();
    double total = DoubleStream.of(widths).sum();
    for (String title : titles.split(", ", -1)) {
      int index = getColumns().size();
      TableColumn<List<String>, String> column = new TableColumn<>(title);
      column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(cell.getValue().get(index)));
      column.setCellFactory(Cell::new);
      column.setComparator(
          Comparator.comparingDouble(TextTable::figure)
              .thenComparing(String.CASE_INSENSITIVE_ORDER));
      column.setReorderable(false);
      widthProperty()
          .addListener(
              (p, was, now) -> column.setPrefWidth((getWidth() - 14) * widths[index] / total));
      getColumns().add(column);
    }
    Input.downSelectsFirst(this, getSelectionModel());
    VBox.setVgrow(this, Priority.ALWAYS);
  }

  /** Calls the listener with the first cell of each row that the user selects, or null for none. */
  void onPick(Consumer<@Nullable String> listener) {
    getSelectionModel()
        .selectedItemProperty()
        .addListener((p, was, row) -> listener.accept(row == null ? null : row.get(0)));
  }

  void show(List<List<String>> next, String whatWouldFillIt) {
    boolean same = next.equals(rows) && whatWouldFillIt.equals(emptyText);
    rows = next;
    emptyText = whatWouldFillIt;
    if (!same) {
      fill();
    }
  }

  void search(String text) {
    search = text;
    fill();
  }

  private void fill() {
    getSelectionModel().clearSelection();
    Predicate<String> matches = cell -> UiText.contains(cell, search);
    getItems().setAll(rows.stream().filter(row -> row.stream().anyMatch(matches)).toList());
    sort();
    empty.setText(rows.isEmpty() ? emptyText : "No row contains “" + search + "”.");
  }

  private static double figure(String text) {
    return text.matches("-?\\d[\\d,]{0,30}(\\.\\d+)?")
        ? Double.parseDouble(text.replace(",", ""))
        : Double.NEGATIVE_INFINITY;
  }

  private static final class Cell extends TableCell<List<String>, String> {
    private static final double SIDES = 16;

    private final Text words = new Text();

    Cell(TableColumn<List<String>, String> column) {
      words.getStyleClass().add("log-cell-text");
      words.wrappingWidthProperty().bind(column.widthProperty().subtract(SIDES));
    }

    @Override
    protected void updateItem(@Nullable String text, boolean isEmpty) {
      super.updateItem(text, isEmpty);
      words.setText(text);
      setAccessibleText(text);
      setGraphic(isEmpty ? null : words);
    }
  }
}
