package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import javafx.event.Event;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.apache.commons.lang3.SystemUtils;
import org.junit.jupiter.api.Test;
import repscope.ui.controls.WindowHold;

class DialogsTest extends WindowFixture {
  @Test
  void pageDownTurnsAPageOfTheShortcuts() {
    loadSample("ambush");
    menu("Keyboard shortcuts");
    ScrollPane list = lookup(".dialog-pane .scroll-pane").queryAs(ScrollPane.class);
    act(() -> Event.fireEvent(list, pressing(KeyCode.PAGE_DOWN)));
    assertThat(get(list::getHeight)).isGreaterThan(450);
    assertThat(
            get(
                () ->
                    list.getVvalue()
                        * (list.getContent().getLayoutBounds().getHeight() - list.getHeight())))
        .isGreaterThan(380);
  }

  @Test
  void inFullScreenADialogHoldsTheWindowWithoutBeingModal() {
    loadSample("ambush");
    menu("Full screen");
    menu("About RepScope");
    Stage dialog = (Stage) lookup(".dialog-pane").query().getScene().getWindow();
    assertThat(dialog.getModality()).isEqualTo(Modality.NONE);
    assertThat(tickAfterPressingStep()).isZero();
    act(dialog::close);
    assertThat(tickAfterPressingStep()).isEqualTo(1);
    assertThat(
            get(
                () ->
                    workbench
                        .stage()
                        .getFullScreenExitKeyCombination()
                        .match(pressing(KeyCode.ESCAPE))))
        .isFalse();
    menu("Full screen");
  }

  private int tickAfterPressingStep() {
    act(() -> Event.fireEvent(workbench.stage().getScene().getRoot(), pressing(KeyCode.PERIOD)));
    return get(() -> workbench.session().tickProperty().get());
  }

  private static KeyEvent pressing(KeyCode code) {
    return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, false, false, false);
  }

  @Test
  void aDialogHoldsAMaximisedWindowWithoutBeingModal() {
    loadSample("ambush");
    act(() -> workbench.stage().setMaximized(true));
    menu("About RepScope");
    Stage dialog = (Stage) lookup(".dialog-pane").query().getScene().getWindow();
    assertThat(dialog.getModality()).isEqualTo(Modality.NONE);
    assertThat(tickAfterPressingStep()).isZero();
    act(dialog::close);
    assertThat(tickAfterPressingStep()).isEqualTo(1);
  }

  @Test
  void aFileChooserHoldsAMaximisedWindowWithoutOwningIt() {
    assumeTrue(SystemUtils.IS_OS_LINUX);
    loadSample("ambush");
    act(() -> workbench.stage().setMaximized(true));
    List<Boolean> owned = new ArrayList<>();
    act(
        () ->
            WindowHold.choose(
                workbench.stage(),
                owner -> {
                  owned.add(owner != null);
                  Event.fireEvent(workbench.stage().getScene().getRoot(), pressing(KeyCode.PERIOD));
                  return null;
                }));
    assertThat(owned).containsExactly(false);
    assertThat(tickAfterPressingStep()).isEqualTo(1);
  }
}
