package repscope.ui.export;

import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Cell;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.ui.controls.Controls;

/** Copies text that cannot be selected: labels, and the rows of lists, trees and tables. */
final class TextCopying {
  private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");

  private TextCopying() {}

  /** Ctrl+C copies the selected rows of the view that has the focus, or the text of a button. */
  static void copyOnShortcut(KeyEvent event) {
    if (COPY.match(event) && event.getTarget() instanceof Control focused) {
      String text =
          focused instanceof Labeled
              ? of(focused)
              : lines(
                  focused.lookupAll(".indexed-cell").stream()
                      .filter(
                          row ->
                              row instanceof IndexedCell<?> cell
                                  && cell.isSelected()
                                  && Controls.isShowing(cell)
                                  && !(cell instanceof TableCell))
                      .map(row -> (IndexedCell<?>) row)
                      .sorted(Comparator.comparingInt(IndexedCell::getIndex))
                      .map(TextCopying::of));
      if (!text.isEmpty()) {
        event.consume();
        Controls.copy(text);
      }
    }
  }

  /**
   * The text of the row that the node is in, or else of its label or paragraph. It may be empty.
   */
  static String at(Node target) {
    Node found = target instanceof Text ? target : null;
    for (Node at = target; at != null; at = at.getParent()) {
      if (at instanceof TextInputControl) {
        return "";
      }
      if (at instanceof Labeled || at instanceof TextFlow) {
        found = at;
      }
    }
    return found == null ? "" : of(found);
  }

  /** All the text that the node shows. What stands side by side has tabs between it. */
  static String of(Node node) {
    if (!node.isVisible() || node instanceof FontIcon) {
      return "";
    }
    if (node instanceof Text text) {
      return text.getText();
    }
    if (node instanceof TextInputControl field) {
      return Objects.toString(field.getText(), "");
    }
    if (node instanceof Labeled label
        && !StringUtils.isEmpty(label.getText())
        && !(node instanceof TitledPane)) {
      return label.getText();
    }
    if (!(node instanceof Parent parent)) {
      return "";
    }
    Stream<String> parts = parent.getChildrenUnmodifiable().stream().map(TextCopying::of);
    if (node instanceof TextFlow) {
      return parts.collect(Collectors.joining());
    }
    boolean across = node instanceof HBox || node instanceof FlowPane || node instanceof Cell;
    return across
        ? parts.filter(part -> !part.isEmpty()).collect(Collectors.joining("\t"))
        : lines(parts);
  }

  private static String lines(Stream<String> parts) {
    return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining("\n"));
  }
}
