package repscope.ui.editor.names;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.json.JsonTrees;
import repscope.io.scene.SceneShapes;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.scene.Scene;
import repscope.replication.rule.ExpressionNames;
import repscope.replication.rule.RuleExpression;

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
  private final List<String> unsure = new ArrayList<>();
  private @Nullable NameKind renamed;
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
      case CONDITION, FORMULA -> expression(json, pointer, type);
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

  /** The pointers of the expressions in which a rewrite may miss a name of this kind. */
  public static List<String> unsure(JsonNode scene, NameKind kind) {
    NameRewriter walk = new NameRewriter(NameUsage::name);
    walk.renamed = kind;
    walk.object(scene, "", TOP_LEVEL);
    return walk.unsure;
  }

  private JsonNode expression(JsonNode json, String pointer, FieldType<?> type) {
    ExpressionNames names =
        ExpressionNames.of(
            json.asText(),
            type.kind() == FieldType.Kind.CONDITION
                ? RuleExpression.Kind.CONDITION
                : RuleExpression.Kind.FORMULA);
    if (names == null
        ? !json.asText().isBlank()
        : Stream.of(NameRole.values())
            .filter(names::computes)
            .map(NameKind::of)
            .anyMatch(use -> renamed != null && use != null && renamed.endings(use) != null)) {
      unsure.add(pointer);
    }
    if (names == null || !json.isTextual()) {
      return json;
    }
    return TextNode.valueOf(
        names.renamed(
            use ->
                visit(
                    new NameUsage(
                        pointer, requireNonNull(NameKind.of(use.role())), use.name(), false))));
  }
}
