package repscope.ui.panels.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import repscope.ui.WindowFixture;
import repscope.ui.controls.Controls;
import repscope.ui.map.MapSnapshot;
import repscope.ui.map.MapView;
import repscope.ui.panels.tree.NodeTree;
import repscope.ui.panels.tree.TreePaths;
import repscope.unreal.log.Logs;

class LogWorkspaceTest extends WindowFixture {

  @BeforeEach
  void startOnAScene() {
    load("{\"name\": \"Before\", \"clients\": [{\"name\": \"Red\"}]}");
  }

  private Path open(String name, String text) throws IOException {
    Path file = Files.writeString(home.resolve(name), text);
    act(() -> workbench.openers().open(file));
    return file;
  }

  private void press(String query) {
    clickOn(query);
    settle();
  }

  private List<String> firstColumn(String query) {
    TextTable table = lookup(query).query();
    return get(() -> table.getItems().stream().map(row -> row.get(0)).toList());
  }

  private List<String> branch(String... path) {
    NodeTree tree = lookup("#log-tree").query();
    return get(() -> TreePaths.open(tree, path));
  }

  private String dumpOnShow() {
    ComboBox<Integer> dumps = lookup("#log-dumps").queryComboBox();
    return get(() -> dumps.getConverter().toString(dumps.getValue()));
  }

  @Test
  void aLogShowsItsTreeAndAPickedActorIsExplained() throws IOException {
    open("server.log", Logs.ALL);
    assertThat(branch()).contains("ReplicationGraphNode_ActorList_4", "#1 PlayerController_2");
    clickOn(
        lookup("#log-results .table-cell")
            .match(cell -> "Lantern_12".equals(cell.getAccessibleText()))
            .<Node>query());
    settle();
    assertThat(text("#log-sentence")).contains("lacks Lantern_12", "9,500 away");

    choose("#log-connection", "#0 PlayerController_1");
    press("#log-copy");
    assertThat(get(() -> Clipboard.getSystemClipboard().getString()))
        .isEqualTo("Net.RepGraph.PrintAll 1 0");
  }

  @Test
  void aSearchNarrowsTheTreeAndTheTables() throws IOException {
    open("server.log", Logs.ALL);
    clickOn("#log-search").write("lift");
    settle();
    assertThat(branch()).containsExactly("ReplicationGraphNode_ActorList_4");
    assertThat(firstColumn("#log-results")).containsExactly("Lift_1");
  }

  @Test
  void choosingActorInfoShowsTheMapWithTheCullDistance() throws IOException {
    open("server.log", Logs.ALL);
    choose("#log-dumps", "2. PrintAllActorInfo, frame 7760, line 55");
    clickOn("#log-actor").write("Lantern_3").type(KeyCode.ENTER);
    settle();
    MapView map = lookup("#log-map").query();
    assertThat(get(() -> Controls.isShowing(map))).isTrue();
    assertThat(get(map::snapshot).reach())
        .isEqualTo(new MapSnapshot.CullRange(1000, 4499.5, 8000, null));
    assertThat(get(map::snapshot).ties()).hasSize(1);
  }

  @Test
  void connectionsDumpsAndLogsCanBeCompared() throws IOException {
    open("one.log", Logs.TREE);
    assertThat(firstColumn("#log-differences")).contains("Radio_1", "Gang (Team 5)");
    open("two.log", Logs.TREE.replace("Lift_1", "Lift_2"));
    assertThat(firstColumn("#log-differences")).containsExactly("Lift_2", "Lift_1");
    open("three.log", Logs.TREE + Logs.TREE.replace("Lantern_3", "Lantern_4"));
    assertThat(firstColumn("#log-differences")).containsExactly("Lantern_4", "Lantern_3");
  }

  @Test
  void simulateThisShowsTheDifferencesBeforeTheSceneOpens() throws IOException {
    open("server.log", Logs.ALL.replace("X=-8500.000", "X=-1500.000"));
    open("DefaultGame.ini", Logs.GAME_INI);
    assertThat(firstColumn("#log-settings")).contains("Read", "Left out");
    press("#log-simulate");
    assertThat(firstColumn("#log-mismatches")).containsExactly("Lantern_12");
    assertThat(text("#log-assumed")).contains("the tick rate").doesNotContain("cell size");
    assertThat(get(() -> workbench.documents().current().document().scene().name()))
        .isEqualTo("Before");

    press("#log-open-scene");
    assertThat(get(() -> workbench.layout().sceneShowingProperty().get())).isTrue();
    assertThat(
            get(
                () ->
                    workbench
                        .documents()
                        .current()
                        .document()
                        .scene()
                        .graph()
                        .nodes()
                        .get(0)
                        .settings()))
        .containsEntry("cellSize", 12500.0);
    assertThat(workbench.selection().client()).isEqualTo("Client1");
  }

  @Test
  void pastesAddUpAndOtherTextIsRefused() {
    for (String text : List.of(Logs.PRINT_ALL, Logs.ACTOR_INFO, "shopping list")) {
      act(() -> Controls.copy(text));
      menu("Paste an Unreal dump or settings");
    }
    assertThat(text("#log-summary"))
        .contains("PrintAll, frame 7741; PrintAllActorInfo, frame 7760");
    assertThat(notice()).contains("Net.RepGraph.PrintAll 1 0");
  }

  @Test
  void aFollowedLogShowsNewDumpsThroughTruncation() throws Exception {
    Path log = open("server.log", "LogInit: Started\n");
    assertThat(text("#log-summary")).contains("Net.RepGraph.PrintAll 1 0");
    press("#log-follow");
    Files.writeString(log, Logs.PRINT_ALL, StandardOpenOption.APPEND);
    WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> dumpOnShow().contains("frame 7741"));
    Files.writeString(log, Logs.ROUTING);
    WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> dumpOnShow().contains("PrintRouting"));
    assertThat(notice()).contains("truncated or replaced");
    assertThat(firstColumn("#log-routes")).hasSize(6);
  }

  @Test
  void aSceneMadeOfALogOpensAsAScene() throws IOException {
    open("made.json", "{\"name\": \"ReplicationGraphNode_0\", \"clients\": [{\"name\": \"Red\"}]}");
    assertThat(get(() -> workbench.documents().current().document().scene().name()))
        .isEqualTo("ReplicationGraphNode_0");
  }
}
