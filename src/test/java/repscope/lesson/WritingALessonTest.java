package repscope.lesson;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.io.file.BadInputException;
import repscope.io.scene.SampleScenes;
import repscope.model.world.ActorDef;

class WritingALessonTest {
  private static final WindowParts REGIONS =
      new WindowParts(
          List.of("map", "tags", "clients", "inspector"), List.of("map", "clients", "inspector"));

  private static final String YARD =
      "{\"version\": 2, \"clients\": [{\"name\": \"Red\", \"pawn\": \"Rogue\"}],\n\"actors\": [{\"name\": \"Rogue\", \"class\": \"Character\"}]}";
  @TempDir Path folder;

  @Test
  void theManualsExampleCanBeTaken() throws Exception {
    assertThat(open(example()).steps()).hasSize(3);
    assertThat(LessonReader.recognises(example())).isTrue();
  }

  @Test
  void noSampleSceneIsTakenForALesson() {
    assertThat(SampleScenes.all())
        .noneMatch(
            sample -> LessonReader.recognises(new String(sample.bytes(), StandardCharsets.UTF_8)));
  }

  @Test
  void theAnswerFollowsTheScene() throws Exception {
    Lesson lesson =
        open(
            example()
                .replace(
                    "\"version\": 2,",
                    "\"version\": 2, \"classes\": {\"Character\": {\"channelTimeout\": 1}},"));
    LessonStep step = lesson.steps().get(0);
    assertThat(
            ExerciseGrader.answer(
                lesson.sceneOf(step).scene(), step.start(), (Exercise.Prediction) step.exercise()))
        .isEqualTo("14");
  }

