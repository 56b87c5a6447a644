package repscope.ui.panels;

import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import repscope.ui.controls.Controls;
import repscope.ui.shell.BackgroundTask;

/**
 * A panel's buttons for one long task: while it runs, progress and Cancel replace the start button.
 */
public record TaskButtons(
    Node idle, Button start, Node working, ProgressBar progress, Button cancel) {
  /** Shows the task until it stops. The locked nodes are disabled for that time. */
  public void follow(BackgroundTask task, Node panel, Node... locked) {
    progress.progressProperty().bind(Bindings.max(0, task.worker().progressProperty()));
    showBusy(true, panel, locked);
    task.whenStopped(() -> showBusy(false, panel, locked));
  }

  private void showBusy(boolean busy, Node panel, Node... locked) {
    boolean hadFocus = panel.isFocusWithin();
    Controls.show(idle, !busy);
    Controls.show(working, busy);
    for (Node node : locked) {
      node.setDisable(busy);
    }
    if (hadFocus) {
      Platform.runLater((busy ? cancel : start)::requestFocus);
    }
  }
}
