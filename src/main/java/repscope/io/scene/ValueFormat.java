package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.model.value.Area;
import repscope.model.value.PropertyDef;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.util.Names;

/** Places, areas, property values and tables of properties. */
final class ValueFormat {
  private ValueFormat() {}

  static Vec vec(ValueReader in) {
    if (!in.json().isArray() || in.json().size() < 2 || in.json().size() > 3) {
      in.mustBe("[x, y] or [x, y, z]");
      return Vec.ZERO;
    }
    List<Double> parts = in.list(part -> part.number(-Vec.LIMIT, Vec.LIMIT, 0) + 0.0);
    return parts.size() < 2
        ? Vec.ZERO
        : new Vec(parts.get(0), parts.get(1), parts.size() > 2 ? parts.get(2) : 0);
  }

  static Area area(ValueReader in) {
    boolean shaped =
        in.json().isArray()
            && in.json().size() == 2
            && in.json().get(0).isArray()
            && in.json().get(1).isArray();
    if (!shaped) {
      in.mustBe("two corners, as in [[minX, minY], [maxX, maxY]]");
      return new Area(0, 0, 0, 0);
    }
    List<Vec> corners = in.list(ValueFormat::vec);
    Vec min = corners.get(0);
    Vec max = corners.get(1);
    if (min.x() > max.x() || min.y() > max.y()) {
      in.fault(
          in.label() + " must give its lower corner first, as in [[minX, minY], [maxX, maxY]]");
    }
    return new Area(min.x(), min.y(), max.x(), max.y());
  }

  static double speed(ValueReader in) {
    return in.number(0, Vec.LIMIT, 0);
  }

  static Value value(ValueReader in) {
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
    if (text.length() > SceneLimits.TEXT_LENGTH) {
      in.fault(
          in.label()
              + " is over the limit of "
              + Names.figure(SceneLimits.TEXT_LENGTH)
              + " characters");
    }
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
      return ObjectWriter.of(json.valueStream().map(ValueFormat::normal).toList());
    }
    return json.isDouble() ? ObjectWriter.number(json.doubleValue()) : json;
  }

  static JsonNode write(Value value) {
    if (value instanceof Value.Num number) {
      return ObjectWriter.number(number.value());
    }
    if (value instanceof Value.Bool flag) {
      return ObjectWriter.of(flag.value());
    }
    if (value instanceof Value.Composite composite) {
      try {
        return JsonSource.parse("a composite value", composite.json(), FaultCollector.ignored())
            .value();
      } catch (BadInputException e) {
        throw new IllegalArgumentException(e.getMessage(), e);
      }
    }
    return ObjectWriter.of(value.show());
  }

  static List<PropertyDef> properties(ValueReader in) {
    return in.table(
        SceneLimits.ENTRIES,
        (key, body) -> property(in.scope().properties.add(key.pathName()), body));
  }

  private static PropertyDef property(String name, ValueReader in) {
    if (in.place().field("value") != null || in.place().field("condition") != null) {
      return in.object(
          "a property",
          f ->
              new PropertyDef(
                  name,
                  value(f.need("value")),
                  f.get("condition").orNull(c -> c.word("condition", ReplicationCondition.NONE))));
    }
    if (!in.isGiven()) {
      in.fault("the property " + in.label() + " needs a value, not null");
    }
    return new PropertyDef(name, value(in), null);
  }

  static ObjectWriter writeProperties(List<PropertyDef> properties) {
    ObjectWriter out = new ObjectWriter();
    for (PropertyDef property : properties) {
      JsonNode value = write(property.value());
      boolean plain = property.condition() == null && !value.isObject();
      out.put(
          property.name(),
          plain
              ? value
              : new ObjectWriter().put("value", value).put("condition", property.condition()));
    }
    return out;
  }
}
