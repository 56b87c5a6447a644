package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.file.JsonText;
import repscope.io.json.FaultCollector;
import repscope.model.format.FieldType;
import repscope.model.format.Shape;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Expectation.ExpectedValue;
import repscope.model.value.Area;
import repscope.model.value.PropertyDef;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.Wall;
import repscope.replication.registry.GraphPresets;
import repscope.replication.rule.BadExpressionException;
import repscope.replication.rule.RuleExpression;

/** Reads the value of a field by its declared type. */
public final class FieldValues {
  private FieldValues() {}

  /** A wrong value adds an error and gives a placeholder: the fallback, if there is one. */
  static Object read(FieldType<?> type, ValueReader in, @Nullable Object fallback) {
    Number least = fallback instanceof Number number ? number : (Number) type.min();
    return switch (type.kind()) {
      case FLAG -> in.flag(Boolean.TRUE.equals(fallback));
      case COUNT -> in.count((int) type.min(), (int) type.max(), least.intValue());
      case LONG -> in.whole((long) type.min(), (long) type.max(), least.longValue());
      case NUMBER -> in.number(type.min(), type.max(), least.doubleValue());
      case TEXT -> in.text("");
      case WORD ->
          in.constant(
              type.noun(),
              fallback instanceof Enum<?> constant ? constant : type.constants().get(0));
      case NAME -> in.scope().read(type.role(), in);
      case POINT -> vec(in);
      case AREA -> area(in);
      case WALL -> wall(in);
      case CONDITION -> expression(in, RuleExpression.Kind.CONDITION);
      case FORMULA -> expression(in, RuleExpression.Kind.FORMULA);
      case VALUE -> value(in);
      case GRAPH -> graph(in);
      case OBJECT -> in.object(type.shape());
      case LIST ->
          type.isDistinct()
              ? in.scope().abilityList(in)
              : in.list((int) type.max(), entry -> read(type.element(), entry, null));
      case TABLE, PROPERTIES -> in.table((int) type.max(), (key, body) -> entry(type, key, body));
      case EXPECTED_VALUES -> in.table((int) type.max(), FieldValues::expectedValue);
      case INLINE, VARIANT, ALTERNATIVES ->
          throw new IllegalArgumentException(type.kind() + " is read with its whole object");
    };
  }

  public static GraphDef graph(ValueReader in) {
    if (in.json().isObject()) {
      return (GraphDef) in.object(GraphDef.SHAPE);
    }
    String name = null;
    if (in.json().isTextual()) {
      name = in.oneOf("graph preset", GraphPresets.NAMES);
    } else {
      in.mustBe("a preset's name, or an object with \"nodes\" and \"routes\"");
    }
    GraphDef preset = GraphPresets.named(name == null ? GraphDef.DEFAULT_PRESET : name);
    preset.allNodes().forEach(node -> in.scope().allNodes.add(node.name()));
    return preset;
  }

  /** Reads a scene that is written out, or a sample's id, and returns the scene's JSON. */
  public static JsonNode scene(ValueReader in) {
    ValueReader source = in;
    if (in.json().isTextual()) {
      String id =
          in.oneOf("sample", SampleScenes.all().stream().map(SampleScenes.Sample::id).toList());
      if (id == null) {
        return in.json();
      }
      source =
          new ValueReader(SampleScenes.parse(id), "a sample", FaultCollector.ignored(), in.scope());
    }
    source.object("a scene", fields -> SceneRules.scene(fields, ""));
    return source.json();
  }

  /** As {@link #scene(ValueReader)}, where the value names a scene that is already read. */
  public static JsonNode scene(ValueReader in, SceneDocument named) {
    return scene(new ValueReader(named.root(), "a scene", FaultCollector.ignored(), in.scope()));
  }

  private static Vec vec(ValueReader in) {
    if (!in.json().isArray() || in.json().size() < 2 || in.json().size() > 3) {
      if (in.faults().isForForm() && in.isGiven()) {
        in.fault(in.label() + " must be two or three numbers, such as 100, 200");
      } else {
        in.mustBe("[x, y] or [x, y, z]");
      }
      return Vec.ZERO;
    }
    List<Double> parts = in.list(part -> part.number(-Vec.LIMIT, Vec.LIMIT, 0) + 0.0);
    return parts.size() < 2
        ? Vec.ZERO
        : new Vec(parts.get(0), parts.get(1), parts.size() > 2 ? parts.get(2) : 0);
  }

