package repscope.ui.controls;

import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;

/** Takes the user to a part of the window. */
public final class Focus {
  private Focus() {}

  /** Focuses the first control of a panel that is not in its heading, if it has one. */
  public static boolean first(Node node) {
    if (!node.isVisible() || node.isDisabled() || node.getStyleClass().contains("panel-header")) {
      return false;
    }
    if (node.isFocusTraversable()) {
      node.requestFocus();
      return true;
    }
    return node instanceof Parent parent
        && parent.getChildrenUnmodifiable().stream().anyMatch(Focus::first);
  }

  /** Scrolls as little as shows the whole node or, if that is too tall, its top. */
  public static void scrollTo(Node node) {
    Node at = node.getParent();
    while (at != null && !(at instanceof ScrollPane)) {
      at = at.getParent();
    }
    if (at instanceof ScrollPane pane && pane.getContent() != null) {
      pane.applyCss();
      pane.layout();
      Node content = pane.getContent();
      double room = pane.getViewportBounds().getHeight();
      double hidden = content.getLayoutBounds().getHeight() - room;
      double top = content.sceneToLocal(node.localToScene(0, 0)).getY();
      double wanted =
          Math.min(
              top,
              Math.max(pane.getVvalue() * hidden, top + node.getLayoutBounds().getHeight() - room));
      pane.setVvalue(hidden <= 0 ? 0 : Math.max(0, Math.min(1, wanted / hidden)));
    }
  }
}
