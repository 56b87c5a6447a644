package repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.frame.decision.Presence;
import repscope.io.scene.SceneReader;
import repscope.model.graph.IrisDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Vec;
import repscope.replication.graph.grid.GridNodeType;
import repscope.sim.Simulation;

/** What each kind of settings file means, in the output and in a scene that is run. */
class ImportingSettingsTest {
  /** The ways in which editors save a file. */
  enum Saved {
    PLAIN,
    NOTEPAD,
    UNREAL_WIDE,
    BY_HAND;

    byte[] bytes(String text) {
      return switch (this) {
        case PLAIN -> text.getBytes(UTF_8);
        case NOTEPAD -> ("\uFEFF" + text.strip().replace("\n", "\r\n")).getBytes(UTF_8);
        case UNREAL_WIDE -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_16LE);
        case BY_HAND ->
            text.replaceAll("(?m)^([+\\w.]+)=(.*)$", "\t$1 = $2 ; café")
                .replace("]\n", "] \n")
                .getBytes(Charset.forName("windows-1252"));
      };
    }
  }

  private static final String IP = "[/Script/OnlineSubsystemUtils.IpNetDriver]\n";
  private static final String LYRA = "[/Script/Harbor.HarborReplicationGraphSettings]\n";
  private static final String IRIS =
      """
      [SystemSettings]
      net.Iris.UseIrisReplication=1
      [/Script/IrisCore.ObjectReplicationBridgeConfig]
      DefaultSpatialFilterName=Spatial
      +FilterConfigs=(ClassName=/Script/Harbour.Old, DynamicFilterName=NotRouted)
      !FilterConfigs=ClearArray
      +FilterConfigs=(ClassName=/Script/Harbour.Plan, DynamicFilterName=NotRouted)
      +FilterConfigs=(ClassName=/Script/Engine.Actor, DynamicFilterName=None)) ; one too many
      +PollConfigs=(ClassName=/Script/Harbour.Lantern, PollFrequency=5)
      [/Script/IrisCore.NetObjectGridFilterConfig]
      CellSizeX=12000
      CellSizeY=12000
      DefaultFrameCountBeforeCulling=2
      [/Script/IrisCore.ReplicationFilteringConfig]
      DefaultHysteresisFrameCount=3
      [/Script/IrisCore.SphereNetObjectPrioritizerConfig]
      OuterRadius=15000
      OutsidePriority=0.34
      """;

  @TempDir Path folder;
  private JsonNode json;
  private String out;
  private Scene scene;

  private void read(String name, Saved saved, String... options) throws Exception {
    readBytes(
        saved.bytes(
            Files.readString(Path.of("src/test/resources/cases/import", name + ".ini"))
                .replace("\r", "")),
        options);
  }

  private void read(String text) throws Exception {
    readBytes(text.getBytes(UTF_8));
  }

  private void readBytes(byte[] bytes, String... options) throws Exception {
    Path ini = Files.write(folder.resolve("Case.ini"), bytes);
    Path made = folder.resolve("scene.json");
    Invocation text =
        Invocation.of(ArrayUtils.addAll(new Object[] {"import", ini}, (Object[]) options));
    assertThat(text.status()).as(text.err()).isZero();
    out = text.out();
    json =
        Invocation.of(
                ArrayUtils.addAll(
                    new Object[] {"import", ini, "--json", "--scene", made}, (Object[]) options))
            .json()
            .get(0);
    scene = SceneReader.read(made).scene();
    Invocation lint = Invocation.of("lint", made);
    // The Iris settings leave Plan unrouted, and lint is right to say so.
    assertThat(lint.err()).isEmpty();
    assertThat(lint.out().lines().filter(line -> line.contains(": error ")))
        .allMatch(line -> line.contains("error notRouted: Plan_0"));
  }

  private Presence presence(String actor) {
    Simulation run = new Simulation(scene);
    run.runTo(40);
    return run.presence("Client0", actor);
  }

  private NodeDef grid() {
    return scene.graph().nodes().get(0);
  }

  @ParameterizedTest
  @EnumSource
  void lyrasMannerGivesItsNodesAndAClientItsPlayerState(Saved saved) throws Exception {
    read("lyra-player-state", saved);
    assertThat(scene.graph().nodes())
        .extracting(NodeDef::name)
        .containsExactly("Grid", "AlwaysRelevant", "PlayerStates", "ForConnection");
    assertThat(grid().get(GridNodeType.BUCKETS)).isEqualTo(3);
    assertThat(scene.graph().routes())
        .contains(new RouteDef("LevelScriptActor", null, List.of(), RouteDef.Mode.DYNAMIC));
    assertThat(Stream.of("PlayerState_0", "PlayerController_0", "Character_0").map(this::presence))
        .containsOnly(Presence.HAS);
    assertThat(out).contains("a replication graph", "Case.ini:2");
  }

  @Test
  void routesOfParentsAndChildrenLeaveThePlayerStatesServed() throws Exception {
    read(
        LYRA
            + "bDisableReplicationGraph=False\n"
            + Stream.of(
                    "Actor,Spatialize_Static",
                    "Info,RelevantAllConnections",
                    "HarborPlayerState,NotRouted",
                    "HarborPlayerController,NotRouted")
                .map(
                    route ->
                        "+ClassSettings=(ActorClass="
                            + route.replace(",", ",ClassNodeMapping=")
                            + ")\n")
                .collect(Collectors.joining()));
    assertThat(
            Stream.of(
                    "HarborPlayerState",
                    "PlayerState",
                    "GameState",
                    "HarborPlayerController",
                    "PlayerController",
                    "Pawn")
                .map(
                    name ->
                        scene
                            .graph()
                            .routes()
                            .get(scene.graph().routeFor(scene.classTable().find(name), true))
                            .to()
                            .get(0)))
        .containsExactly(
            "PlayerStates",
            "PlayerStates",
            "AlwaysRelevant",
            "ForConnection",
            "ForConnection",
            "Grid");
  }

  @ParameterizedTest
  @EnumSource
  void consoleVariablesSetTheGrid(Saved saved) throws Exception {
    read("console-variables", saved);
    assertThat(grid().settings())
        .containsAllEntriesOf(
            Map.of("cellSize", 4000.0, "bias", new Vec(-50000, -200000, 0), "buckets", 5));
    assertThat(json.at("/scene/assumed").toString())
        .contains("bias Y")
        .doesNotContain("bias X", "cell size");
  }

  @Test
  void aVariableWinsOverItsKeyWhereverItStands() throws Exception {
    read(
        "[SystemSettings]\nHarbor.RepGraph.CellSize=4000\nHarbor.RepGraph.DisableSpatialRebuilds=0\n"
            + LYRA
            + "bDisableReplicationGraph=False\nSpatialGridCellSize=9000\nSpatialBiasY=-7\n");
    assertThat(grid().settings())
        .containsAllEntriesOf(
            Map.of("cellSize", 4000.0, "bias", new Vec(-150000, -7, 0), "rebuild", true));
    assertThat(out)
        .contains(
            "wins over SpatialGridCellSize (Case.ini:6)", "Stock Lyra does not load SpatialBiasY");
  }

  @ParameterizedTest
  @EnumSource
  void aGraphThatIsOffIsSaidToBeAndCanStillBeSimulated(Saved saved) throws Exception {
    read("graph-disabled", saved);
    assertThat(scene.graph().preset()).isEqualTo("legacy");
    assertThat(json.get("graphDisabled").asBoolean()).isTrue();
    assertThat(List.of(out, scene.description()))
        .allSatisfy(
            text -> assertThat(text).contains("the graph is off", "Case.ini:2", "--graph-on"));
    read("graph-disabled", saved, "--graph-on");
    assertThat(scene.graph().routes())
        .contains(new RouteDef("Buoy", null, List.of("Grid"), RouteDef.Mode.STATIC));
  }

  @Test
  void aSectionWithoutTheKeyIsOffToo() throws Exception {
    read(LYRA + "SpatialGridCellSize=9000\n");
    assertThat(json.get("graphDisabled").asBoolean()).isTrue();
    assertThat(scene.graph().preset()).isEqualTo("legacy");
  }

  @ParameterizedTest
  @EnumSource
  void aDriverClassAloneIsAGraphWhoseRoutesAreInCode(Saved saved) throws Exception {
    read("driver-class-only", saved);
    assertThat(json.get("driverClass").asText()).isEqualTo("HarborGraph");
    assertThat(json.at("/system/line").asInt()).isEqualTo(2);
    assertThat(out).contains("routes are in C++", "Net.RepGraph.PrintGraph");
    assertThat(scene.description()).contains("Assumed: the nodes and routes of the basic preset");
  }

  @ParameterizedTest
  @EnumSource
  void noDriverMeansTheLegacyDriver(Saved saved) throws Exception {
    read("graph-commented-out", saved);
    assertThat(scene.graph().preset()).isEqualTo("legacy");
    assertThat(scene.clients().get(0).link().bytesPerSecond()).isEqualTo(20000);
    assertThat(out)
        .contains("the legacy driver", "may still be set in code")
        .doesNotContain("HarborGraph");
    assertThat(json.has("graphDisabled")).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void aMisspeltKeyIsWarnedOf(Saved saved) throws Exception {
    read("driver-key-misspelt", saved);
    assertThat(out)
        .containsPattern(
            "Warning: .*Case.ini:2: Unreal ignores ReplicaionDriverClassName; did you mean ReplicationDriverClassName");
    assertThat(json.at("/system/name").asText()).isEqualTo("legacy");
    assertThat(json.toString()).doesNotContain("HarborGraph");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        LYRA + "bDisableReplicatonGraph=False",
        "[ConsoleVariables]\nHarbor.RepGraph.CelSize=5",
        "[SystemSettings]\nnet.Iris.UseIrisReplicaton=1",
        IP + "MaxClientRte=5",
        "[/Script/Engine.GameEngine]\nReplicationDriverClassName=Harbor.Graph"
      })
  void soIsAnyKeyThatHasNoEffect(String text) throws Exception {
    read(text);
    assertThat(json.get("warnings")).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource
  void aTagMayHoldASpace(Saved saved) throws Exception {
    read("tag-with-space", saved);
    assertThat(scene.tags())
        .extracting(GameplayTag::name)
        .containsExactly("Crowd.Guard.Left Side", "Crowd.Guard.Idle");
    assertThat(json.at("/system/name").asText()).isEqualTo("unknown");
  }

  @Test
  void onlyTheGamesNetDriverCounts() throws Exception {
    String others =
        "[/Script/Engine.DemoNetDriver]\nNetServerMaxTickRate=8\nReplicationDriverClassName=Harbor.Replay\n[/Script/OnlineSubsystemSteam.SteamNetDriver]\nNetServerMaxTickRate=45\n";
    read(IP + "NetServerMaxTickRate=60\nMaxClientRate=9000\n" + others);
    assertThat(scene.tickRate()).isEqualTo(60);
    assertThat(json.has("driverClass")).isFalse();
    read(
        others
            + IP
            + "NetServerMaxTickRate=60\nMaxClientRate=9000\n[/Script/Engine.GameEngine]\n!NetDriverDefinitions=ClearArray\n+NetDriverDefinitions=(DefName=\"GameNetDriver\",DriverClassName=\"OnlineSubsystemSteam.SteamNetDriver\")");
    assertThat(scene.tickRate()).isEqualTo(45);
    assertThat(json.get("bytesPerSecond").asInt()).isEqualTo(9000);
    read("[/Script/Engine.DemoNetDriver]\nNetServerMaxTickRate=8");
    assertThat(json.has("tickRate")).isFalse();
  }

  @Test
  void theValuesOfOtherKeysReachNoOutput() throws Exception {
    String secrets =
        "Token=hunter2\n+Keys=(Key=\"hunter2\")\nhunter2\nhunter2==\nMaxClientRates=hunter2\nHarbor.RepGraph.Key=hunter2\n";
    read(
        secrets
            + (IP
                    + LYRA
                    + "[Online]\n[ConsoleVariables]\n[/Script/Engine.Engine]\n[/Script/GameplayTags.GameplayTagsSettings]\n[Torn]x]\n"
                    + IRIS)
                .replace("]\n", "]\n" + secrets));
    assertThat(out + json + scene).doesNotContainIgnoringCase("hunter2");
  }

  @ParameterizedTest
  @EnumSource
  void irisSettingsMakeAnIrisScene(Saved saved) throws Exception {
    readBytes(saved.bytes(IRIS));
    assertThat(out)
        .contains("Replication system: Iris", "Case.ini:2")
        .doesNotContain("Left out", "Warning");
    assertThat(scene.graph().iris())
        .isEqualTo(
            new IrisDef(
                12000,
                2,
                3,
                new IrisDef.Sphere(2000, 15000, 1, 0.2, 0.34),
                List.of(
                    new IrisDef.ClassEntry("Plan", IrisDef.Filter.NOT_ROUTED, null),
                    new IrisDef.ClassEntry("Actor", IrisDef.Filter.NONE, null),
                    new IrisDef.ClassEntry("PlayerController", IrisDef.Filter.OWNER, null)),
                List.of(),
                List.of()));
    assertThat(scene.classTable().find("Lantern").period()).isEqualTo(6);
    assertThat(scene.description())
        .containsPattern("Assumed: the filter owner.*: PlayerController");
    assertThat(Stream.of("Plan_0", "Lantern_0").map(this::presence))
        .containsExactly(Presence.LACKS, Presence.HAS);
    assertThat(json.at("/iris/hysteresis").asInt()).isEqualTo(3);
  }

  @Test
  void anInheritedFilterLeavesAlwaysRelevantClassesAlone() throws Exception {
    read(
        IRIS.replace("DynamicFilterName=None", "DynamicFilterName=Spatial")
            .replace("Plan, DynamicFilterName=NotRouted", "Plan, DynamicFilterName=Spatail"));
    assertThat(
            Stream.of("GameState", "PlayerState", "PlayerController", "Pawn", "Plan")
                .map(name -> scene.graph().iris().filterOf(scene.classTable().find(name))))
        .containsExactly(
            IrisDef.Filter.NONE,
            IrisDef.Filter.NONE,
            IrisDef.Filter.OWNER,
            IrisDef.Filter.SPATIAL,
            IrisDef.Filter.NONE);
    assertThat(scene.description())
        .containsPattern("Assumed: the filter none.*: GameState, PlayerState");
    assertThat(out).contains("Case.ini:7: the files define no filter Spatail");
  }

  @Test
  void irisSettingsAloneDoNotTurnIrisOn() throws Exception {
    read(IRIS.replace("Replication=1", "Replication=0"));
    assertThat(scene.graph().preset()).isEqualTo("legacy");
    assertThat(out).contains("Iris's settings have no effect");
  }
}
