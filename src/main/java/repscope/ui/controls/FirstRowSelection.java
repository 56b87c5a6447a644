package repscope.ui.controls;

import javafx.scene.control.Control;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Makes Down select the first row of a list with no selection. JavaFX starts at the second row, so
 * the arrow keys could not reach the row of a one-row list.
 */
public final class FirstRowSelection {
  private FirstRowSelection() {}

  public static void install(Control view, MultipleSelectionModel<?> selection) {
    view.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.DOWN && selection.isEmpty()) {
            selection.selectFirst();
            event.consume();
          }
        });
  }
}
