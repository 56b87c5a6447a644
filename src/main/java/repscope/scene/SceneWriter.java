package repscope.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import repscope.ability.AbilityDef;
import repscope.ability.Action;
import repscope.graph.GraphDef;
import repscope.graph.NodeDef;
import repscope.graph.RouteDef;
import repscope.net.LinkDef;
import repscope.sim.ClientDef;
import repscope.sim.Command;
import repscope.sim.Crowds;
import repscope.sim.Expectation;
import repscope.sim.Scene;
import repscope.sim.Step;
import repscope.world.ActorDef;
import repscope.world.ClassDef;
import repscope.world.SubobjectDef;
import repscope.world.Value;
import repscope.world.Vec;

/** Writes scenes and their parts as {@link SceneReader} reads them, with defaults left out. */
public final class SceneWriter {
  private SceneWriter() {}

  public static ObjectNode json(Scene scene) {
    return SceneFormat.write(scene).json();
  }

  public static ObjectNode json(Step step) {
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

  public static ObjectNode json(Action action) {
    return ActionFormat.KINDS.write(action).json();
  }

  public static ObjectNode json(Crowds crowds) {
    return CrowdFormat.write(crowds).json();
  }

  public static JsonNode json(Value value) {
    return ValueFormat.write(value);
  }

  public static JsonNode json(Vec vec) {
    return Output.of(vec);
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
