package repscope.ui.controls;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Makes Page Up and Page Down scroll by a page. A scroll pane by itself scrolls by about a line.
 */
public final class PageKeys {
  private static final double PAGE = 0.85;

  private PageKeys() {}

  /** The keys work wherever in {@code panel} the focus is. */
  public static void install(ScrollPane scroll, Node panel) {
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

  private static void scrollBy(ScrollPane scroll, double pixels) {
    double spare =
        scroll.getContent().getLayoutBounds().getHeight() - scroll.getViewportBounds().getHeight();
    if (spare > 0) {
      scroll.setVvalue(Math.max(0, Math.min(1, scroll.getVvalue() + pixels / spare)));
    }
  }
}
