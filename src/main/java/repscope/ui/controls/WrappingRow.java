package repscope.ui.controls;

import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/**
 * A row whose items move to a second line before they are cut. Only an item wider than the row is
 * cut.
 */
public final class WrappingRow extends FlowPane {
  public WrappingRow() {
    setMinWidth(0);
    setPrefWrapLength(0);
    getChildren().addListener((ListChangeListener<Node>) change -> limitWidths());
    widthProperty().subscribe(this::limitWidths);
  }

  private void limitWidths() {
    for (Node child : getChildren()) {
      if (child instanceof Region region && getWidth() > 0) {
        region.setMaxWidth(getWidth());
      }
    }
  }
}