  private static Area area(ValueReader in) {
    JsonNode json = in.json();
    if (json.size() != 2 || !json.path(0).isArray() || !json.path(1).isArray()) {
      in.mustBe("two corners, as in [[minX, minY], [maxX, maxY]]");
      return new Area(0, 0, 0, 0);
    }
    List<Vec> corners = in.list(FieldValues::vec);
    Vec min = corners.get(0);
    Vec max = corners.get(1);
    if (min.x() > max.x() || min.y() > max.y()) {
      in.fault(
          in.label() + " must give its lower corner first, as in [[minX, minY], [maxX, maxY]]");
    }
    return new Area(min.x(), min.y(), max.x(), max.y());
  }

  private static Value value(ValueReader in) {
    JsonNode json = in.json();
    if (json.isNumber()) {
      return new Value.Num(in.number(-Double.MAX_VALUE, Double.MAX_VALUE, 0));
    }
    if (json.isBoolean()) {
      return new Value.Bool(json.booleanValue());
    }
    if (!json.isContainerNode()) {
      return new Value.Text(in.text(""));
    }
    String text = JsonText.compact(normal(json));
    in.fits(text);
    return new Value.Composite(text);
  }

  /** Writes 1.0 as 1 at any depth, since composites are compared as text. */
  private static JsonNode normal(JsonNode json) {
    if (json.isObject()) {
      ObjectWriter out = new ObjectWriter();
      json.properties().forEach(field -> out.put(field.getKey(), normal(field.getValue())));
      return out.json();
    }
    if (json.isArray()) {
      return ObjectWriter.of(json.valueStream().map(FieldValues::normal).toList());
    }
    return json.isDouble() ? ObjectWriter.number(json.doubleValue()) : json;
  }

  private static Object entry(FieldType<?> type, ValueReader key, ValueReader in) {
    String name = (String) read(type.shape().field("name").type(), key, null);
    boolean hasFields = in.place().field("value") != null || in.place().field("condition") != null;
    if (type.kind() == FieldType.Kind.TABLE || hasFields) {
      Shape shape = type.shape();
      return in.object(
          shape.phrase(), json -> new ShapeReader(shape, json).put("name", name).read());
    }
    if (!in.isGiven()) {
      in.fault("the property " + in.label() + " needs a value, not null");
    }
    return new PropertyDef(name, value(in), null);
  }

  private static ExpectedValue expectedValue(ValueReader key, ValueReader value) {
    SceneSymbols scope = key.scope();
    List<String> path = List.of(key.text("").split("/", -1));
    if (path.size() < 2 || path.size() > 3 || path.contains("")) {
      key.mustBe("Actor/Property or Actor/Subobject/Property");
      return new ExpectedValue("", null, "", null);
    }
    String property = path.get(path.size() - 1);
    return new ExpectedValue(
        scope.actor(key, path.get(0)),
        path.size() == 3 ? scope.subobjects.resolve(key, path.get(1)) : null,
        value.isGiven()
            ? scope.properties.spell(property)
            : scope.properties.resolveAbsent(key, property),
        value.orNull(FieldValues::value));
  }

  private static Wall wall(ValueReader in) {
    JsonNode json = in.json();
    if (json.size() != 2 || !json.path(0).isArray() || !json.path(1).isArray()) {
      in.mustBe("two ends, as in [[x, y], [x, y]]");
      return new Wall(Vec.ZERO, Vec.ZERO);
    }
    List<Vec> ends = in.list(FieldValues::vec);
    return new Wall(ends.get(0), ends.get(1));
  }

  /** An expression's text. A plain number, true or false needs no quotes. */
  private static String expression(ValueReader in, RuleExpression.Kind kind) {
    String text = in.json().isBoolean() || in.json().isNumber() ? in.json().asText() : in.text("");
    try {
      if (!text.isBlank()) {
        RuleExpression.of(text, kind);
      }
    } catch (BadExpressionException e) {
      in.faults().add(in.place().atCharacter(e.offset()), in.label() + ": " + e.getMessage());
    }
    return text;
  }
}
