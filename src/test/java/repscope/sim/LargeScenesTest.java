package repscope.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import repscope.frame.decision.Presence;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.classes.ClassTable;
import repscope.model.graph.RouteIndex;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.model.world.Subobject;
import repscope.testing.Run;

/** Valid scenes at the limits give the right result, or are stopped with their cause. */
class LargeScenesTest {
  private static final String CLIENT = "'clients':[{'name':'C','pawn':'X0'}],";

  private static String each(int count, IntFunction<String> entry) {
    return IntStream.rangeClosed(1, count).mapToObj(entry).collect(Collectors.joining(","));
  }

  private static Simulation open(String name) throws BadInputException {
    return new Simulation(
        SceneReader.read(Path.of("src/test/resources/cases/limits", name)).scene());
  }

  @Test
  void aSpawnLoopIsNamedAndEnded() throws BadInputException {
    Simulation sim = open("spawn-loop.json");
    sim.runTo(60);
    assertThat(sim.problems().latest())
        .filteredOn(problem -> problem.code() == Problem.Code.ABILITY_LOOP)
        .extracting(Problem::message)
        .contains(
            "Actors that abilities on X1 spawned went on to spawn 1,000 more, and the loop was stopped: L → L.");
    assertThat(sim.world().actors()).extracting(Actor::name).containsExactly("P", "A", "X1");
    assertThat(sim.abilities().allRunning()).isEmpty();
  }

  @Test
  void actorsInTinyCellsAreSetAsideAndStillSent() throws BadInputException {
    Simulation sim = open("tiny-cells.json");
    sim.runTo(10);
    assertThat(sim.problems().latest())
        .filteredOn(problem -> problem.code() == Problem.Code.TOO_MANY_CELLS)
        .hasSize(22);
    assertThat(sim.connection("C").client().find("A")).isNotNull();
  }

  @Test
  void largeBlocksShareALimit() {
    Run run =
        Run.of(
                CLIENT
                    + "'graph':{'nodes':[{'name':'G','type':'grid','cellSize':150}],'routes':[{'to':['G']}]},'actors':[{'name':'X0'},"
                    + each(9, i -> "{'name':'X%d','at':[%d,0]}".formatted(i, i * 60_000))
                    + "]")
            .tick();
    // Each is in 201 by 201 cells of its own, so four fit into 200,000.
    assertThat(run.problemCodes()).containsOnly(Problem.Code.TOO_MANY_CELLS).hasSize(6);
  }

  @Test
  void anActorHasTenThousandTagsAndSubobjects() {
    Run run =
        Run.of(
                CLIENT
                    + "'actors':[{'name':'X0','tags':["
                    + each(10_000, i -> "'T.t" + i + "'")
                    + "],'subobjects':["
                    + each(10_000, i -> "{'name':'S%d','field':'F%d'}".formatted(i, (i - 1) / 2))
                    + "]}]")
            .ticks(2);
    assertThat(run.copyOn("C", "X0").tags()).hasSize(10_000).isSorted();
    assertThat(run.actor("X0").subobjects())
        .hasSize(5_000)
        .first()
        .extracting(Subobject::name)
        .isEqualTo("S2");
  }

  @Test
  void aTagIsFoundUnderAQueryPastOtherTags() {
    GameplayTagContainer tags =
        Run.of("'actors':[{'name':'X0','tags':['A B','A.B','C D','CE']}]").actor("X0").tags();
    assertThat(
            Stream.of("a", "A.b", "A B", "A.B.C", "B", "C")
                .filter(query -> tags.has(GameplayTag.of(query))))
        .containsExactly("a", "A.b", "A B");
  }

  @Test
  void aChainIsSpawnedOneActorAtATime() {
    Run run =
        Run.of(
                CLIENT
                    + "'actors':[{'name':'X0','at':[7,0]}],'script':["
                    + each(
                        10_000,
                        i ->
                            "{'tick':1,'do':'spawn','name':'X%d','owner':'X%d','follows':'X%<d','dependsOn':'X%<d'}"
                                .formatted(i, i - 1))
                    + "]")
            .ticks(2);
    assertThat(run.actor("X10000").connection()).isZero();
    assertThat(run.actor("X10000").x()).isEqualTo(7);
    assertThat(run.has("C")).hasSize(10_001);
  }

