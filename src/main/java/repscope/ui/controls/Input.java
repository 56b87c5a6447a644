package repscope.ui.controls;

import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Short forms for the key and mouse handlers that many panels need. */
public final class Input {
  private static final double PAGE = 0.85;

  private Input() {}

  /** Runs the action when the key is pressed in the node, and lets the event continue. */
  public static void onKey(Node node, KeyCode key, Runnable action) {
    node.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == key) {
            action.run();
          }
        });
  }

  public static void onDoubleClick(Node node, Runnable action) {
    node.setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2) {
            action.run();
          }
        });
  }

  /**
   * Makes Down select the first row of a list with no selection. JavaFX starts at the second row,
   * so the arrow keys could not reach the row of a one-row list.
   */
  public static void downSelectsFirst(Control view, MultipleSelectionModel<?> selection) {
    view.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.DOWN && selection.isEmpty()) {
            selection.selectFirst();
            event.consume();
          }
        });
  }

  /**
   * Makes Page Up and Page Down scroll by a page, wherever in the panel the focus is. A scroll pane
   * by itself scrolls by about a line.
   */
  public static void pageKeys(ScrollPane scroll, Node panel) {
    panel.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          boolean down = event.getCode() == KeyCode.PAGE_DOWN;
          if (down || event.getCode() == KeyCode.PAGE_UP) {
            event.consume();
            scrollBy(scroll, (down ? PAGE : -PAGE) * scroll.getHeight());
          }
        });
  }

  /** Moves the bar, within its range. */
  public static void scrollBy(ScrollBar bar, double amount) {
    bar.setValue(Math.max(0, Math.min(bar.getMax(), bar.getValue() + amount)));
  }

  private static void scrollBy(ScrollPane scroll, double pixels) {
    double spare =
        scroll.getContent().getLayoutBounds().getHeight() - scroll.getViewportBounds().getHeight();
    if (spare > 0) {
      scroll.setVvalue(Math.max(0, Math.min(1, scroll.getVvalue() + pixels / spare)));
    }
  }
}
