package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import repscope.io.file.AtomicFile;
import repscope.io.file.JsonText;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ClassDef;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Crowds;
import repscope.model.scene.Expectation;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;
import repscope.model.world.SubobjectDef;

/** Writes scenes and their parts as {@link SceneReader} reads them, with defaults left out. */
public final class SceneWriter {
  private SceneWriter() {}

  public static ObjectNode json(Scene scene) {
    return SceneFormat.write(scene).json();
  }

  public static ObjectNode json(ScriptStep step) {
    return CommandFormat.write(step).json();
  }

  public static ObjectNode json(Command command) {
    return CommandFormat.KINDS.write(command).json();
  }

  public static ObjectNode json(Expectation expectation) {
    return ExpectationFormat.write(expectation).json();
  }

  /** A preset's name, or an object. A node's stated settings are kept, even at their defaults. */
  public static JsonNode json(GraphDef graph) {
    return GraphFormat.write(graph);
  }

  public static ObjectNode json(NodeDef node) {
    return GraphFormat.writeNode(node).json();
  }

  public static ObjectNode json(RouteDef route) {
    return GraphFormat.writeRoute(route).json();
  }

  public static ObjectNode json(ActorDef actor) {
    return ActorFormat.write(actor).json();
  }

  public static ObjectNode json(SubobjectDef subobject) {
    return ActorFormat.writeSubobject(subobject).json();
  }

  public static ObjectNode json(ClientDef client) {
    return ClientFormat.write(client).json();
  }

  public static ObjectNode json(LinkDef link) {
    return ClientFormat.writeLink(link).json();
  }

  /** What stands under the class's name in {@code classes}. */
  public static ObjectNode json(ClassDef type) {
    return ClassFormat.write(type).json();
  }

  /** What stands under the ability's name in {@code abilities}. */
  public static ObjectNode json(AbilityDef ability) {
    return AbilityFormat.write(ability).json();
  }

  public static ObjectNode json(AbilityAction action) {
    return ActionFormat.KINDS.write(action).json();
  }

  public static ObjectNode json(Crowds crowds) {
    return CrowdFormat.write(crowds).json();
  }

  public static JsonNode json(Value value) {
    return ValueFormat.write(value);
  }

  public static JsonNode json(Vec vec) {
    return ObjectWriter.of(vec);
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
