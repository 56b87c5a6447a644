package repscope.io.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.io.file.BadInputException;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityEndAnalysis;
import repscope.model.classes.ClassTable;
import repscope.model.format.FormatLimits;
import repscope.model.scene.Scene;
import repscope.replication.registry.NodeTypes;
import repscope.sim.Simulation;

/** Long chains and deep nesting in a valid scene do not overflow the stack. */
class LongChainsTest {
  private static final int LENGTH = 10_000;

  private static String joined(int count, IntFunction<String> entry) {
    return IntStream.range(0, count).mapToObj(entry).collect(Collectors.joining(","));
  }

  private static Scene roundTrip(String json) throws BadInputException {
    Scene scene = SceneFiles.read(json).scene();
    assertThat(SceneReader.read("test.json", SceneWriter.json(scene)).scene()).isEqualTo(scene);
    return scene;
  }

  @ParameterizedTest
  @ValueSource(strings = {"owner", "dependsOn", "follows"})
  void aChainOfActorsIsReadAndItsCycleIsFound(String key) throws BadInputException {
    String chain =
        "{'actors':["
            + joined(LENGTH, i -> "{'name':'A" + i + "','" + key + "':'A" + (i + 1) + "'}")
            + ",{'name':'A"
            + LENGTH
            + "'";
    assertThat(roundTrip(chain + "}]}").actors()).hasSize(LENGTH + 1);
    assertThatThrownBy(() -> SceneFiles.read(chain + ",'" + key + "':'A0'}]}"))
        .hasMessageContaining(key + " cycle: A0");
  }

  @Test
  void aChainOfClassesIsResolvedUpToTheLimitAndRefusedBeyondIt() throws BadInputException {
    IntFunction<String> ladder =
        count ->
            "{'actors':[],'classes':{"
                + joined(count, i -> "'C" + i + "':{'extends':'C" + (i + 1) + "'}")
                + ",'C"
                + count
                + "':{'updateHz':7}}}";
    Scene scene = roundTrip(ladder.apply(FormatLimits.CLASS_DEPTH));
    assertThat(new ClassTable(scene.classes(), 30).find("C0").updateHz()).isEqualTo(7);
    assertThatThrownBy(() -> SceneFiles.read(ladder.apply(LENGTH)))
        .hasMessageContaining("has more ancestors than the limit");
  }

  @Test
  void nodesAndValuesAreReadUpToTheNestingLimit() throws BadInputException {
    int nodes = (FormatLimits.NESTING - 3) / 2;
    String type = NodeTypes.all().get(0).name();
    String open =
        IntStream.range(0, nodes)
            .mapToObj(i -> "{'name':'N" + i + "','type':'" + type + "','children':[")
            .collect(Collectors.joining());
    assertThat(
            roundTrip("{'actors':[],'graph':{'nodes':[" + open + "]}".repeat(nodes) + "]}}")
                .graph()
                .allNodes())
        .hasSize(nodes);

    IntFunction<String> value =
        depth ->
            "{'actors':[{'name':'A','properties':{'P':"
                + "[".repeat(depth)
                + "]".repeat(depth)
                + "}}]}";
    int deepest = FormatLimits.NESTING - 4;
    assertThat(roundTrip(value.apply(deepest)).actors().get(0).properties().get(0).value().show())
        .hasSize(2 * deepest);
    assertThatThrownBy(() -> SceneFiles.read(value.apply(LENGTH)))
        .hasMessageContaining("nested past the limit");
  }

  @Test
  void aChainOfGrantsIsFollowedToItsEnd() throws BadInputException {
    List<AbilityDef> all =
        roundTrip(
                "{'actors':[],'abilities':{"
                    + joined(
                        LENGTH,
                        i ->
                            "'G"
                                + i
                                + "':{'effects':[{'actions':[{'do':'grant','ability':'G"
                                + (i + 1)
                                + "'}]}]}")
                    + ",'G"
                    + LENGTH
                    + "':{}}}")
            .abilities();
    assertThat(AbilityEndAnalysis.reachable(all.subList(0, 1), AbilityEndAnalysis.byName(all)))
        .isEqualTo(all);
  }

  @Test
  void abilitiesThatEndEachOtherInAChainAllEnd() throws BadInputException {
    int length = 2_000;
    Simulation sim =
        new Simulation(
            SceneFiles.read(
                    "{'abilities':{"
                        + joined(
                            length,
                            i ->
                                "'E"
                                    + i
                                    + "':{'durationTicks':99,'activationTags':['All.T"
                                    + i
                                    + "'],'effects':[{'on':'end','actions':[{'do':'end','tag':'All.T"
                                    + (i + 1)
                                    + "'}]}]}")
                        + "},'actors':[{'name':'A','abilities':["
                        + joined(length, i -> "'E" + i + "'")
                        + "]}],'script':[{'tick':1,'do':'activate','actor':'A','tag':'All'},{'tick':2,'do':'endAbility','actor':'A','ability':'E0'}]}")
                .scene());
    sim.runTo(1);
    assertThat(sim.abilities().running(sim.world().require("A"))).hasSize(length);
    sim.runTo(2);
    assertThat(sim.abilities().running(sim.world().require("A"))).isEmpty();
  }

  @Test
  void actorsThatAbilitiesSpawnedInAChainAreAllDestroyedWithTheFirst() throws BadInputException {
    // Several times the depth at which endings are queued.
    int length = 350;
    // Each step activates the actor that the step before it spawned.
    Simulation sim =
        new Simulation(
            SceneFiles.read(
                    "{'classes':{'Link':{'abilities':['Grow']}},"
                        + "'abilities':{'Grow':{'durationTicks':99,'activationTags':['Grow'],'spawns':[{'name':'L','class':'Link'}]}},'actors':[{'name':'L','class':'Link'}],'script':["
                        + joined(
                            length,
                            i ->
                                "{'tick':1,'do':'activate','tag':'Grow','actor':'L"
                                    + (i == 0 ? "" : "_" + (i + 1))
                                    + "'}")
                        + ",{'tick':2,'do':'destroy','actor':'L'}]}")
                .scene());
    sim.runTo(1);
    assertThat(sim.world().actors()).hasSize(length + 1);
    sim.runTo(2);
    assertThat(sim.world().actors()).isEmpty();
  }
}
