package repscope.ui.panels.gathered;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javafx.collections.ObservableList;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Input;
import repscope.ui.controls.LiveRows;
import repscope.ui.controls.Palette;
import repscope.ui.controls.TableColumns;
import repscope.ui.panels.gathered.GatheredSummary.Entry;
import repscope.ui.panels.matrix.MatrixPage;
import repscope.ui.session.Selection;
import repscope.util.Names;

/** One connection's entries. A long list is grouped under a heading for each class. */
final class EntryTable {
  /** An entry or, with no actor, the heading of a class. */
  record Line(String className, @Nullable String actor, String name, String list, String outcome) {
    /** Whether it represents the same heading or entry, ignoring its count and outcome. */
    boolean isSameAs(Line other) {
      return className.equals(other.className)
          && Objects.equals(actor, other.actor)
          && list.equals(other.list);
    }
  }

  private final TableView<Line> table;
  private final Selection selection;
  private final Palette palette;
  private final TableColumn<Line, ?> names;

  /** Whether each class is open, for those that the user has opened or closed. */
  private final Map<String, Boolean> folds = new HashMap<>();

  private String client = "";
  private List<Entry> entries = List.of();
  private final Map<String, List<Entry>> classes = new TreeMap<>();

  EntryTable(TableView<Line> table, Selection selection, Palette palette) {
    this.table = table;
    this.selection = selection;
    new TableColumns<>(table, palette)
        .shared("Actor", 1, Line::name)
        .shared("List", 1.5, Line::list)
        .shared("Outcome", 1.32, Line::outcome);
    names = table.getColumns().get(0);
    this.palette = palette;
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);

    Input.downSelectsFirst(table, table.getSelectionModel());
    table.setOnMouseClicked(this::click);
    table.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    table.setOnKeyReleased(
        event -> {
          if (event.getCode().isNavigationKey()) {
            pick(false);
          }
        });
  }

  void show(String nextClient, List<Entry> next) {
    client = nextClient;
    entries = next;
    classes.clear();
    if (next.size() > MatrixPage.MAX_UNGROUPED) {
      next.forEach(
          entry ->
              classes.computeIfAbsent(entry.className(), name -> new ArrayList<>()).add(entry));
    }
    names.setText(client.isEmpty() ? "Actor" : "For " + client);
    // Only a very long title is cut. Its column only grows, so that it does not move from tick to
    // tick.
    TableColumn<Line, ?> lists = table.getColumns().get(1);
    double widest =
        next.stream().map(Entry::list).distinct().mapToDouble(palette::width).max().orElse(0);
    lists.setMinWidth(
        Math.max(lists.getMinWidth(), Math.min(widest + palette.em(), 17 * palette.em())));
    fill();
  }

  void reset() {
    folds.clear();
    table.getColumns().get(1).setMinWidth(0);
  }

  private boolean isOpen(String className) {
    return folds.getOrDefault(className, classes.size() == 1);
  }

  private List<Line> lines() {
    if (classes.isEmpty()) {
      return entries.stream().map(entry -> line(entry, "")).toList();
    }
    List<Line> lines = new ArrayList<>();
    classes.forEach(
        (name, members) -> {
          String title = name + " (" + Names.figure(members.size()) + ")";
          lines.add(new Line(name, null, (isOpen(name) ? "▾ " : "▸ ") + title, "", ""));
          if (isOpen(name)) {
            members.forEach(entry -> lines.add(line(entry, "    ")));
          }
        });
    return lines;
  }

  private static Line line(Entry entry, String indent) {
    String outcome = entry.outcomeText();
    return new Line(
        entry.className(), entry.actor(), indent + entry.actor(), entry.list(), outcome);
  }

  /** Shows the lines, and keeps the same line selected from tick to tick. */
  private void fill() {
    List<Line> next = lines();
    ObservableList<Line> items = table.getItems();
    Line was = table.getSelectionModel().getSelectedItem();
    int row = table.getSelectionModel().getSelectedIndex();
    if (next.size() > MatrixPage.MAX_UNGROUPED) {
      items.setAll(next);
    } else {
      update(items, next);
    }
    if (was != null && !next.isEmpty()) {
      OptionalInt same =
          IntStream.range(0, next.size()).filter(at -> next.get(at).isSameAs(was)).findFirst();
      table.getSelectionModel().select(same.orElse(Math.min(row, next.size() - 1)));
    }
  }

  /** Changes a short list in place, so that only the rows that differ are drawn again. */
  private static <T> void update(ObservableList<T> items, List<T> next) {
    if (items.size() > next.size()) {
      items.remove(next.size(), items.size());
    }
    for (int i = 0; i < items.size(); i++) {
      if (!items.get(i).equals(next.get(i))) {
        items.set(i, next.get(i));
      }
    }
    items.addAll(next.subList(items.size(), next.size()));
  }

  private void click(MouseEvent event) {
    // A click on the header or the scroll bar must not fold the selected heading.
    if (LiveRows.indexAt(event) >= 0) {
      pick(event.getClickCount() == 1);
    }
  }

  private void press(KeyEvent event) {
    Line line = table.getSelectionModel().getSelectedItem();
    if (event.getCode() == KeyCode.ENTER) {
      pick(true);
      event.consume();
    } else if (event.getCode() == KeyCode.BACK_SPACE && line != null && !classes.isEmpty()) {
      folds.put(line.className(), false);
      fill();
      int heading =
          table.getItems().stream().map(Line::className).toList().indexOf(line.className());
      table.getSelectionModel().select(heading);
      table.scrollTo(heading);
      event.consume();
    }
  }

  private void pick(boolean toggles) {
    Line line = table.getSelectionModel().getSelectedItem();
    if (line != null && line.actor() != null) {
      selection.select(line.actor(), client);
    } else if (line != null && toggles) {
      folds.put(line.className(), !isOpen(line.className()));
      fill();
    }
  }
}
