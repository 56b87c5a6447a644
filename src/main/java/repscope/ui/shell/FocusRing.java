package repscope.ui.shell;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import repscope.ui.controls.Focus;

/**
 * Outlines the focused control, from when a key moves the focus until the next click. The theme
 * does not show the focus on lists, tables, tabs and flat buttons.
 */
final class FocusRing {
  private final Scene window;
  private final HighlightRing ring;
  private boolean byKeyboard;
  private boolean keyCameLast;

  FocusRing(Scene window, Pane glass) {
    this.window = window;
    ring = new HighlightRing(glass, "focus-ring", 0);
    window.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          keyCameLast = true;
          if (event.getCode() == KeyCode.TAB
              || (event.isShortcutDown() && event.getCode().isDigitKey())) {
            byKeyboard = true;
            Focus.scrollToOwnerLater(window);
            Platform.requestNextPulse();
          }
        });
    window.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          byKeyboard = false;
          keyCameLast = false;
          place();
        });
    window
        .focusOwnerProperty()
        .addListener(
            (p, was, now) -> {
              byKeyboard |= keyCameLast;

              Platform.requestNextPulse();
            });
    window.addPostLayoutPulseListener(this::place);
  }

  boolean isOn() {
    return byKeyboard;
  }

  private void place() {
    Node owner = window.getFocusOwner();
    ring.surround(byKeyboard && owner != null && owner.isFocusTraversable() ? owner : null);
  }
}
