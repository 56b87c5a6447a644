package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.unreal.log.Logs;

class ImportCommandTest {
  private final StringBuilder errors = new StringBuilder();
  private String out = "";
  @TempDir Path folder;

  private int run(String... arguments) {
    Invocation run =
        Invocation.of(Stream.concat(Stream.of("import"), Stream.of(arguments)).toArray());
    out = run.out();
    errors.append(run.err());
    return run.status();
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private static JsonNode json(String text) throws IOException {
    return new ObjectMapper().readTree(text.replace('\'', '"'));
  }

  @Test
  void aLogsJsonHasTheDocumentedFields() throws IOException {
    assertThat(run(file("server.log", Logs.ALL), "--json")).isZero();
    JsonNode dumps = new ObjectMapper().readTree(out).get("dumps");
    assertThat(dumps.at("/0/frame").asInt()).isEqualTo(7741);
    assertThat(dumps.at("/0/connection").asInt()).isEqualTo(1);
    assertThat(dumps.at("/0/nodes/2"))
        .isEqualTo(
            json(
                "{'name':'QuarryGraphNode_PlayerStateFrequencyLimiter_1','lists':[{'name':'Bucket [0]','count':2,'actors':['PlayerState_1','PlayerState_2']}],'children':[]}"));
    assertThat(dumps.at("/0/connections/1/controller").asText()).isEqualTo("PlayerController_2");
    assertThat(dumps.at("/0/skipped/1"))
        .isEqualTo(json("{'actor':'Trésor_5','reason':'Dormant','code':'dormant'}"));
    assertThat(dumps.at("/0/passed/7/score").asDouble()).isEqualTo(0.9569);
    assertThat(dumps.at("/1/actors/3"))
        .isEqualTo(
            json(
                "{'name':'Lantern_3','class':'Lantern','at':[1000.0,4499.5,90.0],'cullDistance':8000.0,'period':1,'dormant':false,"
                    + "'connection':{'controller':'PlayerController_2','channelOpen':true,'cullDistance':8000.0,'lastSent':7759,'closeFrame':7766,'dormant':false}}"));
    assertThat(dumps.at("/2/routes/1"))
        .isEqualTo(
            json("{'class':'Lantern','mapping':'Spatialize_Static','to':['Grid'],'as':'static'}"));
  }

  @Test
  void aSettingsFilesJsonHasTagsAndRoutes() throws IOException {
    assertThat(
            run(
                file("Game.ini", Logs.GAME_INI),
                file("Tags.ini", "+GameplayTagList=(Tag=\"State.Wet\")"),
                "--json"))
        .isZero();
    JsonNode settings = new ObjectMapper().readTree(out);
    assertThat(settings.get("tags")).isEqualTo(json("['State.Wet']"));
    assertThat(settings.at("/routes/1/class").asText()).isEqualTo("BP_Wagon_C");
    assertThat(settings.get("notUnderstood")).hasSize(2);
  }

  @Test
  void textNamesEachDumpAndConnection() throws IOException {
    assertThat(run(file("server.log", Logs.ALL))).isZero();
    assertThat(out)
        .contains(
            "Dump 1: PrintAll, frame 7741",
            "Connection: #1 PlayerController_2",
            "Dump 3: PrintRouting");
    assertThat(run(file("server.log", Logs.ALL), "--dump", "3")).isZero();
    assertThat(out).startsWith("Dump 3: PrintRouting").doesNotContain("Dump 1");
  }

  @Test
  void oneSceneIsMadeOfSeveralFilesAndCheckedAgainstTheDump()
      throws IOException, BadInputException {
    Path scene = folder.resolve("quarry.json");
    assertThat(
            run(
                file("a.log", Logs.PRINT_ALL),
                file("b.log", Logs.ACTOR_INFO.replace("X=-8500.000", "X=-1500.000")),
                file("Game.ini", Logs.GAME_INI),
                "--scene",
                scene.toString()))
        .isZero();
    assertThat(out)
        .contains(
            "Assumed: the tick rate",
            "Lantern_12: in the dump, skipped: distance culled; in the simulation, passed");
    assertThat(SceneReader.read(scene).scene().description())
        .contains("a.log, b.log, Game.ini")
        .doesNotContain(folder.toString());
  }

  @Test
  void anActorCanBeAskedAbout() throws IOException {
    assertThat(run(file("server.log", Logs.ALL), "--actor", "Lantern_12", "--connection", "0"))
        .isZero();
    assertThat(out).contains("Run next: Net.RepGraph.PrintAll 1 0");
  }

  @Test
  void badInputPrintsOnlyItsCauseAndLosesNothing() throws IOException {
    String log = file("server.log", Logs.ALL);
    assertThat(run(log, file("boot.log", "LogInit: Started\n"), "--json")).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(run(folder.resolve("gone.log").toString())).isEqualTo(2);
    assertThat(run(log, "--dump", "4")).isEqualTo(2);
    assertThat(run(log, "--scene", log)).isEqualTo(2);
    assertThat(errors)
        .contains(
            "boot.log: no replication graph dump",
            "gone.log: there is no such file",
            "from 1 to 3",
            "would overwrite");
    assertThat(Path.of(log)).usingCharset(StandardCharsets.UTF_8).hasContent(Logs.ALL);
  }
}
