package repscope.ui.controls;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;

/** Moves the focus, and scrolls it into view. */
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

  /**
   * Scrolls to the control that an arrow key in the panel gives the focus to. The window does the
   * same for Tab. Other changes of focus do not scroll, so that a new page is read from its top.
   */
  public static void followArrowKeys(Node panel) {
    panel.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode().isArrowKey()) {
            scrollToOwnerLater(panel.getScene());
          }
        });
  }

  /** Scrolls to the focused control, once the current key has moved the focus. */
  public static void scrollToOwnerLater(javafx.scene.Scene window) {
    Platform.runLater(() -> Optional.ofNullable(window.getFocusOwner()).ifPresent(Focus::scrollTo));
  }

  /** Scrolls just enough to show the whole node, or its top if it is too tall. */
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

  /**
   * Whether the node or one inside it has its window's focus. {@code isFocusWithin} stays true
   * after such a node moves elsewhere.
   */
  public static boolean isWithin(Node node) {
    return node.getScene() != null
        && Stream.iterate(node.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
            .anyMatch(node::equals);
  }
}