  @Test
  void aSampleCanBeTheScene() throws Exception {
    Lesson lesson =
        open(
            """
        {"lesson": "Größe", "scene": "ambush", "steps": [{"say": "Look.", "point": "map",
         "predict": {"ask": "How many?", "what": "nodeGathers", "tick": 11}}]}""");
    assertThat(lesson.sceneOf(lesson.steps().get(0)).scene().actors())
        .isEqualTo(requireNonNull(SampleScenes.find("ambush")).load().scene().actors());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"point\": \"tags\"|\"point\": \"tagz\"|: unknown region \"tagz\"; did you mean \"tags\"?",
        "\"lacks\": [\"Rogue\"]|\"lacks\": [\"Roge\"]|unknown actor \"Roge\"; did you mean \"Rogue\"?",
        "\"lacks\": [\"Rogue\"]|\"has\": [\"Rogue\"]|: the goal is reached by doing nothing",
        "\"lacks\": [\"Rogue\"]|\"lacks\": [\"Guard\"]|the solution does not reach the goal: Blue should lack Guard",
        "[11, 14, 17]|[11, 14]|the simulation's answer, \"17\", is not among the choices",
        "\"goneAt\"|\"goneBy\"|unknown measure \"goneBy\"",
        "\"tick\": 30|\"tick\": 3|\"tick\" must be a whole number from 11",
        "\"how\"|\"haw\"|unknown field \"haw\" in an action",
        "\"answer\": 11|\"answer\": 17|\"17\" is listed as wrong, but it is the simulation's answer",
        "\"answer\": 11|\"answer\": 12|\"12\" is not among the choices",
        "\"addTag\", \"actor\": \"Guard\"|\"addTag\", \"actor\": \"Rogue\"|this wrong solution reaches the goal",
        "\"is\": \"stale\"|\"is\": \"has\"|the claim is \"has\", but the simulation gives \"stale\"",
        "\"watch\"|\"wach\"|unknown layout \"wach\"; did you mean \"watch\"?",
        "\"panel\": \"clients\"|\"panel\": \"tags\"|unknown panel \"tags\"",
        "\"panel\": \"map\",|''|\"fill\" needs a \"panel\"",
        "\"scene\": {|\"version\": 2, \"other\": {|open it with a newer RepScope"
      })
  void aWrongLessonIsRefusedWithItsPlaceAndCause(String right, String wrong, String message) {
    assertThatThrownBy(() -> open(example().replace(right, wrong)))
        .isInstanceOf(BadInputException.class)
        .hasMessageMatching(".*mine\\.json:\\d+.*")
        .hasMessageContaining(message);
  }

  @Test
  void oneBadFileDoesNotHideTheRestOfAFolder() throws Exception {
    Files.writeString(folder.resolve("a.json"), "[]");
    Files.writeString(folder.resolve("b.json"), example());
    Files.writeString(folder.resolve("notes.txt"), "not a lesson");
    Course.Shelf shelf = Course.inFolder(folder, REGIONS);
    assertThat(shelf.lessons()).hasSize(1);
    assertThat(shelf.faults()).singleElement().asString().contains("a.json:1");
  }

  @Test
  void aSceneFileBesideTheLessonIsItsSceneAndIsNotListedAsALesson() throws Exception {
    Files.writeString(folder.resolve("yard.json"), YARD);
    Lesson lesson = open(naming("yard.json"));
    assertThat(lesson.sceneOf(lesson.steps().get(0)).scene().actors())
        .extracting(ActorDef::name)
        .containsExactly("Rogue");
    assertThat(Course.inFolder(folder, REGIONS))
        .isEqualTo(new Course.Shelf(List.of(lesson), List.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gone.json|mine.json:2: there is no scene file \"gone.json\" beside the lesson",
        "../yard.json|mine.json:2: a scene file must be beside the lesson",
        "bad.json|bad.json:2:"
      })
  void aBadSceneFileIsOneError(String name, String message) throws IOException {
    Files.writeString(folder.resolve("bad.json"), YARD.replace("Character", "Charcter"));
    assertThatThrownBy(() -> open(naming(name)))
        .hasMessageContaining(message)
        .hasMessageNotContaining("\n");
  }

  @Test
  void momentsBecomeStepsThatReplayTheirCommands() throws Exception {
    Path file = LessonWriter.fileFor(folder.resolve("new"), "Größe / 1");
    ObjectNode scene = (ObjectNode) new ObjectMapper().readTree(YARD);
    LessonWriter.add(file, "Größe / 1", moment(scene, 5, null), REGIONS);
    scene
        .put("graph", "legacy")
        .putArray("script")
        .addObject()
        .put("tick", 7)
        .put("do", "destroy")
        .put("actor", "Rogue");
    LessonWriter.add(file, "Größe / 1", moment(scene, 9, LessonWriter.Question.PRESENCE), REGIONS);
    Lesson lesson = Course.open(file, REGIONS);
    assertThat(lesson.steps()).extracting(LessonStep::start).containsExactly(5, 8);
    assertThat(lesson.sceneOf(lesson.steps().get(0)).scene().script()).isEmpty();
    LessonStep second = lesson.steps().get(1);
    assertThat(lesson.sceneOf(second).scene().graph().preset()).isEqualTo("legacy");
    assertThat(
            ExerciseGrader.answer(
                lesson.sceneOf(second).scene(),
                second.start(),
                (Exercise.Prediction) second.exercise()))
        .isEqualTo("lacks");
  }

  @Test
  void aMomentThatDoesNotFitLeavesTheFileAsItWas() throws Exception {
    Path file = folder.resolve("mine.json");
    ObjectNode scene = (ObjectNode) new ObjectMapper().readTree(YARD);
    LessonWriter.add(file, "Mine", moment(scene, 5, null), REGIONS);
    String before = Files.readString(file);
    assertThatThrownBy(() -> LessonWriter.add(file, "Mine", moment(scene, 3001, null), REGIONS))
        .hasMessageContaining("tick 3,000 at the latest");
    assertThatThrownBy(
            () ->
                LessonWriter.add(
                    file, "Mine", moment(scene.deepCopy().put("seed", 9), 5, null), REGIONS))
        .hasMessageContaining("another scene");
    assertThat(file).hasContent(before);
    Files.writeString(file, "// Mine\n" + before);
    assertThatThrownBy(() -> LessonWriter.add(file, "Mine", moment(scene, 5, null), REGIONS))
        .hasMessageContaining("comments");
  }

  private static LessonWriter.Moment moment(
      ObjectNode scene, int tick, LessonWriter.Question question) {
    return new LessonWriter.Moment(
        scene,
        tick,
        "Look.",
        new LessonStep.View("watch", "map", true, "map"),
        "Rogue",
        "Red",
        question);
  }

  private static String naming(String scene) {
    return "{\"lesson\": \"Yard\",\n\"scene\": \""
        + scene
        + "\",\n\"steps\": [{\"say\": \"Look.\", \"actor\": \"Rogue\"}]}";
  }

  private Lesson open(String text) throws IOException, BadInputException {
    return Course.open(Files.writeString(folder.resolve("mine.json"), text), REGIONS);
  }

  private static String example() throws IOException {
    String page = Files.readString(Path.of("docs/lessons.md"));
    int start = page.indexOf("{", page.indexOf("```jsonc"));
    return page.substring(start, page.indexOf("```", start));
  }
}
