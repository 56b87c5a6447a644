package repscope.ui.panels.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import repscope.ui.controls.Controls;
import repscope.ui.map.MapView;
import repscope.unreal.log.Logs;
import repscope.unreal.run.LogText;
import repscope.unreal.run.ServerCommand;

class LogPanelTest extends LogFixture {
  @Test
  void theEmptyPanelAndTheManualGiveTheCommands() throws IOException {
    reveal("log");
    List<String> commands = ServerCommand.FOR_A_RUN.stream().map(ServerCommand::text).toList();
    assertThat(labels("#log-commands")).containsAll(commands);
    assertThat(Files.readString(Path.of("docs/real-server.md"))).contains(commands);
    assertThat(lookup("#log-follow").query().isDisabled()).isTrue();
    assertThat(lookup("#log-simulate").query().isDisabled()).isTrue();
  }

  @Test
  void connectionsFramesAndLogsCanBeCompared() throws IOException {
    open("one.log", Logs.TREE);
    reveal("log");
    assertThat(firstColumn("#log-differences")).contains("Radio_1", "Gang (Team 5)");
    open("two.log", Logs.TREE.replace("Lift_1", "Lift_2"));
    reveal("log");
    assertThat(firstColumn("#log-differences")).containsExactly("Lift_2", "Lift_1");
    open("three.log", LogText.pistol(1202, 1206));
    reveal("log");
    assertThat(text("#log-own-dump")).contains("frame 1206");
    act(() -> workbench.session().seek(1204));
    assertThat(text("#log-own-dump")).contains("frame 1204");
    assertThat(firstColumn("#log-differences")).containsExactly("Pistol_0");
  }

  @Test
  void simulateThisShowsTheDifferencesBeforeTheSceneOpens() throws IOException {
    open("server.log", Logs.ALL.replace("X=-8500.000", "X=-1500.000"));
    open("DefaultGame.ini", Logs.GAME_INI);
    assertThat(firstColumn("#log-settings")).contains("Read", "Left out");
    assertThat(get(lookup("#server-map").queryAs(MapView.class)::snapshot).grid().cellSize())
        .isEqualTo(12500);
    press("#simulate");
    assertThat(firstColumn("#log-mismatches")).containsExactly("Lantern_12");
    assertThat(text("#log-assumed")).contains("the tick rate").doesNotContain("cell size");
    assertThat(get(() -> workbench.documents().current().name())).isEqualTo("server.log");
    press("#log-open-scene");
    assertThat(get(() -> workbench.layout().arrangement().isInView("map"))).isTrue();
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
    assertThat(tick()).isPositive();
    menu("Back to the log");
    assertThat(text("#tick")).isEqualTo("frame 7,741");
  }

  @Test
  void pastesAddUpAndOtherTextIsRefused() {
    for (String text : List.of(Logs.PRINT_ALL, Logs.ACTOR_INFO, "shopping list")) {
      act(() -> Controls.copy(text));
      menu("Paste an Unreal dump or settings");
    }
    assertThat(text("#replay-status")).isEqualTo("Frames 7,741 to 7,760");
    assertThat(notice()).contains("Net.RepGraph.PrintAll");
    assertThat(lookup("#follow").query().isDisabled()).isTrue();
  }

  @Test
  void aLogOfRoutesAloneShowsThem() throws IOException {
    open("routes.log", Logs.ROUTING);
    assertThat(Controls.isShowing(lookup("#log-routes").query())).isTrue();
    assertThat(firstColumn("#log-routes")).hasSize(6);
  }

  @Test
  void aSceneMadeOfALogOpensAsAScene() throws IOException {
    open("made.json", "{\"name\": \"ReplicationGraphNode_0\", \"clients\": [{\"name\": \"Red\"}]}");
    assertThat(get(() -> workbench.documents().current().name()))
        .isEqualTo("ReplicationGraphNode_0");
  }

  @Test
  void theClientsAndFramesOfATraceCanBeCompared() throws IOException {
    String line =
        "{\"tick\": %d, \"actors\": {\"Rock\": {}, \"Bush\": {}}, \"clients\": {\"Ann\": {\"has\": [\"Rock\"]}, \"Bo\": {\"has\": [%s]}}}\n";
    open("game.jsonl", line.formatted(1, "\"Rock\", \"Bush\"") + line.formatted(2, ""));
    reveal("log");
    press("#log-compare-tab");
    assertThat(firstColumn("#trace-differences")).containsExactly("Rock");
    clickOn("#trace-other-frame").write("1");
    settle();
    assertThat(firstColumn("#trace-differences")).containsExactly("Bush");
    assertThat(lookup("#simulate").query().isDisabled()).isTrue();
  }
}
