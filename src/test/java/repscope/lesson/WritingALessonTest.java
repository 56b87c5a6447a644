package repscope.lesson;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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

class WritingALessonTest {
  private static final List<String> REGIONS = List.of("map", "tags", "clients");

  @TempDir Path folder;

  @Test
  void theManualsExampleCanBeTaken() throws Exception {
    assertThat(open(example()).steps()).hasSize(2);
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
        "\"point\": \"tags\"|\"point\": \"tagz\"|20: unknown region \"tagz\"; did you mean \"tags\"?",
        "\"lacks\": [\"Rogue\"]|\"lacks\": [\"Roge\"]|unknown actor \"Roge\"; did you mean \"Rogue\"?",
        "\"lacks\": [\"Rogue\"]|\"has\": [\"Rogue\"]|20: the goal is reached by doing nothing",
        "\"lacks\": [\"Rogue\"]|\"lacks\": [\"Guard\"]|the solution does not reach the goal: Blue should lack Guard",
        "[11, 14, 17]|[11, 14]|the simulation's answer, \"17\", is not among the choices",
        "\"goneAt\"|\"goneBy\"|unknown measure \"goneBy\"",
        "\"tick\": 30|\"tick\": 3|\"tick\" must be a whole number from 11",
        "\"how\"|\"haw\"|unknown field \"haw\" in an action"
      })
  void aWrongLessonIsRefusedWithItsPlaceAndCause(String right, String wrong, String message) {
    assertThatThrownBy(() -> open(example().replace(right, wrong)))
        .isInstanceOf(BadInputException.class)
        .hasMessageMatching("(?s).*mine\\.json:\\d+.*")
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

  private Lesson open(String text) throws IOException, BadInputException {
    return Course.open(Files.writeString(folder.resolve("mine.json"), text), REGIONS);
  }

  private static String example() throws IOException {
    String page = Files.readString(Path.of("docs/lessons.md"));
    int start = page.indexOf("{", page.indexOf("```jsonc"));
    return page.substring(start, page.indexOf("```", start));
  }
}
