package repscope.ui.shell;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;

/** An outline on the window's top layer, which follows a node as the layout changes. */
final class HighlightRing {
  private final Pane glass;
  private final Region outline = new Region();
  private final double scrolledMargin;

  /** The margin, in pixels, is added at the sides of a node inside a scroll pane. */
  HighlightRing(Pane glass, String styleClass, double scrolledMargin) {
    this.glass = glass;
    this.scrolledMargin = scrolledMargin;
    outline.getStyleClass().add(styleClass);
    outline.setManaged(false);
    outline.setVisible(false);
    glass.getChildren().add(outline);
  }

  /** Outlines the visible part of the node. Null hides the outline. */
  void surround(@Nullable Node node) {
    if (node == null || !Controls.isShowing(node) || !node.getScene().equals(glass.getScene())) {
      outline.setVisible(false);
      return;
    }
    Bounds box = onGlass(node);
    double top = box.getMinY();
    double bottom = box.getMaxY();
    double margin = 0;
    for (Node above = node.getParent(); above != null; above = above.getParent()) {
      if (above instanceof ScrollPane) {
        margin = scrolledMargin;
        top = Math.max(top, onGlass(above).getMinY());
        bottom = Math.min(bottom, onGlass(above).getMaxY());
      }
    }
    outline.setVisible(bottom > top);
    outline.resizeRelocate(box.getMinX() - margin, top, box.getWidth() + 2 * margin, bottom - top);
  }

  private Bounds onGlass(Node node) {
    return glass.sceneToLocal(node.localToScene(node.getLayoutBounds()));
  }
}
