package repscope.ui.toolbar;

import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.model.scene.Scene;
import repscope.ui.controls.Controls;
import repscope.ui.controls.UiText;
import repscope.ui.session.Session;
import repscope.ui.shell.Layout;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/**
 * One line that suggests what to try in this scene. While paused, it shows the number of waiting
 * changes.
 */
public final class HintLine {
  private static final PseudoClass WAITING = PseudoClass.getPseudoClass("waiting");

  private static final String GENERAL_HINT =
      "Click an actor on the map, then switch its tags or its team in the inspector.";

  private static final String LOG_HINT =
      "Drag the scrubber or press Space to play the frames. Select a client and an actor, and Why says what the log knows.";

  private final Workbench workbench;
  private final BooleanProperty wanted;
  private final FontIcon icon = new FontIcon(Feather.INFO);
  private final Label hint = new Label();
  private final HBox root = new HBox(icon, hint);

  public HintLine(Workbench workbench) {
    this.workbench = workbench;
    wanted = workbench.settings().flag("hints", true);
    hint.setId("hint");
    hint.setWrapText(true);
    root.getStyleClass().add("hint-line");
    root.setMinHeight(HBox.USE_PREF_SIZE);

    workbench.layout().setHint(root);
    workbench.regions().register("hint", "Hint", root);
    workbench.menus().addSwitch(Menus.Name.VIEW, 120, "Hints", null, wanted);
    Session session = workbench.session();
    Stream.of(
            wanted,
            workbench.layout().arrangement().layoutProperty(),
            session.sceneProperty(),
            session.waiting(),
            session.runningProperty())
        .forEach(source -> source.subscribe(this::update));
    workbench.layout().sceneShowingProperty().subscribe(this::update);
  }

  private void update() {
    Session session = workbench.session();
    Scene scene = session.sceneProperty().get();
    int waiting = session.runningProperty().get() ? 0 : session.waiting().size();
    String hintForScene =
        scene == null
            ? ""
            : !session.simulatedProperty().get()
                ? LOG_HINT
                : StringUtils.firstNonEmpty(scene.hint(), scene.description(), GENERAL_HINT);
    String advice = " waiting for the next tick. Press Space to run, or . to step.";
    String text = waiting > 0 ? UiText.count(waiting, "change") + advice : hintForScene;
    boolean inScene = workbench.layout().sceneShowingProperty().get();
    hint.setText(text);
    Controls.named(hint, text);
    icon.setIconCode(waiting > 0 ? Feather.CLOCK : Feather.INFO);
    root.pseudoClassStateChanged(WAITING, waiting > 0);
    Controls.show(
        root,
        wanted.get() && inScene && workbench.layout().arrangement().layout() != Layout.PRESENT);
  }
}
