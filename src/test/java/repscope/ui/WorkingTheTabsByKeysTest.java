package repscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import repscope.ui.panels.matrix.MatrixGrid;

/** What the pointer can do in a tab, the keyboard can too. */
class WorkingTheTabsByKeysTest extends WindowFixture {
  private void enter(String tab) {
    reveal(tab);
    act(() -> lookup("#menu-" + tab).query().requestFocus());
    type(KeyCode.TAB);
  }

  @Test
  void downReachesTheOnlyRowOfAList() {
    loadSample("moved-prop");
    enter("problems");
    type(KeyCode.DOWN);
    settle();
    assertThat(workbench.selection().actor()).isEqualTo("Crate");
  }

  @Test
  void arrowsAndEnterPickAConnectionInTheDiagram() {
    loadSample("ambush");
    step(2);
    enter("diagram");
    type(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.DOWN, KeyCode.ENTER);
    settle();
    assertThat(workbench.selection().client()).isEqualTo("Red2");
  }

  @Test
  void enterOpensAClassOfTheMatrixAndBackspaceLeavesIt() {
    loadSample("hundred-players");
    step(1);
    enter("matrix");
    MatrixGrid grid = lookup("#matrix").query();
    type(KeyCode.ENTER);
    settle();
    settle();
    assertThat(get(() -> grid.page().columns().get(0).members())).isZero();
    type(KeyCode.BACK_SPACE);
    settle();
    assertThat(get(() -> grid.page().columns().get(0).members())).isPositive();
  }

  @Test
  void typingInTheConsolesOutputGoesToThePrompt() {
    loadSample("ambush");
    enter("console");
    type(KeyCode.H, KeyCode.E, KeyCode.L, KeyCode.P);
    assertThat(get(() -> lookup("#console-input").<TextField>query().getText())).isEqualTo("help");
  }

  @Test
  void theFirstReplyThatOverflowsIsScrolledToItsEnd() throws Exception {
    loadSample("ambush");
    push(KeyCode.CONTROL, KeyCode.K);
    type(KeyCode.H, KeyCode.E, KeyCode.L, KeyCode.P, KeyCode.ENTER);
    settle();
    assertThat(get(() -> lookup("#console-output").<TextArea>query().getText())).contains("> help");
    ScrollPane pane = lookup("#console-output .scroll-pane").query();
    WaitForAsyncUtils.waitFor(10, TimeUnit.SECONDS, () -> get(pane::getVvalue) > 0.95);
  }

  @Test
  void theThumbOfALongListCanBeGraspedAndItsBarStaysThin() {
    loadSample("hundred-players");
    step(1);
    reveal("timeline");
    act(() -> lookup("#lanes").query().requestFocus());
    type(KeyCode.END, KeyCode.ENTER);
    settle();
    ScrollBar bar = lookup("#lanes-scroll").query();
    assertThat(get(() -> bar.lookup(".thumb").getLayoutBounds().getHeight())).isGreaterThan(20);
    assertThat(get(bar::getWidth)).isEqualTo(8);
  }
}
