package repscope.ui.toolbar;

import static repscope.ui.controls.Controls.iconButton;
import static repscope.ui.shell.Menus.Name.RUN;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.ui.controls.Controls;
import repscope.ui.controls.LiveComboBox;
import repscope.ui.session.Session;
import repscope.ui.shell.Menus;
import repscope.ui.shell.WindowLayout;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** Restart, run, pause, step and speed, the tick, and the commands that wait for the next one. */
public final class PlaybackControls {
  private final Workbench workbench;
  private final Session session;

  public PlaybackControls(Workbench workbench) {
    this.workbench = workbench;
    this.session = workbench.session();

    WindowLayout layout = workbench.layout();

    Runnable restart = workbench.documents()::restart;
    Runnable step = () -> session.step(1);
    layout.addTransport(
        300, iconButton("restart", Feather.ROTATE_CCW, "Restart (Ctrl+R)", restart));
    layout.addTransport(320, runButton());
    layout.addTransport(330, iconButton("step", Feather.SKIP_FORWARD, "Step one tick (.)", step));
    layout.addTransport(340, speedChooser());
    layout.addTransport(500, tickLabel());

    Menus menus = workbench.menus();
    menus.add(RUN, 100, "Run or pause", "Space", this::toggle);
    menus.add(RUN, 110, "Step", "Period", step);
    menus.add(RUN, 150, "Restart", "Shortcut+R", restart);
    menus.add(RUN, 200, "Faster", "Close Bracket", () -> changeSpeed(1));
    menus.add(RUN, 210, "Slower", "Open Bracket", () -> changeSpeed(-1));
    MenuItem drop = menus.add(RUN, 510, "Withdraw waiting changes", null, session::dropWaiting);
    drop.disableProperty().bind(Bindings.isEmpty(session.waiting()));
    layout.onEachWindow(
        window -> window.addEventFilter(KeyEvent.KEY_PRESSED, event -> space(window, event)));
  }

  /**
   * Space pauses even after a click on a switch. It presses a control only if the keyboard moved
   * the focus there.
   */
  private void space(javafx.scene.Scene window, KeyEvent event) {
    boolean modified = event.isShortcutDown() || event.isAltDown();
    if (event.getCode() != KeyCode.SPACE || modified || !workbench.layout().showsSceneControls()) {
      return;
    }
    Node focused = window.getFocusOwner();
    boolean pressable = focused instanceof Labeled || focused instanceof ComboBoxBase;
    if (!(focused instanceof TextInputControl text && text.isEditable())
        && !(pressable && workbench.focusIsByKeyboard())) {
      event.consume();
      toggle();
      if (pressable) {
        window.getRoot().requestFocus();
      }
    }
  }

  private void toggle() {
    // While the scene is hidden, the run can be paused but not started.
    BooleanProperty running = session.runningProperty();
    running.set(!running.get() && workbench.layout().showsSceneControls());
  }

  private Button runButton() {
    Button button = iconButton("run", Feather.PLAY, "Run (Space)", this::toggle);
    button.getStyleClass().remove(Styles.FLAT);
    button.getStyleClass().add(Styles.ACCENT);
    BooleanProperty running = session.runningProperty();
    FontIcon icon = (FontIcon) button.getGraphic();
    running.addListener((p, was, on) -> icon.setIconCode(on ? Feather.PAUSE : Feather.PLAY));
    running.addListener(
        (p, was, on) -> Controls.named(button, on ? "Pause (Space)" : "Run (Space)"));
    return button;
  }

  private Node speedChooser() {
    ComboBox<String> box = Controls.named(new ComboBox<>(), "Speed ([ and ])");
    box.setId("speed");
    List<String> names = Session.SPEEDS.stream().map(PlaybackControls::speedName).toList();
    LiveComboBox<String> chooser =
        new LiveComboBox<>(
            box, name -> session.speedProperty().set(Session.SPEEDS.get(names.indexOf(name))));
    session.speedProperty().subscribe(speed -> chooser.show(names, speedName(speed.doubleValue())));
    return box;
  }

  private static String speedName(double speed) {
    return BigDecimal.valueOf(speed).stripTrailingZeros().toPlainString() + "×";
  }

  private void changeSpeed(int by) {
    int found = Collections.binarySearch(Session.SPEEDS, session.speedProperty().get());
    int next = (found >= 0 ? found : -found - 1) + by;
    int last = Session.SPEEDS.size() - 1;
    session.speedProperty().set(Session.SPEEDS.get(Math.max(0, Math.min(last, next))));
  }

  private Label tickLabel() {
    Label label = new Label();
    label.setId("tick");
    Runnable show =
        () ->
            label.setText(
                (session.simulatedProperty().get() ? "tick " : "frame ")
                    + Names.figure(session.tickProperty().get()));
    session.tickProperty().subscribe(show);
    session.simulatedProperty().subscribe(show);
    show.run();
    return label;
  }
}
