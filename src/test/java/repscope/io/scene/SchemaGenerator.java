package repscope.io.scene;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import repscope.io.file.JsonText;
import repscope.io.json.JsonTrees;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.replication.registry.GraphPresets;

/** Builds {@code docs/scene.schema.json} from the declared shapes. */
final class SchemaGenerator {
  /** Optional fields, other than names, that the schema also allows to be null. */
  private static final Set<String> NULLABLE = Set.of("viewAt", "durationTicks");

  private final ObjectNode defs = JsonTrees.object();

  private SchemaGenerator() {
    defs.set(
        "name", typed("string").put("minLength", 1).put("maxLength", FormatLimits.NAME_LENGTH));
    defs.set("pathName", ref("name").put("pattern", "^[^/]+$"));
    defs.set("tag", ref("name").put("pattern", "^[^.,\\s]+((\\.| +)[^.,\\s]+)*$"));
    defs.set(
        "vec",
        array(range("number", -Vec.LIMIT, Vec.LIMIT), 2, 3)
            .put("description", "[x, y] or [x, y, z], in centimetres."));
    defs.set("area", array(ref("vec"), 2, 2).put("description", "[[minX, minY], [maxX, maxY]]"));
    defs.set("value", with("type", List.of("number", "string", "boolean", "array", "object")));
  }

  static String text() {
    SchemaGenerator generator = new SchemaGenerator();
    ObjectNode root =
        JsonTrees.object()
            .put("$schema", "https://json-schema.org/draft/2020-12/schema")
            .put("title", "RepScope scene, format versions 1 and " + FormatLimits.VERSION)
            .put(
                "description",
                "The standard spelling of a scene file. RepScope itself also checks names and cycles.");
    root.setAll(generator.object(Scene.SHAPE));
    return JsonText.pretty(root.set("$defs", generator.defs));
  }

  private ObjectNode object(Shape shape) {
    Field<?> first = shape.fields().get(0);
    if (first.kind() == FieldType.Kind.ALTERNATIVES) {
      return with("oneOf", first.type().variants().stream().map(this::object).toList());
    }
    List<Field<?>> fields = SceneShapes.fieldsOf(shape);
    ObjectNode schema = typed("object");
    addFields(schema, List.of(), fields);
    fields.stream()
        .filter(field -> field.kind() == FieldType.Kind.VARIANT)
        .findFirst()
        .ifPresentOrElse(
            selector ->
                SceneShapes.variants(selector)
                    .forEach(
                        variant ->
                            schema.withArray("allOf").add(branch(selector, variant, fields))),
            () -> schema.put("additionalProperties", false));
    if (!shape.needsOneOf().isEmpty()) {
      schema.setAll(anyKey(shape.needsOneOf()));
    }
    return schema;
  }

  private ObjectNode branch(Field<?> selector, Shape variant, List<Field<?>> common) {
    ObjectNode condition = with("properties", with(selector.key(), with("const", variant.name())));
    condition.setAll(with("required", List.of(selector.key())));
    ObjectNode then = JsonTrees.object().put("description", variant.help());
    addFields(then, common, SceneShapes.fieldsOf(variant));
    return with("if", condition).set("then", then.put("additionalProperties", false));
  }

  private void addFields(ObjectNode schema, List<Field<?>> common, List<Field<?>> own) {
    ObjectNode properties = schema.putObject("properties");
    common.forEach(field -> properties.put(field.key(), true));
    own.forEach(field -> properties.set(field.key(), field(field)));
    own.stream()
        .filter(Field::isRequired)
        .forEach(field -> schema.withArray("required").add(field.key()));
  }

  private ObjectNode field(Field<?> field) {
    ObjectNode schema =
        field.kind() == FieldType.Kind.VARIANT
            ? with("enum", SceneShapes.words(field))
            : type(field.type());
    boolean optionalName =
        field.kind() == FieldType.Kind.NAME
            && field.type().role() != NameRole.TAG
            && !field.isRequired()
            && field.fallback() == null;
    if (optionalName || field.is(Field.Trait.NULL_CLEARS) || NULLABLE.contains(field.key())) {
      schema = with("anyOf", List.of(schema, typed("null")));
    }
    if (field.fallback() != null
        && field.condition() == null
        && !field.type().hasShape()
        && !(field.fallback() instanceof List<?> list && list.isEmpty())) {
      schema.set("default", ObjectWriter.of(field.fallback()));
    }
    return schema.put(
        "description",
        field.help()
            + (field.defaultText().isEmpty() || field.isRequired()
                ? ""
                : " Default: " + field.defaultText() + ".")
            + (AllShapes.hasTwoDefaults(field)
                ? " Default: %s in version 2, %s in version 1."
                    .formatted(
                        ObjectWriter.of(field.fallback()),
                        ObjectWriter.of(field.fallbackIn(FormatLimits.FIRST_VERSION)))
                : "")
            + (field.unrealName().isEmpty() ? "" : " In Unreal: " + field.unrealName() + "."));
  }

