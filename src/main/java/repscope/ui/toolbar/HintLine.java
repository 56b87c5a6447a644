package repscope.ui.toolbar;

import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.model.scene.Scene;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.UiText;
import repscope.ui.session.Session;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/**
 * One line that suggests what to try in this scene. While paused, it shows the number of waiting
 * changes.
 */
public final class HintLine {
  private static final PseudoClass WAITING = PseudoClass.getPseudoClass("waiting");

  private final Workbench workbench;
  private final BooleanProperty wanted;
  private final Parent root;
  @FXML private FontIcon icon;
  @FXML private Label hint;

  public HintLine(Workbench workbench) {
    this.workbench = workbench;
    wanted = workbench.settings().flag("hints", true);
    root = Fxml.load("hint", this);

    workbench.layout().setHint(root);
    workbench.regions().register("hint", "Hint", root);
    workbench.menus().addSwitch(Menus.Name.VIEW, 120, "Hints", null, wanted);
    InvalidationListener changed = source -> update();
    Session session = workbench.session();
    for (Observable source :
        List.of(
            wanted,
            session.sceneProperty(),
            session.waiting(),
            session.runningProperty(),
            workbench.layout().sceneShowingProperty())) {
      source.addListener(changed);
    }
  }

  private void update() {
    Session session = workbench.session();
    Scene scene = session.sceneProperty().get();
    int waiting = session.runningProperty().get() ? 0 : session.waiting().size();
    String text =
        waiting > 0
            ? UiText.count(waiting, "change")
                + " waiting for the next tick. Press Space to run, or . to step."
            : scene == null
                ? ""
                : !scene.hint().isEmpty()
                    ? scene.hint()
                    : !scene.description().isEmpty()
                        ? scene.description()
                        : "Click an actor on the map, then switch its tags or its team in the inspector.";
    boolean inScene = workbench.layout().sceneShowingProperty().get();
    hint.setText(text);
    Controls.named(hint, text);
    icon.setIconCode(waiting > 0 ? Feather.CLOCK : Feather.INFO);
    root.pseudoClassStateChanged(WAITING, waiting > 0);
    Controls.show(root, wanted.get() && inScene);
  }
}
