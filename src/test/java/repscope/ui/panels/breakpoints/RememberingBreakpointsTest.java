package repscope.ui.panels.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.CheckBox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import repscope.io.file.BadInputException;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.ui.WindowFixture;
import repscope.ui.shell.Layout;

class RememberingBreakpointsTest extends WindowFixture {
  @BeforeEach
  void breakOnTheRogue() {
    loadSample("smoke");
    step(10);
    select("Rogue", "Blue");
    menu("Pause when the selection is gained or lost");
    act(() -> lookup("Blue gains Rogue").queryAs(CheckBox.class).fire());
  }

  private List<String> listed() {
    return get(
        () ->
            lookup(".breakpoint > .check-box").queryAllAs(CheckBox.class).stream()
                .map(box -> box.getText() + " " + box.isSelected())
                .toList());
  }

  private void assertKept() {
    assertThat(listed())
        .containsExactlyInAnyOrder("Blue gains Rogue false", "Blue loses Rogue true");
    act(() -> workbench.notices().dismiss());
    step(60);
    assertThat(notice()).startsWith("Paused at a breakpoint");
  }

  @Test
  void theySurviveARestartAReloadAndARenamingEdit() throws BadInputException {
    menu("Restart");
    assertKept();
    menu("Reload");
    assertKept();
    SceneDocument renamed =
        SceneReader.read(
            "smoke.json", SampleScenes.find("smoke").load().json().put("name", "Mine"));
    act(() -> workbench.documents().edit(renamed));
    assertKept();
  }

  @Test
  void eachSceneHasItsOwn() {
    loadSample("grid");
    assertThat(listed()).isEmpty();
    loadSample("smoke");
    assertKept();
  }

  @Test
  void aNewWindowArmsThemBeforeTheirPanelIsShown() throws Throwable {
    act(() -> workbench.layout().arrangement().use(Layout.WATCH));
    closeWindow();
    openWindow();
    loadSample("smoke");
    step(60);
    assertThat(get(() -> workbench.layout().panel("breakpoints").built())).isEmpty();
    assertThat(notice()).startsWith("Paused at a breakpoint");
  }

  @Test
  void oneWhoseActorIsGoneSaysSo() {
    act(() -> workbench.documents().edit(SampleScenes.find("two-routes").load()));
    assertThat(text(".breakpoint-hit")).startsWith("There is no actor \"Rogue\"");
  }
}
