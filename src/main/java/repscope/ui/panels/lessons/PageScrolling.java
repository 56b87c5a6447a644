package repscope.ui.panels.lessons;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import repscope.ui.controls.Focus;
import repscope.ui.controls.PageKeys;

/** Lets a long page be read by keyboard: it follows the focus, and Page Up and Down turn it. */
final class PageScrolling {
  private PageScrolling() {}

  /** The keys work wherever in {@code panel} the focus is. */
  static void install(ScrollPane scroll, Node panel, Scene window) {
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    // Only the keys that move the focus count, so that a new page is read from its top. The window
    // follows Tab itself.
    window.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode().isArrowKey()) {
            Platform.runLater(() -> follow(scroll, window));
          }
        });
    PageKeys.install(scroll, panel);
  }

  private static void follow(ScrollPane scroll, Scene window) {
    if (scroll.getContent() != null && scroll.getContent().isFocusWithin()) {
      Focus.scrollTo(window.getFocusOwner());
    }
  }
}
