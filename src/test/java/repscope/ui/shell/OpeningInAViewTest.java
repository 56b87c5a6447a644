package repscope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import repscope.model.scene.SceneView;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;

class OpeningInAViewTest extends WindowFixture {
  private PanelArrangement arrangement() {
    return workbench.layout().arrangement();
  }

  private void open(String fields) throws IOException {
    Path file =
        Files.writeString(
            Files.createTempFile(home, "scene", ".json"), "{" + fields + "\"actors\": []}");
    act(() -> workbench.openers().open(file));
  }

  @Test
  void theNextSceneBringsTheUsersLayoutBack() throws IOException {
    act(() -> arrangement().use(Layout.TUNE));
    open("\"layout\": \"debug\", \"panel\": \"leaks\",");
    assertThat(get(() -> arrangement().layout())).isEqualTo(Layout.DEBUG);
    assertThat(get(() -> arrangement().isInView("leaks"))).isTrue();
    clickOn("#inspector-tab");
    assertThat(get(() -> workbench.settings().get("layout", ""))).isEqualTo("tune");
    open("");
    assertThat(get(() -> arrangement().layout())).isEqualTo(Layout.TUNE);
    act(() -> arrangement().use(Layout.DEBUG));
    assertThat(get(() -> arrangement().isInView("leaks"))).isFalse();
  }

  @Test
  void presentStaysAndShowsThePanelBesideTheMap() throws IOException {
    act(() -> arrangement().use(Layout.PRESENT));
    open("\"layout\": \"debug\", \"panel\": \"leaks\",");
    assertThat(get(() -> arrangement().layout())).isEqualTo(Layout.PRESENT);
    assertThat(get(() -> arrangement().isInView("leaks") && arrangement().isInView("map")))
        .isTrue();
    open("");
    assertThat(get(() -> arrangement().panelsIn(PanelArea.BELOW_CENTRE)))
        .containsExactly("clients");
  }

  @Test
  void aBadWordIsALocatedError() throws IOException {
    open("\n\"layout\": \"debgu\",\n\"panel\": \"leeks\",");
    assertThat(notice())
        .contains(":2:1: unknown layout \"debgu\"", ":3:1: unknown panel \"leeks\"");
  }

  @Test
  void aSceneCanNameExactlyThePanelsOfTheLayoutsThatShowScenes() {
    assertThat(get(() -> workbench.layout().layoutPanels()))
        .extracting(PanelHandle::id)
        .filteredOn(id -> !id.equals("log"))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(SceneView.Panel.values()).map(SceneViewFeature::idOf).toList());
  }

  @Test
  void aVisitingPanelStopsFillingTheWindowWithTheNextScene() throws IOException {
    open("\"panel\": \"leaks\",");
    act(() -> arrangement().fill("leaks"));
    open("");
    assertThat(get(() -> arrangement().isInView("map"))).isTrue();
  }

  @Test
  void packetsOpensOnTheRpcsOfASceneThatCallsSome() throws IOException {
    act(() -> workbench.openers().open(Path.of("sample-scenes/lost-multicast.json")));
    assertThat(get(() -> Controls.isShowing(lookup("#rpc-list").query()))).isTrue();
    open("\"layout\": \"debug\", \"panel\": \"packets\",");
    assertThat(get(() -> Controls.isShowing(lookup("#packet-list").query()))).isTrue();
  }
}
