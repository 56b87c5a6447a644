package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import repscope.io.file.AtomicFile;
import repscope.io.file.JsonText;
import repscope.model.ability.AbilityDef;
import repscope.model.command.Command;
import repscope.model.command.CommandShapes;
import repscope.model.command.ScriptStep;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Expectation;
import repscope.model.scene.ExpectationShapes;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.model.world.LinkDef;

/** Writes scenes and their parts as {@link SceneReader} reads them, with defaults left out. */
public final class SceneWriter {
  private SceneWriter() {}

  public static ObjectNode json(Scene scene) {
    return ShapeWriter.write(Scene.SHAPE, scene);
  }

  public static ObjectNode json(ScriptStep step) {
    return ShapeWriter.write(CommandShapes.STEP, step);
  }

  public static ObjectNode json(Command command) {
    return ShapeWriter.write(CommandShapes.COMMAND, command);
  }

  public static ObjectNode json(Expectation expectation) {
    return ShapeWriter.write(ExpectationShapes.EXPECTATION, expectation);
  }

  /** A preset's name, or an object. A node's stated settings are kept, even at their defaults. */
  public static JsonNode json(GraphDef graph) {
    return ShapeWriter.graph(graph);
  }

  public static ObjectNode json(LinkDef link) {
    return ShapeWriter.write(LinkDef.SHAPE, link);
  }

  /** What stands under the ability's name in {@code abilities}. */
  public static ObjectNode json(AbilityDef ability) {
    return ShapeWriter.write(AbilityDef.SHAPE, ability);
  }

  public static JsonNode json(Value value) {
    return ObjectWriter.of(value);
  }

  /** The text of a file, with small objects on one line. */
  public static String text(JsonNode json) {
    return JsonText.pretty(json);
  }

  /** Saves a tree as UTF-8, atomically. */
  public static void save(Path file, JsonNode json) throws IOException {
    AtomicFile.write(file, text(json).getBytes(StandardCharsets.UTF_8));
  }
}
