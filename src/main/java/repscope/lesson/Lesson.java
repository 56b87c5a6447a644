package repscope.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;

/**
 * One lesson file.
 *
 * @param file the file name shown in messages
 * @param core whether it is part of the one-hour course
 * @param scene the JSON of the scene that every step starts from; never changed
 */
public record Lesson(
    String file,
    String title,
    String summary,
    int minutes,
    boolean core,
    JsonNode scene,
    List<LessonStep> steps,
    @Nullable InUnreal unreal) {
  /** How to do the same in Unreal. The code is a sketch and has not been compiled. */
  public record InUnreal(
      String say,
      List<String> classes,
      List<String> functions,
      List<String> settings,
      String code) {}

  /** The scene of one step. Earlier steps do not change it, so a lesson can resume anywhere. */
  public SceneDocument sceneOf(LessonStep step) throws BadInputException {
    ObjectNode json = scene.deepCopy();
    json.put("name", title);
    String position = "Lesson step " + (steps.indexOf(step) + 1) + " of " + steps.size();
    String keys =
        step.exercise() instanceof Exercise.Prediction
            ? ""
            : "Space runs and pauses, and the full stop steps one tick. ";
    json.put("hint", position + ". " + keys + "Shift+F2 goes to the lesson.");
    json.remove(List.of("expect", "layout", "panel"));
    if (step.graph() != null) {
      json.set("graph", step.graph());
    }
    if (!step.script().isEmpty()) {
      (json.get("script") instanceof ArrayNode script ? script : json.putArray("script"))
          .addAll(step.script());
    }
    try {
      return SceneReader.read("lesson-scene.json", json);
    } catch (BadInputException e) {
      throw new BadInputException(
          file, step.line(), "this step's scene is wrong: " + e.firstCause());
    }
  }
}
