package repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.BooleanNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import repscope.analysis.lint.Lint;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.graph.NodeDef;
import repscope.model.scene.Scene;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.replication.graph.grid.GridNodeType;
import repscope.sim.Simulation;
import repscope.unreal.log.Logs;

/** The logs of {@code cases/import}, each in the forms in which servers and editors save it. */
class ImportLogCasesTest {
  enum Saved {
    PLAIN,
    CRLF,
    BOM,
    UTF_16LE,
    UTF_16BE,
    STAMPED,
    TRIMMED;

    byte[] bytes(String log) {
      String windows = log.replace("\n", "\r\n");
      return switch (this) {
        case PLAIN -> log.getBytes(StandardCharsets.UTF_8);
        case CRLF -> windows.getBytes(StandardCharsets.UTF_8);
        case BOM -> ("\uFEFF" + windows).getBytes(StandardCharsets.UTF_8);
        case UTF_16LE -> ("\uFEFF" + windows).getBytes(StandardCharsets.UTF_16LE);
        case UTF_16BE -> ("\uFEFF" + log).getBytes(StandardCharsets.UTF_16BE);
        case STAMPED ->
            windows
                .replaceAll("(?m)^Cmd", "[2026.01.02-10.00.00:000][ 41]Cmd")
                .replaceAll(
                    "(?m)^(?!\\[20)",
                    "[2026.01.02-10.00.00:000][ 41]LogReplicationGraph: Display: ")
                .getBytes(StandardCharsets.UTF_8);
        case TRIMMED -> log.replaceAll("(?m) +$", "").strip().getBytes(StandardCharsets.UTF_8);
      };
    }
  }

  @TempDir Path folder;

  private Invocation run(String name, Saved saved, Object... options) throws IOException {
    Path log = Files.write(folder.resolve(name), saved.bytes(Logs.ofCase(name)));
    return Invocation.of(
        Stream.concat(Stream.of("import", log, "--json"), Stream.of(options)).toArray());
  }

  private JsonNode json(String name, Saved saved, Object... options) throws IOException {
    Invocation run = run(name, saved, options);
    assertThat(run.status()).as(run.err()).isZero();
    return new ObjectMapper().readTree(run.out());
  }

  private Scene scene(String name, Saved saved) throws IOException, BadInputException {
    json(name, saved, "--scene", folder.resolve("made.json"));
    return SceneReader.read(folder.resolve("made.json")).scene();
  }

