package repscope.ui.shell;

import java.util.List;
import javafx.scene.Node;

/**
 * The controller of a panel. It is created when the panel is first shown, so it must start from the
 * current state of the session. It does not know where in the window it is placed.
 */
public interface Panel {
  Node root();

  /** Controls for the heading that the window puts above the panel. */
  default List<Node> headerControls() {
    return List.of();
  }

  /** Called after the panel came into view, or went out of it. */
  default void openChanged(boolean open) {}
}
