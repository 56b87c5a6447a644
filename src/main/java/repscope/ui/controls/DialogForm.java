package repscope.ui.controls;

import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import repscope.util.Names;

/** Labelled fields in two columns, for a dialog. A field's id is {@code field-} and its label. */
public final class DialogForm {
  private final GridPane grid = new GridPane();

  public DialogForm() {
    grid.getStyleClass().add("form");
  }

  public Node root() {
    return grid;
  }

  public TextField text(String label, String value) {
    return add(label, new TextField(value));
  }

  public ComboBox<String> choice(String label, List<String> choices, String value) {
    ComboBox<String> box = new ComboBox<>(FXCollections.observableArrayList(choices));
    box.setValue(value);
    return add(label, box);
  }

  public <T extends Control> T add(String label, T field) {
    Label caption = new Label(label);
    caption.setLabelFor(field);
    caption.setMinWidth(Region.USE_PREF_SIZE);
    field.setId("field-" + Names.key(label).replace(' ', '-'));
    field.setAccessibleText(label);
    field.setPrefWidth(260);
    grid.addRow(grid.getRowCount(), caption, field);
    return field;
  }
}