  private ObjectNode type(FieldType<?> type) {
    return switch (type.kind()) {
      case FLAG -> typed("boolean");
      case COUNT, LONG -> range("integer", type.min(), type.max());
      case NUMBER -> range("number", type.min(), type.max());
      case TEXT -> typed("string").put("maxLength", (int) type.max());
      case WORD -> with("enum", type.words());
      case NAME ->
          type.role() == NameRole.KEY
              ? with("anyOf", List.of(ref("name"), typed("integer")))
              : ref(
                  type.role() == NameRole.TAG
                      ? "tag"
                      : type.role().isPathPart() ? "pathName" : "name");
      case POINT -> ref("vec");
      case AREA, WALL -> ref("area");
      case CONDITION ->
          with(
              "anyOf",
              List.of(typed("string").put("maxLength", (int) type.max()), typed("boolean")));
      case FORMULA ->
          with(
              "anyOf",
              List.of(typed("string").put("maxLength", (int) type.max()), typed("number")));
      case VALUE -> ref("value");
      case GRAPH ->
          define(
              "graph",
              () ->
                  choice(typed("string"), with("enum", GraphPresets.NAMES), object(type.shape())));
      case OBJECT -> define(type.shape().name().replace(' ', '-'), () -> object(type.shape()));
      case LIST -> {
        ObjectNode list = array(type(type.element()), (int) type.min(), (int) type.max());
        yield type.isDistinct() ? list.put("uniqueItems", true) : list;
      }
      case TABLE -> table(type, type(FieldType.object(type.shape())));
      case PROPERTIES ->
          define(
              "properties",
              () ->
                  table(
                      type,
                      choice(
                          typed("object").setAll(anyKey(List.of("value", "condition"))),
                          object(type.shape()),
                          ref("value"))));
      case EXPECTED_VALUES ->
          typed("object").set("propertyNames", with("pattern", "^[^/]+/[^/]+(/[^/]+)?$"));
      case INLINE, VARIANT, ALTERNATIVES ->
          throw new IllegalArgumentException(type.kind() + " is a part of its object");
    };
  }

  private ObjectNode table(FieldType<?> type, ObjectNode entry) {
    ObjectNode table = typed("object").put("maxProperties", (int) type.max());
    table.set("propertyNames", type(type.shape().field("name").type()));
    return table.set("additionalProperties", entry);
  }

  private ObjectNode define(String name, Supplier<ObjectNode> schema) {
    if (!defs.has(name)) {
      // Reserved first, because a shape may contain itself.
      defs.putNull(name);
      defs.set(name, schema.get());
    }
    return ref(name);
  }

  private static ObjectNode choice(ObjectNode condition, ObjectNode then, ObjectNode otherwise) {
    return with("if", condition).<ObjectNode>set("then", then).set("else", otherwise);
  }

  private static ObjectNode anyKey(List<String> keys) {
    return with("anyOf", keys.stream().map(key -> with("required", List.of(key))).toList());
  }

  private static ObjectNode array(ObjectNode items, int min, int max) {
    ObjectNode array = typed("array").set("items", items);
    return (min > 0 ? array.put("minItems", min) : array).put("maxItems", max);
  }

  private static ObjectNode range(String type, double min, double max) {
    ObjectNode schema = typed(type);
    if (min > (double) Long.MIN_VALUE) {
      schema.set("minimum", ObjectWriter.of(min));
    }
    if (max < (double) Long.MAX_VALUE) {
      schema.set("maximum", ObjectWriter.of(max));
    }
    return schema;
  }

  private static ObjectNode typed(String type) {
    return with("type", type);
  }

  private static ObjectNode ref(String name) {
    return with("$ref", "#/$defs/" + name);
  }

  private static ObjectNode with(String key, Object value) {
    return JsonTrees.object().set(key, ObjectWriter.of(value));
  }
}
