package repscope.ui.editor.model;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.function.Function;

/** Visits each name in a scene, and puts the visitor's answer in its place. */
final class NameWalk {
  private static final Field CROWDS =
      Field.nested(
          "crowds",
          Field.Kind.OBJECT,
          () ->
              Shape.of(
                  "crowds",
                  list("clients", WorldShapes.CLIENT_CROWD),
                  list("actors", WorldShapes.ACTOR_CROWD),
                  Field.nested("churn", Field.Kind.OBJECT, () -> WorldShapes.CHURN, "")),
          "");
  private static final Shape SCENE =
      Shape.of(
          "scene",
          Field.names("tags", Ref.TAG, ""),
          GraphShapes.PRESET,
          list("clients", WorldShapes.CLIENT),
          list("actors", WorldShapes.ACTOR),
          CROWDS,
          list("script", ScriptShapes.STEP),
          list("expect", ScriptShapes.EXPECTATION));

  private final Function<Mention, String> visitor;
  private int changes;

  private NameWalk(Function<Mention, String> visitor) {
    this.visitor = visitor;
  }

  /** The scene with the answers. Parts in which no name changed are shared with the old one. */
  static JsonNode rewrite(JsonNode scene, Function<Mention, String> visitor) {
    NameWalk walk = new NameWalk(visitor);
    JsonNode classes = walk.keyed(scene, "classes", Ref.CLASS, WorldShapes.CLASS);
    return walk.object(
        walk.keyed(classes, "abilities", Ref.ABILITY, AbilityShapes.ABILITY), "", SCENE);
  }

  private static Field list(String key, Shape shape) {
    return Field.nested(key, Field.Kind.LIST, () -> shape, "");
  }

  private JsonNode keyed(JsonNode scene, String key, Ref ref, Shape shape) {
    int before = changes;
    JsonNode next =
        entries(
            scene.path(key),
            "/" + key,
            (at, name) -> visit(at, ref, name, true),
            (at, value) -> object(value, at, shape));
    return changes == before ? scene : Trees.with(scene, "/" + key, next);
  }

  private JsonNode object(JsonNode json, String pointer, Shape shape) {
    JsonNode result = json;
    for (Field field : shape.fieldsOf(json)) {
      if (json.hasNonNull(field.key())) {
        int before = changes;
        JsonNode next = field(json.path(field.key()), pointer + "/" + field.key(), field);
        result = changes == before ? result : Trees.with(result, "/" + field.key(), next);
      }
    }
    return result;
  }

  private JsonNode field(JsonNode json, String pointer, Field field) {
    Ref ref = field.ref();
    return switch (field.kind()) {
      case NAME, NAME_OR_NULL, DECLARATION ->
          TextNode.valueOf(
              visit(
                  pointer,
                  requireNonNull(ref),
                  json.asText(),
                  field.kind() == Field.Kind.DECLARATION));
      case NAMES ->
          ref == null
              ? json
              : each(
                  json,
                  pointer,
                  (at, name) -> TextNode.valueOf(visit(at, ref, name.asText(), false)));
      case OBJECT, GRAPH -> object(json, pointer, field.inner());
      case LIST -> each(json, pointer, (at, entry) -> object(entry, at, field.inner()));
      case PROPERTIES ->
          entries(
              json,
              pointer,
              (at, name) -> visit(at, Ref.PROPERTY, name, true),
              (at, value) -> value);
      case VALUES -> entries(json, pointer, this::path, (at, value) -> value);
      default -> json;
    };
  }

  private String path(String pointer, String path) {
    String[] parts = path.split("/", -1);
    for (int i = 0; i < parts.length; i++) {
      parts[i] =
          visit(
              pointer,
              i == 0 ? Ref.ACTOR : i == parts.length - 1 ? Ref.PROPERTY : Ref.SUBOBJECT,
              parts[i],
              false);
    }
    return String.join("/", parts);
  }

  private String visit(String pointer, Ref ref, String name, boolean declares) {
    String answer = visitor.apply(new Mention(pointer, ref, name, declares));
    if (!answer.equals(name)) {
      changes++;
    }
    return answer;
  }

  private static JsonNode each(
      JsonNode list,
      String pointer,
      java.util.function.BiFunction<String, JsonNode, JsonNode> change) {
    ArrayNode result = JsonNodeFactory.instance.arrayNode();
    list.forEach(entry -> result.add(change.apply(pointer + "/" + result.size(), entry)));
    return result;
  }

  private static JsonNode entries(
      JsonNode json,
      String pointer,
      java.util.function.BinaryOperator<String> key,
      java.util.function.BiFunction<String, JsonNode, JsonNode> value) {
    ObjectNode result = Trees.object();
    for (Map.Entry<String, JsonNode> entry : json.properties()) {
      String at = Trees.child(pointer, entry.getKey());
      result.set(key.apply(at, entry.getKey()), value.apply(at, entry.getValue()));
    }
    return result;
  }
}
