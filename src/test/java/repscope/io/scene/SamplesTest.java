package repscope.io.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.format.FormatLimits;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Expectation;
import repscope.model.scene.ExpectationShapes;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.model.world.LinkDef;
import repscope.model.world.Problem;
import repscope.sim.ExpectationChecker;
import repscope.sim.Simulation;

class SamplesTest {
  /** Twenty seconds in: long after any script has ended. */
  private static final int LATE = 600;

  @Test
  void theIndexListsTheFolderWithAmbushFirst() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("sample-scenes"))) {
      assertThat(SampleScenes.all())
          .extracting(SampleScenes.Sample::fileName)
          .containsExactlyInAnyOrderElementsOf(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> name.endsWith(".json"))
                  .toList());
    }
    assertThat(SampleScenes.all().get(0).name()).isEqualTo("Ambush");
    assertThat(SampleScenes.all().get(0).load().scene().script()).isEmpty();
  }

  @Test
  void eachHasAHintAndExpectations() {
    assertThat(SampleScenes.all())
        .allSatisfy(
            sample -> {
              Scene scene = sample.load().scene();
              assertThat(scene.hint()).isNotBlank();
              assertThat(scene.description()).isNotBlank();
              assertThat(scene.expect()).isNotEmpty();
            });
  }

  @Test
  void noneReportsAProblemThatItIsNotAbout() {
    Map<String, Set<Problem.Code>> meant =
        Map.of(
            "teams",
            Set.of(Problem.Code.NO_OWNING_CONNECTION),
            "lost-multicast",
            Set.of(Problem.Code.RPC_SKIPPED_CLOSING),
            "starved-link",
            Set.of(Problem.Code.LINK_STARVED),
            "inventory",
            Set.of(Problem.Code.SUBOBJECT_NOT_REGISTERED, Problem.Code.SUBOBJECT_PLAIN_COPY));
    assertThat(SampleScenes.all())
        .allSatisfy(
            sample -> {
              Simulation sim = new Simulation(sample.load().scene());
              sim.runTo(ExpectationChecker.lastTick(sim.scene()));
              assertThat(sim.problems().latest().stream().map(Problem::code).distinct())
                  .as(sample.id())
                  .containsExactlyInAnyOrderElementsOf(meant.getOrDefault(sample.id(), Set.of()));
            });
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/format/hints.txt", delimiterString = " | ", quoteCharacter = '`')
  void doingWhatTheHintSaysMakesTheDifference(String id, String action, String outcome)
      throws Exception {
    Scene scene = SampleScenes.find(id).load().scene();
    Expectation expected =
        (Expectation)
            SceneReader.alone(
                "hints.txt", 0, outcome.replace('\'', '"'), ExpectationShapes.EXPECTATION);
    List<ScriptStep> script = new ArrayList<>(scene.script());
    assertThat(ExpectationChecker.run(scene.withScript(script, List.of(expected))))
        .as("left alone")
        .isNotEmpty();
    script.add(new ScriptStep(LATE, command(id, action, scene.graph())));
    assertThat(ExpectationChecker.run(scene.withScript(script, List.of(expected))))
        .as("after the action")
        .isEmpty();
  }

  /** A command, or an edit of the graph's JSON written as "before -> after". */
  private static Command command(String id, String action, GraphDef graph)
      throws BadInputException {
    String[] edit = action.replace('\'', '"').split(" -> ", -1);
    return SceneReader.command(
        id,
        0,
        edit.length == 1
            ? edit[0]
            : "{\"do\": \"setGraph\", \"graph\": "
                + JsonText.compact(SceneWriter.json(graph)).replace(edit[0], edit[1])
                + "}");
  }

  @Test
  void theStarvedLinkStarvesUntilItIsWidened() {
    Simulation sim = new Simulation(SampleScenes.find("starved-link").load().scene());
    sim.runTo(LATE);
    assertThat(sim.connection("Fibre").starvedCount()).isZero();
    assertThat(sim.connection("Modem").starvedCount()).isGreaterThan(8);
    sim.step(List.of(Command.SetClient.of("Modem", "link", new LinkDef(0, 0, 0, 0, 20_000))));
    assertThat(sim.connection("Modem").sentCount()).isEqualTo(12);
  }

  @Test
  void theGridSampleGathersMoreThanItSends() {
    Simulation sim = new Simulation(SampleScenes.find("grid").load().scene());
    sim.runTo(LATE);
    assertThat(
            Stream.of("Well", "Tower", "Barn", "Ruin").map(actor -> sim.reason("Watcher", actor)))
        .containsExactly(
            Reason.SENT, Reason.DISTANCE_CULLED, Reason.DISTANCE_CULLED, Reason.OTHER_CELL);
  }

  @Test
  void eachHasUnrealsDefaults() {
    assertThat(SampleScenes.all())
        .allMatch(sample -> sample.load().scene().version() == FormatLimits.VERSION);
  }

  /** People copy these graphs into games, whose maps are larger than a cull distance. */
  @Test
  void onlyTheSampleAboutTheOriginDependsOnIt() throws Exception {
    List<String> failing = new ArrayList<>();
    for (SampleScenes.Sample sample : SampleScenes.all()) {
      byte[] moved = SceneFiles.farFromTheOrigin(Path.of("sample-scenes", sample.fileName()));
      if (!ExpectationChecker.run(SceneReader.read(sample.fileName(), moved).scene()).isEmpty()) {
        failing.add(sample.id());
      }
    }
    assertThat(failing).containsExactly("far-from-origin");
  }

  @Test
  void theFastPathMovesACopyInEveryTickOfASecond() {
    Simulation sim = new Simulation(SampleScenes.find("fast-path").load().scene());
    sim.runTo(LATE);
    assertThat(placesInASecond(sim, "Racer1")).isEqualTo(20);
    assertThat(placesInASecond(sim, "Truck1")).isEqualTo(4);
    sim.step(
        List.of(new Command.SetClass("Truck", ClassSettings.of(ClassSettings.FAST_SHARED, true))));
    sim.runTo(LATE + 100);
    assertThat(placesInASecond(sim, "Truck1")).isEqualTo(20);
  }

  private static int placesInASecond(Simulation sim, String actor) {
    int moves = 0;
    for (int i = 0; i < sim.scene().tickRate(); i++) {
      Vec before = sim.connection("Fan").client().find(actor).at();
      sim.step();
      moves += sim.connection("Fan").client().find(actor).at().equals(before) ? 0 : 1;
    }
    return moves;
  }

  @Test
  void theGhostAndTheGateAreTheCopiesThatTheirSamplesName() {
    Simulation chest = new Simulation(SampleScenes.find("ghost-chest").load().scene());
    chest.runTo(LATE);
    assertThat(chest.presence("Red", "Chest")).isEqualTo(Presence.GHOST);
    Simulation gate = new Simulation(SampleScenes.find("closed-gate").load().scene());
    gate.runTo(LATE);
    assertThat(gate.presence("Blue", "Gate")).isEqualTo(Presence.FROM_MAP);
    assertThat(gate.world().living("Gate").at())
        .isNotEqualTo(gate.connection("Blue").client().find("Gate").at());
  }
}
