package repscope.ui.shell;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import repscope.ui.controls.Controls;

/** A line to type into a server's console, with a button that copies it, and what it does. */
public final class CommandRow {
  private CommandRow() {}

  public static Node of(Notices notices, String command, String purpose) {
    Button copy =
        Controls.iconButton(
            "copy-command",
            Feather.COPY,
            "Copy " + command,
            () -> {
              Controls.copy(command);
              notices.info("Copied " + command);
            });
    HBox row = new HBox(Controls.paragraph(command, "server-command"), Controls.spacer(), copy);
    row.getStyleClass().add("server-command-row");
    return new VBox(row, Controls.paragraph(purpose, "muted"));
  }
}
