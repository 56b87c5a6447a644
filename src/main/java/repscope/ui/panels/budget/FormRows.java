package repscope.ui.panels.budget;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.ui.controls.Controls;

/** The parts that the rows of this panel's forms share. */
final class FormRows {
  private FormRows() {}

  static HBox row(Node... nodes) {
    HBox row = new HBox(nodes);
    row.getStyleClass().add("row");
    return row;
  }

  /** Gives the control an equal share of the row's free width. */
  static Control growing(Control control) {
    control.setMinWidth(0);
    control.setPrefWidth(1);
    control.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(control, Priority.ALWAYS);
    return control;
  }

  static Button adder(String id, String text, Runnable action) {
    Button button = new Button(text, new FontIcon(Feather.PLUS));
    button.setId(id);
    button.getStyleClass().addAll(Styles.FLAT, Styles.ACCENT, Styles.SMALL);
    button.setOnAction(event -> action.run());
    return button;
  }

  static Button remover(String name, Runnable action) {
    Button button = Controls.iconButton("budget-remove", Feather.X, name, action);
    button.getStyleClass().add("last");
    return button;
  }
}