  private static ActorDef actor(Scene scene, String name) {
    return scene.actors().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @ParameterizedTest
  @EnumSource
  void theDumpsOfAllConnectionsAreReadTogether(Saved saved) throws IOException {
    JsonNode all = json("two-connections.log", saved, "--actor", "Zombie_0", "--connection", "1");
    assertThat(all.get("dumps")).hasSize(3);
    assertThat(all.at("/why/has")).isEqualTo(BooleanNode.FALSE);
    assertThat(all.at("/why/sentence").asText()).contains("lacks Zombie_0: it has no channel");
    JsonNode second =
        json(
            "two-connections.log",
            saved,
            "--dump",
            "2",
            "--actor",
            "Zombie_0",
            "--connection",
            "1");
    assertThat(second.get("dumps")).hasSize(1);
    assertThat(second.at("/why/has")).isEqualTo(BooleanNode.FALSE);
  }

  @ParameterizedTest
  @EnumSource
  void anActorInNoGridHasNoPlaceAndNoDistance(Saved saved) throws IOException {
    for (String actor : List.of("Gun_0", "Spawner_0")) {
      assertThat(json("two-connections.log", saved, "--actor", actor).get("why").toString())
          .contains("Not recorded")
          .doesNotContain("50,000");
    }
    assertThat(
            json("two-connections.log", saved, "--actor", "MyPlayerController_0")
                .get("why")
                .toString())
        .doesNotContain("50,000");
    assertThat(json("two-connections.log", saved).at("/dumps/1/actors"))
        .filteredOn(actor -> actor.get("at").isNull())
        .extracting(actor -> actor.get("name").asText())
        .containsExactly("Gun_0", "Spawner_0");
  }

  @ParameterizedTest
  @EnumSource
  void dependentsAndActorsSentInTheGatherAreBeingSent(Saved saved)
      throws IOException, BadInputException {
    for (String actor : List.of("Gun_0", "Zombie_0")) {
      JsonNode why = json("two-connections.log", saved, "--actor", actor).get("why");
      assertThat(why.get("reason").asText()).isEqualTo("sent");
      assertThat(why.get("sentence").asText()).contains("is being sent", "1 frame ago");
    }
    Scene scene = scene("two-connections.log", saved);
    assertThat(actor(scene, "Gun_0").dependsOn()).isEqualTo("Hero_0");
    assertThat(scene.graph().nodes().get(0).get(GridNodeType.SPATIAL_FREQUENCY)).isTrue();
    assertThat(Lint.check(scene)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void theRhythmGivesTheBucketsAndClassInfoTheAncestors(Saved saved)
      throws IOException, BadInputException {
    JsonNode made =
        json("thirty-frames.log", saved, "--scene", folder.resolve("made.json")).get("scene");
    assertThat(made.get("differences")).isEmpty();
    Scene scene = SceneReader.read(folder.resolve("made.json")).scene();
    assertThat(scene.graph().nodes().get(0).get(GridNodeType.BUCKETS)).isEqualTo(3);
    assertThat(scene.classTable().find("Musket_C").lineage())
        .containsExactly("Musket_C", "HarbourWeapon", "Actor");
    assertThat(scene.classes())
        .filteredOn(type -> Boolean.TRUE.equals(type.settings().get(ClassSettings.FAST_SHARED)))
        .extracting(ClassDef::name)
        .containsExactly("Sailor_C");
    // The log ends with frame 929, and the musket was last sent in 928.
    Simulation run = new Simulation(scene);
    run.runTo(made.get("tick").asInt() - 1);
    assertThat(run.reason("Client0", "Musket_0")).isEqualTo(Reason.SENT);
    assertThat(Invocation.of("lint", folder.resolve("made.json")).out())
        .contains(
            "A client beyond 15,000 has Sailor_0 without Musket_0",
            "Make Musket_0 depend on Sailor_0");
  }

  @ParameterizedTest
  @EnumSource
  void aPartOfANameIsRefusedAndAStrangeNameIsNotExplained(Saved saved) throws IOException {
    for (String typed : List.of("musket", "Muskit_0")) {
      Invocation run = run("thirty-frames.log", saved, "--actor", typed);
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains("did you mean Musket_0?");
    }
    JsonNode why = json("thirty-frames.log", saved, "--actor", "Dragon_3").get("why");
    assertThat(why.get("sentence").asText()).contains("the log never names it");
    assertThat(why.get("reason").isNull()).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void aListWithOtherPlayersPawnsIsATeamNode(Saved saved) throws IOException, BadInputException {
    Scene scene = scene("team-node.log", saved);
    assertThat(scene.graph().nodes()).extracting(NodeDef::type).contains("team");
    assertThat(scene.clients()).extracting(ClientDef::team).containsExactly("Team0", "Team0");
    assertThat(actor(scene, "HarborCharacter_1").owner()).isEqualTo("Client1");
    assertThat(actor(scene, "HarborCharacter_1").className()).isEqualTo("HarborCharacter");
    Simulation run = new Simulation(scene);
    run.runTo(5);
    assertThat(run.presence("Client0", "HarborCharacter_1")).isEqualTo(Presence.HAS);
  }

  @ParameterizedTest
  @EnumSource
  void routesLoggedAtStartUpAreRead(Saved saved) throws IOException, BadInputException {
    assertThat(json("startup-routing.log", saved).at("/dumps/0/routes"))
        .extracting(route -> route.get("class").asText() + " " + route.get("mapping").asText())
        .containsExactly(
            "Buoy Spatialize_Static",
            "BP_Boat_C Spatialize_Dynamic",
            "Info RelevantAllConnections");
    assertThat(scene("startup-routing.log", saved).classTable().find("BP_Boat_C").isA("Pawn"))
        .isTrue();
  }
}
