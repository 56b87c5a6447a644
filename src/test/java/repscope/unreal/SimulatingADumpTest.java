package repscope.unreal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import repscope.graph.NodeDef;
import repscope.graph.Reason;
import repscope.graph.RouteDef;
import repscope.net.Presence;
import repscope.scene.BadInput;
import repscope.scene.SceneReader;
import repscope.scene.SceneWriter;
import repscope.sim.ClientDef;
import repscope.sim.Scene;
import repscope.sim.Simulation;
import repscope.world.Vec;

class SimulatingADumpTest {
  private static ImportedScene make(String log, String... ini) throws BadInput {
    return SceneMaker.make(
        log.isEmpty() ? Evidence.NONE : Logs.evidence(log),
        Logs.settings(ini),
        List.of("quarry.log"));
  }

  private static Simulation run(ImportedScene made) throws BadInput {
    Simulation run =
        new Simulation(SceneReader.read("made.json", SceneWriter.json(made.scene())).scene());
    run.runTo(30);
    return run;
  }

  @Test
  void theSceneBehavesAsTheServerDid() throws BadInput {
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
    assertThat(SceneCheck.differences(made, Logs.evidence(Logs.ALL), Progress.NONE)).isEmpty();
  }

  @Test
  void onlyWhatTheFilesDoNotGiveIsMarkedAsAssumed() throws BadInput {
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
  void withNoActorInfoActorsStandAtTheirLoggedDistances() throws BadInput {
    ImportedScene made = make(Logs.PRINT_ALL);
    assertThat(made.scene().actors())
        .filteredOn(actor -> actor.name().equals("Lantern_12"))
        .singleElement()
        .satisfies(actor -> assertThat(actor.at().distance(Vec.ZERO)).isCloseTo(9500, within(0.1)));
    assertThat(run(made).reason("Client1", "Lantern_3")).isEqualTo(Reason.SENT);
    assertThat(run(made).reason("Client1", "Lantern_12")).isEqualTo(Reason.DISTANCE_CULLED);
  }

  @Test
  void whereTheSimulationDiffersIsListed() throws BadInput {
    String log = Logs.ALL.replace("X=-8500.000", "X=-1500.000");
    assertThat(SceneCheck.differences(make(log), Logs.evidence(log), Progress.NONE))
        .containsExactly(new Difference("Lantern_12", "skipped: distance culled", "passed"));
    assertThat(SceneCheck.differences(make(Logs.TREE), Logs.evidence(Logs.TREE), Progress.NONE))
        .isNull();
  }

  @Test
  void anActorThatDiffersFromItsClassKeepsItsOwnSettings() throws BadInput {
    Simulation run =
        run(make(Logs.ALL.replaceFirst("CullDistance: 8000.00", "CullDistance: 4900.00")));
    assertThat(run.reason("Client1", "Lantern_3")).isEqualTo(Reason.DISTANCE_CULLED);
    assertThat(run.scene().classes())
        .filteredOn(type -> type.name().startsWith("Lantern"))
        .extracting(type -> type.settings().cullDistance())
        .containsExactly(4900.0, 8000.0);
  }

  @Test
  void connectionsThatHoldTheSameActorsBecomeATeam() throws BadInput {
    Scene scene =
        make(Logs.TREE.replace("(Team 5)", "(Team 4)\n    Members [1 Actors] Radio_1")).scene();
    assertThat(scene.clients()).extracting(ClientDef::team).containsExactly("Team4", "Team4");
    assertThat(scene.graph().nodes())
        .filteredOn(node -> node.name().equals("Gang"))
        .extracting(NodeDef::type)
        .containsExactly("team");
  }

  @Test
  void actorInfoAloneFindsTheViewer() throws BadInput {
    Simulation run = run(make(Logs.ACTOR_INFO));
    assertThat(run.scene().clients()).extracting(ClientDef::pawn).containsExactly("BP_Miner_C_2");
    assertThat(run.presence("Client0", "Lantern_3")).isEqualTo(Presence.HAS);
    assertThat(run.presence("Client0", "Lantern_12")).isEqualTo(Presence.LACKS);
  }

  @Test
  void settingsAloneGiveTheirGridAndRoutes() throws BadInput {
    Simulation run = run(make("", Logs.GAME_INI));
    NodeDef grid = run.scene().graph().nodes().get(0);
    assertThat(grid.settings())
        .isEqualTo(Map.of("cellSize", 12500.0, "bias", new Vec(-90000, -80000, 0), "buckets", 2));
    assertThat(run.scene().graph().routes())
        .startsWith(new RouteDef("Lantern", null, List.of("Grid"), RouteDef.Mode.STATIC));
    assertThat(run.reason("Client0", "Lantern_0")).isEqualTo(Reason.SENT);
    assertThat(
            make("", Logs.GAME_INI.replace("Graph=False", "Graph=True")).scene().graph().isLegacy())
        .isTrue();
  }
}
