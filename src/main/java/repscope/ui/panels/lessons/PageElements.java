package repscope.ui.panels.lessons;

import javafx.scene.Node;
import javafx.scene.control.Button;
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
