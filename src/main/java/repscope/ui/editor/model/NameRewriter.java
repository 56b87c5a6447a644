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
final class NameRewriter {
  private static final FormField CROWDS =
      FormField.nested(
          "crowds",
          FormField.Kind.OBJECT,
          () ->
              FormLayout.of(
                  "crowds",
                  list("clients", WorldShapes.CLIENT_CROWD),
                  list("actors", WorldShapes.ACTOR_CROWD),
                  FormField.nested("churn", FormField.Kind.OBJECT, () -> WorldShapes.CHURN, "")),
          "");
  private static final FormLayout SCENE =
      FormLayout.of(
          "scene",
          FormField.names("tags", NameKind.TAG, ""),
          GraphShapes.PRESET,
          list("clients", WorldShapes.CLIENT),
          list("actors", WorldShapes.ACTOR),
          CROWDS,
          list("script", ScriptShapes.STEP),
          list("expect", ScriptShapes.EXPECTATION));

  private final Function<NameUsage, String> visitor;
  private int changes;

  private NameRewriter(Function<NameUsage, String> visitor) {
    this.visitor = visitor;
  }

  /** The scene with the answers. Parts in which no name changed are shared with the old one. */
  static JsonNode rewrite(JsonNode scene, Function<NameUsage, String> visitor) {
    NameRewriter walk = new NameRewriter(visitor);
    JsonNode classes = walk.keyed(scene, "classes", NameKind.CLASS, WorldShapes.CLASS);
    return walk.object(
        walk.keyed(classes, "abilities", NameKind.ABILITY, AbilityShapes.ABILITY), "", SCENE);
  }

  private static FormField list(String key, FormLayout shape) {
    return FormField.nested(key, FormField.Kind.LIST, () -> shape, "");
  }

  private JsonNode keyed(JsonNode scene, String key, NameKind ref, FormLayout shape) {
    int before = changes;
    JsonNode next =
        entries(
            scene.path(key),
            "/" + key,
            (at, name) -> visit(at, ref, name, true),
            (at, value) -> object(value, at, shape));
    return changes == before ? scene : JsonTrees.with(scene, "/" + key, next);
  }

  private JsonNode object(JsonNode json, String pointer, FormLayout shape) {
    JsonNode result = json;
    for (FormField field : shape.fieldsOf(json)) {
      if (json.hasNonNull(field.key())) {
        int before = changes;
        JsonNode next = field(json.path(field.key()), pointer + "/" + field.key(), field);
        result = changes == before ? result : JsonTrees.with(result, "/" + field.key(), next);
      }
    }
    return result;
  }

  private JsonNode field(JsonNode json, String pointer, FormField field) {
    NameKind ref = field.ref();
    return switch (field.kind()) {
      case NAME, NAME_OR_NULL, DECLARATION ->
          TextNode.valueOf(
              visit(
                  pointer,
                  requireNonNull(ref),
                  json.asText(),
                  field.kind() == FormField.Kind.DECLARATION));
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
              (at, name) -> visit(at, NameKind.PROPERTY, name, true),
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
              i == 0
                  ? NameKind.ACTOR
                  : i == parts.length - 1 ? NameKind.PROPERTY : NameKind.SUBOBJECT,
              parts[i],
              false);
    }
    return String.join("/", parts);
  }

  private String visit(String pointer, NameKind ref, String name, boolean declares) {
    String answer = visitor.apply(new NameUsage(pointer, ref, name, declares));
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
    ObjectNode result = JsonTrees.object();
    for (Map.Entry<String, JsonNode> entry : json.properties()) {
      String at = JsonTrees.child(pointer, entry.getKey());
      result.set(key.apply(at, entry.getKey()), value.apply(at, entry.getValue()));
    }
    return result;
  }
}
