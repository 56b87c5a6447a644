package repscope.ui.panels.lessons;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The pieces that the panel's pages are made of. */
final class PageElements {
  private PageElements() {}

  static VBox page(Node... parts) {
    VBox page = new VBox(parts);
    page.getStyleClass().add("lesson-page");
    return page;
  }

  /** A name from code, which wraps between its words although it has no spaces. */
  static Node name(String name) {
    FlowPane line = new FlowPane();
    line.getStyleClass().add("lesson-name");
    line.setAccessibleRole(AccessibleRole.TEXT);
    line.setAccessibleText(name);
    for (String word : name.split("(?<=[a-z_:./])(?=[A-Z])|(?<=[ =])", -1)) {
      line.getChildren().add(new Label(word));
    }
    return line;
  }

  static Button button(@Nullable String id, String text, Runnable action) {
    Button button = new Button(text);
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setWrapText(true);
    button.setMinHeight(Region.USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    return button;
  }
}
