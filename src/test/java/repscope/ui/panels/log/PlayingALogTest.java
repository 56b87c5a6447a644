package repscope.ui.panels.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import javafx.scene.control.MenuItem;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Presence;
import repscope.ui.controls.Controls;
import repscope.ui.map.MapView;
import repscope.ui.panels.gathered.GatheredGrid;
import repscope.ui.panels.gathered.GatheredSummary;
import repscope.ui.panels.matrix.MatrixGrid;
import repscope.ui.panels.matrix.MatrixPage;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.SimulationOnlyFeature;
import repscope.unreal.log.Logs;
import repscope.unreal.run.LogText;

class PlayingALogTest extends LogFixture {
  private MatrixPage.Entry cell(String client, String actor) {
    MatrixPage page = get(lookup("#matrix").queryAs(MatrixGrid.class)::page);
    int column = page.columns().stream().map(MatrixPage.Column::name).toList().indexOf(actor);
    return page.lines().stream()
        .filter(line -> line.client().equals(client))
        .findFirst()
        .orElseThrow()
        .entries()
        .get(column);
  }

  @Test
  void framesAreSteppedSoughtAndPlayedByTheirOwnNumbers() throws Exception {
    open("server.log", LogText.pistol(1200, 1202) + LogText.pistol(9000, 9002));
    assertThat(text("#tick")).isEqualTo("frame 9,002");
    step(1);
    assertThat(tick()).isEqualTo(9002);
    act(() -> workbench.session().seek(5000));
    assertThat(tick()).isEqualTo(1202);
    act(() -> workbench.session().seekBy(1));
    assertThat(tick()).isEqualTo(9000);
    menu("Step back");
    assertThat(tick()).isEqualTo(1202);
    menu("Restart");
    assertThat(tick()).isEqualTo(1200);
    menu("Run or pause");
    waitUntil(() -> !isRunning());
    assertThat(tick()).isEqualTo(9002);
    assertThat(get(() -> workbench.documents().unsavedProperty().get())).isFalse();
  }

  @Test
  void thePanelsShowWhatTheLogTellsAndSayWhatItDoesNot() throws IOException {
    open("server.log", LogText.pistol(1200, 1203));
    assertThat(cell("PlayerController_2", "Pistol_0").presence()).isEqualTo(Presence.HAS);
    assertThat(cell("PlayerController_0", "Pistol_0").presence()).isEqualTo(Presence.UNKNOWN);
    assertThat(text("#map-places")).contains("not in the log", "PrintAllActorInfo");
    assertThat(get(lookup("#server-map").queryAs(MapView.class)::snapshot).extent()).isEmpty();

    select("Pistol_0", "PlayerController_0");
    assertThat(text("#why-sentence")).contains("cannot tell");
    assertThat(labels("#why-next")).contains("Net.RepGraph.PrintAll 30 0");
    assertThat(labels("#logged-facts"))
        .containsSubsequence("Place", "not in the log", "Cull distance", "not in the log");
    select("Pistol_0", "PlayerController_2");
    assertThat(text("#why-sentence")).contains("passed in 4 of 4 frames");

    reveal("gathered");
    assertThat(get(lookup("#gathered").queryAs(GatheredGrid.class)::sheet).lines())
        .extracting(GatheredSummary.Line::known)
        .containsExactly(false, false, true);
  }

  @Test
  void whatNeedsASimulationIsOffUntilASceneOpens() throws IOException {

    // Built panels go on observing, so each is built before the log opens.
    List<String> panels =
        get(() -> workbench.layout().layoutPanels().stream().map(PanelHandle::id).toList());
    panels.forEach(this::reveal);
    open("server.log", Logs.ALL);
    select("Lantern_3", "PlayerController_2");
    for (String panel : panels) {
      reveal(panel);
      act(() -> workbench.session().seek(0));
      step(1);
      assertThat(notice()).as(panel).isEmpty();
      if (SimulationOnlyFeature.PANELS.containsKey(panel)) {
        assertThat(labels(".area")).contains(SimulationOnlyFeature.PANELS.get(panel));
      }
    }
    assertThat(panels).containsAll(SimulationOnlyFeature.PANELS.keySet());
    List<String> disabled =
        get(
            () ->
                workbench.menus().items().stream()
                    .filter(MenuItem::isDisable)
                    .map(MenuItem::getText)
                    .toList());
    assertThat(disabled).containsAll(SimulationOnlyFeature.MENU_ENTRIES);
    assertThat(Controls.isShowing(lookup("#counters").query())).isFalse();

    loadSample("ambush");
    reveal("packets");
    assertThat(get(() -> Controls.isShowing(workbench.layout().panel("packets").get().root())))
        .isTrue();
    assertThat(get(() -> workbench.menus().items()))
        .filteredOn(item -> "Save".equals(item.getText()))
        .noneMatch(MenuItem::isDisable);
  }

  @Test
  void whereAFrameHasNoRowWhyAlsoReadsTheNearestDumps() throws IOException {
    open("server.log", Logs.ALL);
    select("Lantern_3", "PlayerController_1");
    assertThat(Controls.isShowing(lookup("#why-nearest").query())).isTrue();
    assertThat(text("#why-nearest")).contains("PlayerController_1", "Lantern_3");
    select("Lantern_12", "PlayerController_2");
    assertThat(text("#why-sentence")).contains("culled at 9,500");
    assertThat(Controls.isShowing(lookup("#why-nearest").query())).isFalse();
  }

  @Test
  void anActorThatIsNoLongerSentHasItsOwnMark() throws IOException {
    open("server.log", LogText.pistol(1200, 1230));
    assertThat(cell("PlayerController_2", "Pistol_0"))
        .isEqualTo(new MatrixPage.Entry(Presence.UNKNOWN, 0, true));
    assertThat(cell("PlayerController_0", "Pistol_0"))
        .isEqualTo(new MatrixPage.Entry(Presence.UNKNOWN, 0, false));
  }
}
