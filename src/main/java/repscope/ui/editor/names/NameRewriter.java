package repscope.ui.editor.names;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import repscope.io.json.JsonTrees;
import repscope.io.scene.SceneShapes;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.scene.Scene;

/** Visits each name in a scene, and puts the visitor's answer in its place. */
public final class NameRewriter {
  /**
   * Classes and abilities, then the scene's own tags, then the rest: names are offered in this
   * order.
   */
  private static final List<Field<?>> TOP_LEVEL =
      Scene.SHAPE.fields().stream()
          .sorted(
              Comparator.comparing(
                  field ->
                      field.kind() == FieldType.Kind.TABLE ? 0 : field.type().hasShape() ? 2 : 1))
          .toList();

  private final Function<NameUsage, String> visitor;
  private int changes;

  private NameRewriter(Function<NameUsage, String> visitor) {
    this.visitor = visitor;
  }

  /** The scene with the answers. Parts in which no name changed are shared with the old one. */
  public static JsonNode rewrite(JsonNode scene, Function<NameUsage, String> visitor) {
    return new NameRewriter(visitor).object(scene, "", TOP_LEVEL);
  }

  private JsonNode object(JsonNode json, String pointer, List<Field<?>> fields) {
    JsonNode result = json;
    for (Field<?> field : fields) {
      if (json.hasNonNull(field.key())) {
        int before = changes;
        JsonNode next = value(json.path(field.key()), pointer + "/" + field.key(), field.type());
        result = changes == before ? result : JsonTrees.with(result, "/" + field.key(), next);
      }
    }
    return result;
  }

  private JsonNode value(JsonNode json, String pointer, FieldType<?> type) {
    return switch (type.kind()) {
      case NAME -> TextNode.valueOf(name(json.asText(), pointer, type));
      case OBJECT, GRAPH -> object(json, pointer, SceneShapes.fieldsOf(type.shape(), json));
      case LIST -> {
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        json.forEach(entry -> list.add(value(entry, pointer + "/" + list.size(), type.element())));
        yield list;
      }
      case TABLE, PROPERTIES, EXPECTED_VALUES -> table(json, pointer, type);
      default -> json;
    };
  }

  private JsonNode table(JsonNode json, String pointer, FieldType<?> type) {
    ObjectNode result = JsonTrees.object();
    for (Map.Entry<String, JsonNode> entry : json.properties()) {
      String at = JsonTrees.child(pointer, entry.getKey());
      JsonNode body = entry.getValue();
      String key =
          type.hasShape()
              ? name(entry.getKey(), at, type.shape().field("name").type())
              : path(entry.getKey(), at);
      boolean holdsObjects = type.kind() == FieldType.Kind.TABLE;
      result.set(
          key, holdsObjects ? object(body, at, SceneShapes.fieldsOf(type.shape(), body)) : body);
    }
    return result;
  }

  private String name(String name, String pointer, FieldType<?> type) {
    NameKind kind = NameKind.of(type);
    return kind == null ? name : visit(new NameUsage(pointer, kind, name, type.role().declares()));
  }

  private String path(String path, String pointer) {
    String[] parts = path.split("/", -1);
    for (int i = 0; i < parts.length; i++) {
      NameKind kind =
          i == 0 ? NameKind.ACTOR : i == parts.length - 1 ? NameKind.PROPERTY : NameKind.SUBOBJECT;
      parts[i] = visit(new NameUsage(pointer, kind, parts[i], false));
    }
    return String.join("/", parts);
  }

  private String visit(NameUsage usage) {
    String answer = visitor.apply(usage);
    if (!answer.equals(usage.name())) {
      changes++;
    }
    return answer;
  }
}
