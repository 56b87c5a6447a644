package repscope.ui.shell;

import java.util.List;
import javafx.scene.Node;

/**
 * The controller of a panel. It is created when the panel is first shown, so it must start from the
 * current state of the session. It does not know where in the window it is placed.
 */
public interface Panel {
  Node root();

  /** Controls for the heading, in the places where the window adds one. */
  default List<Node> headerControls() {
    return List.of();
  }

  /** Called after the panel was opened or closed. A tab is open while it is the selected tab. */
  default void openChanged(boolean open) {}
}
