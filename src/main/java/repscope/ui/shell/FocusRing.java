package repscope.ui.shell;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;

/**
 * Outlines whatever has the focus, from a key that moves the focus until the next click. The theme
 * shows no focus on lists, tables, tabs and flat buttons.
 */
final class FocusRing {
  private final Scene window;
  private final Ring ring;
  private boolean byKeyboard;

  private FocusRing(Scene window, Pane glass) {
    this.window = window;
    ring = new Ring(glass, "focus-ring", 0);
  }

  static void install(Scene window, Pane glass) {
    new FocusRing(window, glass).listen();
  }

  private void listen() {
    window.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.TAB
              || (event.isShortcutDown() && event.getCode().isDigitKey())) {
            byKeyboard = true;
            Platform.requestNextPulse();
          }
        });
    window.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          byKeyboard = false;
          place();
        });
    window.focusOwnerProperty().addListener((p, was, now) -> Platform.requestNextPulse());
    window.addPostLayoutPulseListener(this::place);
  }

  private void place() {
    Node owner = window.getFocusOwner();
    ring.surround(byKeyboard && owner != null && owner.isFocusTraversable() ? owner : null);
  }
}
