package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.Shape;
import repscope.model.graph.NodeDef;
import repscope.model.scene.ExpectationShapes;
import repscope.replication.registry.NodeTypes;

/** Resolves the declared shapes against the registered node types and against JSON objects. */
public final class SceneShapes {
  private SceneShapes() {}

  /** The shapes that a field selects among. */
  public static List<Shape> variants(Field<?> field) {
    return field.type() != NodeDef.TYPE.type()
        ? field.type().variants()
        : NodeTypes.all().stream()
            .map(type -> NodeDef.variant(type.name(), type.help(), type.settings()))
            .toList();
  }

  public static List<String> words(Field<?> field) {
    return variants(field).stream().map(Shape::name).toList();
  }

  /** The variant that the word selects, in any letter case. */
  public static Optional<Shape> variant(Field<?> field, String word) {
    return variants(field).stream()
        .filter(shape -> shape.name().equalsIgnoreCase(word))
        .findFirst();
  }

  /** The fields that every object of this shape can have as keys. */
  public static List<Field<?>> fieldsOf(Shape shape) {
    return fieldsOf(shape, MissingNode.getInstance());
  }

  /** The fields that this object can have as keys, including those of the variant it selects. */
  public static List<Field<?>> fieldsOf(Shape shape, JsonNode json) {
    List<Field<?>> fields = new ArrayList<>();
    for (Field<?> field : shape.fields()) {
      if (field.kind() == FieldType.Kind.INLINE) {
        fields.addAll(fieldsOf(field.type().shape(), json));
      } else if (field.kind() == FieldType.Kind.ALTERNATIVES) {
        fields.addAll(fieldsOf(expectation(json::hasNonNull), json));
      } else if (!field.is(Field.Trait.TABLE_KEY) && !field.is(Field.Trait.LINE_NUMBER)) {
        fields.add(field);
        if (field.kind() == FieldType.Kind.VARIANT) {
          variant(field, json.path(field.key()).asText())
              .ifPresent(variant -> fields.addAll(fieldsOf(variant, json)));
        }
      }
    }
    return fields;
  }

  /** The kind of an expectation, from the keys that it has. */
  static Shape expectation(Predicate<String> has) {
    if (has.test("client") || ExpectationShapes.OF_CLIENT.needsOneOf().stream().anyMatch(has)) {
      return ExpectationShapes.OF_CLIENT;
    }
    return has.test("actor") || has.test("running")
        ? ExpectationShapes.OF_ACTOR
        : ExpectationShapes.OF_COST;
  }
}
