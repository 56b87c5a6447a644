package repscope.lesson;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.io.file.AtomicFile;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.file.TextFile;
import repscope.io.json.FaultCollector;
import repscope.io.json.JsonSource;
import repscope.io.json.JsonTrees;
import repscope.model.graph.GraphDef;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Adds a moment of a run to a lesson file, as its last step. */
public final class LessonWriter {
  /** The fields of a scene that a step replaces, extends or ignores. */
  private static final List<String> PER_STEP =
      List.of("name", "hint", "description", "expect", "layout", "panel", "graph", "script");

  /**
   * What the window shows.
   *
   * @param scene with the user's commands in its script
   * @param question about the actor and the client, or null for a step that only explains
   */
  public record Moment(
      ObjectNode scene,
      int tick,
      String say,
      LessonStep.View view,
      @Nullable String actor,
      @Nullable String client,
      @Nullable Question question) {}

  /** What a new step can ask about the selected actor and client. */
  public enum Question {
    PRESENCE("What does %1$s have of %2$s in tick %3$s?"),
    GATHERED("Does %1$s gather %2$s in tick %3$s?");

    private final String pattern;

    Question(String pattern) {
      this.pattern = pattern;
    }

    public String about(String client, String actor, int tick) {
      return pattern.formatted(client, actor, tick);
    }
  }

  private LessonWriter() {}

  /** The file in the folder for a lesson with this title. */
  public static Path fileFor(Path folder, String title) {
    String stem = Names.key(title).replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("^-|-$", "");
    return folder.resolve((stem.isEmpty() ? "lesson" : StringUtils.left(stem, 60)) + ".json");
  }

  /** Adds the step, and makes the lesson if the file is new. It writes only a lesson that opens. */
  public static Lesson add(Path file, String title, Moment moment, WindowParts window)
      throws BadInputException, IOException {
    String name = file.toAbsolutePath().normalize().toString();
    if (moment.tick() > LessonReader.MAX_TICKS) {
      throw new BadInputException(
          name,
          0,
          "a step can start in tick " + Names.figure(LessonReader.MAX_TICKS) + " at the latest");
    }
    ObjectNode json;
    JsonNode scene;
    if (Files.exists(file)) {
      byte[] old = TextFile.read(file);
      scene = LessonReader.read(name, old).scene();
      json = editable(name, TextFile.decode(name, old));
    } else {
      scene = moment.scene().deepCopy().without(List.of("expect", "hint", "script"));
      json = JsonTrees.object().put("lesson", title);
      json.set("scene", scene);
    }
    ObjectNode step = step(moment);
    addDifferences(name, scene, moment.scene(), step);
    json.withArray(keyOf(json, "steps")).add(step);
    byte[] bytes = JsonText.pretty(json).getBytes(StandardCharsets.UTF_8);
    Lesson lesson;
    try {
      lesson = LessonReader.read(name, bytes);
      LessonVerifier.verify(lesson, window);
    } catch (BadInputException e) {
      throw new BadInputException(name, 0, "the step cannot be added: " + e.firstCause());
    }
    Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
    AtomicFile.write(file, bytes);
    return lesson;
  }

  private static ObjectNode editable(String name, String text) throws BadInputException {
    if (JsonSource.hasComments(text)) {
      throw new BadInputException(
          name,
          0,
          "adding a step would lose this lesson's comments; remove them, or choose another title");
    }
    return (ObjectNode) JsonSource.parse(name, text, new FaultCollector(name)).value();
  }

  private static String keyOf(ObjectNode json, String key) {
    return json.properties().stream()
        .map(Map.Entry::getKey)
        .filter(key::equalsIgnoreCase)
        .findFirst()
        .orElse(key);
  }

  private static ObjectNode step(Moment moment) {
    ObjectNode step = JsonTrees.object().put("say", moment.say());
    LessonStep.View view = moment.view();
    step.put("layout", view.layout()).put("panel", view.panel());
    if (view.fill()) {
      step.put("fill", true);
    }
    step.put("actor", moment.actor()).put("client", moment.client()).put("start", moment.tick());
    step.properties().removeIf(field -> field.getValue().isNull());
    Question question = moment.question();
    if (question != null) {
      String client = requireNonNull(moment.client());
      String actor = requireNonNull(moment.actor());
      step.put("start", moment.tick() - 1)
          .putObject("predict")
          .put("ask", question.about(client, actor, moment.tick()))
          .put("what", EnumCodes.of(question))
          .put("client", client)
          .put("actor", actor)
          .put("tick", moment.tick());
    }
    return step;
  }

  /** Gives the step the graph and the script with which the lesson's scene becomes the run's. */
  private static void addDifferences(
      String name, JsonNode lessons, ObjectNode runs, ObjectNode step) throws BadInputException {
    List<JsonNode> shared = lessons.path("script").valueStream().toList();
    List<JsonNode> script = runs.path("script").valueStream().toList();
    boolean continues =
        script.size() >= shared.size()
            && IntStream.range(0, shared.size())
                .allMatch(i -> JsonTrees.same(shared.get(i), script.get(i)));
    if (!continues || !JsonTrees.same(withoutStepFields(lessons), withoutStepFields(runs))) {
      throw new BadInputException(
          name, 0, "this lesson has another scene; choose another title to start a new lesson");
    }
    if (!JsonTrees.same(lessons.path("graph"), runs.path("graph"))) {
      step.set(
          "graph",
          runs.has("graph") ? runs.get("graph") : TextNode.valueOf(GraphDef.DEFAULT_PRESET));
    }
    if (script.size() > shared.size()) {
      step.putArray("script").addAll(script.subList(shared.size(), script.size()));
    }
  }

  private static JsonNode withoutStepFields(JsonNode scene) {
    return scene.<ObjectNode>deepCopy().without(PER_STEP);
  }
}