  @Test
  void theIndexOfRoutesFindsTheFirstMatch() {
    Scene scene =
        Run.scene(
            "'actors':[],'graph':{'nodes':[],'routes':[{'class':'Character','flag':'owned'},{'flag':'alwaysRelevant'},{'class':'Pawn'},{'class':'Character'},{'class':'Actor','flag':'owned'}]}");
    RouteIndex index = new RouteIndex(scene.graph().routes());
    for (ClassDef def : ClassTable.BUILT_IN) {
      ActorClass type = scene.classTable().find(def.name(), ClassSettings.NONE);
      for (boolean owned : List.of(true, false)) {
        assertThat(index.routeFor(type, owned)).isEqualTo(scene.graph().routeFor(type, owned));
      }
    }
  }

  @Test
  void anExpiredDependentLeavesItsParentInTheSameTick() {
    Run run =
        Run.of(
            CLIENT + "'actors':[{'name':'X0'},{'name':'X1','dependsOn':'X0','lifespanTicks':2}]");
    assertThat(run.tick().actor("X0").relations().dependents()).hasSize(1);
    assertThat(run.tick().actor("X0").relations().dependents()).isEmpty();
  }

  @Test
  void theHeadOfALongChainOfDependentsDecidesInEachTick() {
    Run run =
        Run.of(
                "'clients':[{'name':'C'}],'actors':[{'name':'X0'},"
                    + each(10_000, i -> "{'name':'X%d','dependsOn':'X%d'}".formatted(i, i - 1))
                    + "]")
            .ticks(4);
    assertThat(presences(run)).containsExactly(Presence.HAS);
    assertThat(presences(run.then("move", "'actor':'X0','at':[90000,0]").tick()))
        .containsExactly(Presence.STALE);
  }

  @Test
  void theTopOwnerOfALongChainDecidesInEachTickUnderTheLegacyDriver() {
    Run run =
        Run.of(
                "'graph':'legacy','clients':[{'name':'C'}],'classes':{'Z':{'useOwnerRelevancy':true}},'actors':[{'name':'Near'},{'name':'X0','at':[90000,0]},"
                    + each(
                        10_000, i -> "{'name':'X%d','class':'Z','owner':'X%d'}".formatted(i, i - 1))
                    + "]")
            .ticks(2);
    assertThat(run.has("C")).containsExactly("Near");
    assertThat(run.then("setOwner", "'actor':'X5001','owner':'Near'").tick().has("C"))
        .hasSize(5_001);
  }

  @Test
  void anActorRunsOnlySoManyInstances() {
    Run run =
        Run.of(
                "'abilities':{'L':{'activationTags':['Go'],'durationTicks':9}},'actors':[{'name':'X0','abilities':['L']}],'script':["
                    + each(2_505, i -> "{'tick':1,'do':'activate','actor':'X0','tag':'Go'}")
                    + "]")
            .tick();
    assertThat(run.running("X0")).hasSize(2_500);
    assertThat(run.problemCodes()).containsExactly(Problem.Code.ABILITY_LOOP);
  }

  private static List<Presence> presences(Run run) {
    return run.sim.world().actors().stream()
        .map(actor -> run.sim.presence(run.sim.connection("C"), actor))
        .distinct()
        .toList();
  }

  @Test
  void manyPropertiesAndSubobjectsAreAddedAndChangedBySteps() {
    String steps =
        each(
            500,
            i ->
                "{'tick':1,'do':'set','actor':'X0','property':'P%d','value':0},{'tick':3,'do':'set','actor':'X0','property':'p%<d','value':%<d},{'tick':3,'do':'addSubobject','actor':'X0','subobject':{'name':'S%<d','field':'F%d'}}"
                    .formatted(i, i % 100));
    Run run = Run.of(CLIENT + "'actors':[{'name':'X0'}],'script':[" + steps + "]").ticks(4);
    assertThat(run.copyOn("C", "X0").properties())
        .hasSize(500)
        .allMatch(field -> field.name().equals("P" + field.value().show()));
    assertThat(run.copyOn("C", "X0").subobjects()).hasSize(100);
    assertThat(
            run.then("addSubobject", "'actor':'X0','subobject':{'name':'s500'}")
                .tick()
                .problemCodes())
        .containsExactly(Problem.Code.STEP_FAILED);
  }
}
