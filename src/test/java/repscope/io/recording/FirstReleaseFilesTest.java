package repscope.io.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import repscope.cli.Invocation;
import repscope.frame.ReplayProgress;
import repscope.io.file.BadInputException;
import repscope.io.file.TextFile;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.lesson.Lesson;
import repscope.lesson.LessonChecks;
import repscope.lesson.LessonReader;
import repscope.lesson.LessonStep;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.replication.graph.NodeType;
import repscope.replication.graph.grid.GridNodeType;
import repscope.replication.registry.GraphPresets;
import repscope.sim.ExpectationChecker;
import repscope.sim.Simulation;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.ReplayDivergence;

/**
 * Commit 622b834 wrote this scene and this recording, and shipped this lesson. Never write them
 * again.
 */
class FirstReleaseFilesTest {
  private static final Path FOLDER = Path.of("src/test/resources/release-1");
  private static final Path SCENE = FOLDER.resolve("scene.json");
  private static final Path RECORDING = FOLDER.resolve("recording.rsrec");

  private static void assertVersion1Defaults(Scene scene) {
    assertThat(scene.version()).isEqualTo(1);
    assertThat(scene.graph().destructionDistanceIn(scene.version())).isZero();
    assertThat(scene.graph().allNodes())
        .isNotEmpty()
        .allMatch(
            node ->
                GridNodeType.TYPE.is(node)
                    ? !node.get(GridNodeType.REBUILD)
                    : node.get(NodeType.UPDATES_PLACES));
    assertThat(new Simulation(scene).world().actors()).noneMatch(Actor::loadsOnClient);
  }

  private static OpenedRecording read(String text) throws BadInputException {
    return RecordingReader.read("a.rsrec", text.getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void theSceneOpensWholeAndIsSavedAsItWas() throws Exception {
    Scene scene = SceneReader.read(SCENE).scene();
    assertVersion1Defaults(scene);
    assertThat(SceneWriter.json(scene)).isEqualTo(new ObjectMapper().readTree(SCENE.toFile()));
  }

  @Test
  void theRecordingOpensWholeAndIsSavedWithTheSameSceneAndCommands() throws Exception {
    OpenedRecording opened = RecordingReader.read(RECORDING);
    assertThat(opened.damage()).isNull();
    assertVersion1Defaults(opened.archive().scene());
    assertThat(RecordingWriter.text(opened.archive()).lines().skip(1))
        .containsExactlyElementsOf(
            Files.readAllLines(RECORDING).stream()
                .skip(1)
                .filter(line -> !line.contains("checksums"))
                .toList());
  }

  @Test
  void presetsInItsScriptAndItsCommandsAreThoseOfVersion1() throws BadInputException {
    Recording recording = new Recording(RecordingReader.read(RECORDING).archive(), 0);
    recording.seek(16);
    assertThat(recording.simulation().graphDef()).isEqualTo(GraphPresets.named("lyra", 1, 60));
    recording.seek(40);
    assertThat(recording.simulation().graphDef())
        .isEqualTo(GraphPresets.named("invisibility", 1, 60))
        .isNotEqualTo(GraphPresets.named("invisibility", 2, 60));
  }

  @Test
  void savedAgainItIsCheckedUnderThePresentRules() throws BadInputException {
    RecordingData archive = RecordingReader.read(RECORDING).archive();
    Recording recording = new Recording(archive, 0);
    assertThat(recording.source().prepare(ReplayProgress.NONE).rulesCorrected()).isTrue();
    String saved = RecordingWriter.text(archive);
    assertThat(read(saved).archive().verify(100)).isNull();
    assertThat(new Recording(read(saved).archive(), 0).source(1).prepare(ReplayProgress.NONE))
        .isNull();
    assertThat(read(saved.replace("[90000,0]", "[80000,0]")).archive().verify(100))
        .isEqualTo(new ReplayDivergence(61, 62, false));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run",
        "trace --ticks 100",
        "print --tick 100",
        "audit --ticks 100",
        "why --tick 100 --client Red --actor Rogue",
        "compare --ticks 100"
      })
  void aCommandWarnsOnceAndAnswersAsForTheSameScene(String line, @TempDir Path folder)
      throws Exception {
    Path scene = folder.resolve("same.json");
    SceneWriter.save(scene, SceneWriter.json(RecordingReader.read(RECORDING).archive().asScene()));
    Invocation old =
        Invocation.of(
            Stream.concat(Stream.of(line.split(" ", -1)), Stream.of(RECORDING)).toArray());
    Invocation same =
        Invocation.of(Stream.concat(Stream.of(line.split(" ", -1)), Stream.of(scene)).toArray());
    assertThat(old.err())
        .containsOnlyOnce("rules were corrected")
        .doesNotContain("damaged", "edited");
    assertThat(old.status()).isEqualTo(same.status()).isLessThan(2);
  }

  @Test
  void lintFindsTheSameInTheRecordingAsInItsScene() throws Exception {
    Invocation old = Invocation.of("lint", RECORDING, "--json");
    Invocation same = Invocation.of("lint", SCENE, "--json");
    assertThat(old.status()).isEqualTo(same.status());
    assertThat(old.json().get(0).findValues("code"))
        .isNotEmpty()
        .isEqualTo(same.json().get(0).findValues("code"));
    assertThat(old.json().get(0).findValuesAsText("line")).containsOnly("2");
  }

  @Test
  void aTestSavedFromItKeepsVersion1() throws BadInputException {
    Recording recording = new Recording(RecordingReader.read(RECORDING).archive(), 0);
    Scene test =
        SceneReader.read(
                "t.json",
                RegressionScene.of("t.json", recording.source(), 70, null, ReplayProgress.NONE))
            .scene();
    assertVersion1Defaults(test);
    assertThat(ExpectationChecker.run(test)).isEmpty();
  }

  @Test
  void theLessonCanBeSolvedAndEachStepKeepsVersion1() throws BadInputException {
    Path file = FOLDER.resolve("lesson.json");
    Lesson lesson = LessonReader.read(file.toString(), TextFile.read(file));
    LessonChecks.verify(lesson);
    assertThat(lesson.steps()).hasSize(6);
    for (LessonStep step : lesson.steps()) {
      assertVersion1Defaults(lesson.sceneOf(step).scene());
    }
  }

  @Test
  void aBadRevisionOfTheRulesIsRefused() {
    assertThatThrownBy(() -> read("{\"format\":\"repscope-recording\",\"version\":1,\"rules\":0}"))
        .hasMessage("a.rsrec:1: the recording's \"rules\" must be a whole number from 1");
  }
}
