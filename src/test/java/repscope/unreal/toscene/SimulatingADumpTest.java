package repscope.unreal.toscene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.model.world.ClientDef;
import repscope.replication.graph.grid.GridNodeType;
import repscope.sim.Simulation;
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.log.Logs;
import repscope.unreal.log.ReadProgress;

class SimulatingADumpTest {
  private static ImportedScene make(String log, String... ini) throws BadInputException {
    return SceneImporter.make(
        log.isEmpty() ? DumpSet.NONE : Logs.dumpSet(log),
        Logs.settings(ini),
        List.of("quarry.log"));
  }

  private static Simulation run(ImportedScene made) throws BadInputException {
    Simulation run =
        new Simulation(SceneReader.read("made.json", SceneWriter.json(made.scene())).scene());
    run.runTo(30);
    return run;
  }

  @Test
  void theSceneBehavesAsTheServerDid() throws BadInputException {
    ImportedScene made = make(Logs.ALL, Logs.GAME_INI);
    Simulation run = run(made);
    assertThat(made.client()).isEqualTo("Client1");
    assertThat(
            Stream.of("Lantern_3", "Lantern_12", "Trésor_5", "Ghost_9", "Radio_1", "BP_Miner_C_1")
                .map(actor -> run.reason("Client1", actor)))
        .containsExactly(
            Reason.SENT,
            Reason.DISTANCE_CULLED,
            Reason.DORMANT,
            Reason.NOT_ROUTED,
            Reason.OTHER_OWNER,
            Reason.OTHER_CELL);
    assertThat(ImportVerifier.differences(made, Logs.dumpSet(Logs.ALL), ReadProgress.NONE))
        .isEmpty();
  }

  @Test
  void onlyWhatTheFilesDoNotGiveIsMarkedAsAssumed() throws BadInputException {
    String description = run(make(Logs.ALL, Logs.GAME_INI)).scene().description();
    assertThat(description).contains("Assumed: the tick rate (30).").doesNotContain("cell size");
    assertThat(description.lines().filter(line -> line.contains("the place, beside")))
        .singleElement()
        .asString()
        .contains("Lift_1")
        .doesNotContain("Lantern");
    assertThat(make(Logs.ALL).assumed())
        .contains("the grid's cell size (10,000)", "the grid's number of buckets (2)");
  }

  @Test
  void withNoActorInfoActorsStandAtTheirLoggedDistances() throws BadInputException {
    ImportedScene made = make(Logs.PRINT_ALL);
    assertThat(made.scene().actors())
        .filteredOn(actor -> actor.name().equals("Lantern_12"))
        .singleElement()
        .satisfies(actor -> assertThat(actor.at().distance(Vec.ZERO)).isCloseTo(9500, within(0.1)));
    assertThat(run(made).reason("Client1", "Lantern_3")).isEqualTo(Reason.SENT);
    assertThat(run(made).reason("Client1", "Lantern_12")).isEqualTo(Reason.DISTANCE_CULLED);
  }

  @Test
  void whereTheSimulationDiffersIsListed() throws BadInputException {
    String log = Logs.ALL.replace("X=-8500.000", "X=-1500.000");
    assertThat(ImportVerifier.differences(make(log), Logs.dumpSet(log), ReadProgress.NONE))
        .containsExactly(new DumpDifference("Lantern_12", "skipped: distance culled", "passed"));
    assertThat(
            ImportVerifier.differences(make(Logs.TREE), Logs.dumpSet(Logs.TREE), ReadProgress.NONE))
        .isNull();
  }

  @Test
  void anActorThatDiffersFromItsClassKeepsItsOwnSettings() throws BadInputException {
    Simulation run =
        run(make(Logs.ALL.replaceFirst("CullDistance: 8000.00", "CullDistance: 4900.00")));
    assertThat(run.reason("Client1", "Lantern_3")).isEqualTo(Reason.DISTANCE_CULLED);
    assertThat(
            Stream.of("Lantern_3", "Lantern_12")
                .map(name -> run.world().require(name).type().cullDistance()))
        .containsExactly(4900.0, 8000.0);
    assertThat(run.scene().classes())
        .filteredOn(type -> type.name().startsWith("Lantern"))
        .hasSize(1);
  }

  @Test
  void connectionsThatHoldTheSameActorsBecomeATeam() throws BadInputException {
    Scene scene =
        make(Logs.TREE.replace("(Team 5)", "(Team 4)\n    Members [1 Actors] Radio_1")).scene();
    assertThat(scene.clients()).extracting(ClientDef::team).containsExactly("Team4", "Team4");
    assertThat(scene.graph().nodes())
        .filteredOn(node -> node.name().equals("Gang"))
        .extracting(NodeDef::type)
        .containsExactly("team");
  }

  @Test
  void actorInfoAloneFindsTheViewer() throws BadInputException {
    Simulation run = run(make(Logs.ACTOR_INFO));
    assertThat(run.scene().clients()).extracting(ClientDef::pawn).containsExactly("BP_Miner_C_2");
    assertThat(run.presence("Client0", "Lantern_3")).isEqualTo(Presence.HAS);
    assertThat(run.presence("Client0", "Lantern_12")).isEqualTo(Presence.LACKS);
  }

  @Test
  void settingsAloneGiveTheirGridAndRoutes() throws BadInputException {
    Simulation run = run(make("", Logs.GAME_INI));
    NodeDef grid = run.scene().graph().nodes().get(0);
    assertThat(grid.settings())
        .containsAllEntriesOf(
            Map.of("cellSize", 12500.0, "bias", new Vec(-90000, -80000, 0), "buckets", 2));
    assertThat(run.scene().graph().routes())
        .startsWith(new RouteDef("Lantern", null, List.of("Grid"), RouteDef.Mode.STATIC));
    assertThat(run.reason("Client0", "Lantern_0")).isEqualTo(Reason.SENT);
    assertThat(
            make("", Logs.GAME_INI.replace("Graph=False", "Graph=True")).scene().graph().preset())
        .isEqualTo("legacy");
  }

  @Test
  void theSceneIsInVersion2WithUnrealsBucketsUnlessTheFilesGiveThem() throws BadInputException {
    Scene scene = run(make(Logs.ACTOR_INFO)).scene();
    assertThat(scene.version()).isEqualTo(2);
    assertThat(scene.graph().nodes())
        .filteredOn(GridNodeType.TYPE::is)
        .singleElement()
        .matches(grid -> grid.get(GridNodeType.BUCKETS) == 3 && grid.get(GridNodeType.TRICKLE));
  }

  @Test
  void withTheGraphDisabledAClassForAllConnectionsStillArrives() throws BadInputException {
    Simulation run =
        run(
            make(
                "",
                Logs.GAME_INI
                    .replace("Graph=False", "Graph=True")
                    .replace("Spatialize_Static", "RelevantAllConnections")));
    assertThat(run.world().require("Lantern_0").type().cullDistance()).isEqualTo(Vec.LIMIT);
  }
}
