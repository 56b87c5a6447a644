package repscope.ui.panels;

import javafx.scene.Parent;
import repscope.ui.controls.Fxml;
import repscope.ui.shell.Panel;

/**
 * A panel, or a part of one, whose layout is in {@code fxml/}. The {@code @FXML} fields are set
 * before the subclass's field initializers and constructor run.
 */
public abstract class FxmlPanel implements Panel {
  protected final Parent root;

  protected FxmlPanel(String layout) {
    root = Fxml.load(layout, this);
  }

  @Override
  public final Parent root() {
    return root;
  }
}
