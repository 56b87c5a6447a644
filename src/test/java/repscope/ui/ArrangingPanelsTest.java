package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import repscope.model.command.Command;
import repscope.ui.controls.Controls;
import repscope.ui.panels.matrix.MatrixGrid;
import repscope.ui.shell.Layout;
import repscope.ui.shell.PanelHandle;

class ArrangingPanelsTest extends WindowFixture {
  private List<String> inView() {
    return get(
        () ->
            workbench.layout().panels().stream()
                .filter(
                    panel ->
                        panel.built().map(built -> Controls.isShowing(built.root())).orElse(false))
                .map(PanelHandle::id)
                .toList());
  }

  private void pick(String panel, String entry) {
    clickOn("#menu-" + panel);
    clickOn(entry);
    settle();
  }

  @Test
  void eachLayoutShowsItsPanels() {
    loadSample("ambush");
    assertThat(inView()).containsExactlyInAnyOrder("graph", "map", "clients", "inspector", "why");
    clickOn("#layout-debug");
    assertThat(inView()).containsExactlyInAnyOrder("map", "matrix", "timeline", "why", "inspector");
    clickOn("#layout-tune");
    assertThat(inView()).containsExactlyInAnyOrder("cost", "diagram", "compare");
    clickOn("#layout-present");
    assertThat(inView()).containsExactlyInAnyOrder("map", "clients", "inspector");
    assertThat(Controls.isShowing(lookup("#find").query())).isFalse();
  }

  @Test
  void everyPanelCanFillTheWindowAndKeepsTheKeys() {
    loadSample("ambush");
    int tick = 0;
    for (PanelHandle<?> panel : get(() -> workbench.layout().layoutPanels())) {
      reveal(panel.id());
      clickOn("#fill-" + panel.id());
      settle();
      assertThat(inView()).containsExactly(panel.id());
      assertThat(get(() -> workbench.regions().picture(panel.id()).getWidth())).isEqualTo(1280);
      push(KeyCode.PERIOD);
      settle();
      assertThat(workbench.session().tickProperty().get()).isEqualTo(++tick);
      push(KeyCode.F4);
      settle();
      assertThat(inView()).hasSizeGreaterThan(2);
    }
  }

  @Test
  void aPanelIsHiddenFromItsMenuAndResetBringsItBack() {
    loadSample("ambush");
    pick("graph", "Hide");
    assertThat(inView()).doesNotContain("graph");
    menu("Reset the layout");
    assertThat(inView()).contains("graph");
  }

  @Test
  void aPanelInItsOwnWindowStaysLiveAndTakesTheKeys() {
    loadSample("ambush");
    reveal("matrix");
    pick("matrix", "Open in its own window");
    MatrixGrid grid = lookup("#matrix").query();
    Window own = grid.getScene().getWindow();
    assertThat(own).isNotEqualTo(workbench.stage());
    act(() -> workbench.layout().arrangement().use(Layout.TUNE));
    act(
        () ->
            Event.fireEvent(
                grid,
                new KeyEvent(
                    KeyEvent.KEY_PRESSED, "", "", KeyCode.PERIOD, false, false, false, false)));
    assertThat(workbench.session().tickProperty().get()).isEqualTo(1);
    submit(new Command.Destroy("Flag"));
    step(2);
    assertThat(get(() -> grid.page().columns().toString()))
        .contains("Scout")
        .doesNotContain("Flag");
    act(() -> own.fireEvent(new WindowEvent(own, WindowEvent.WINDOW_CLOSE_REQUEST)));
    assertThat(own.isShowing()).isFalse();
    reveal("matrix");
    assertThat(grid.getScene()).isEqualTo(workbench.stage().getScene());
  }
}
