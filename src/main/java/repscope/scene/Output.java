package repscope.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.tags.Tag;
import repscope.world.Area;
import repscope.world.Codes;
import repscope.world.Value;
import repscope.world.Vec;

/** One object being written. A field that is null, or has its default, is left out. */
final class Output {
  static final JsonNodeFactory JSON = JsonNodeFactory.instance;

  /** Above this a double no longer holds every whole number. */
  private static final double EXACT = 0x1p53;

  private final ObjectNode json = JSON.objectNode();

  ObjectNode json() {
    return json;
  }

  Output put(String name, @Nullable Object value) {
    return value == null ? this : putOrNull(name, value);
  }

  Output put(String name, Object value, Object fallback) {
    boolean isDefault =
        (value instanceof Number a && fallback instanceof Number b)
            ? a.doubleValue() == b.doubleValue()
            : value.equals(fallback);
    return isDefault ? this : put(name, value);
  }

  Output putOrNull(String name, @Nullable Object value) {
    json.set(name, of(value));
    return this;
  }

  /** Puts a list or a table, unless it is empty. */
  Output some(String name, Object values) {
    JsonNode node = of(values);
    return node.isEmpty() ? this : put(name, node);
  }

  <T> Output each(String name, List<T> values, Function<T, Output> write) {
    return some(name, values.stream().map(write).toList());
  }

  /** Puts the other's fields among these. */
  Output with(Output other) {
    json.setAll(other.json);
    return this;
  }

  /** The JSON form of a plain value, or of a collection of them. */
  static JsonNode of(@Nullable Object value) {
    if (value == null) {
      return JSON.nullNode();
    } else if (value instanceof JsonNode node) {
      return node;
    } else if (value instanceof Output output) {
      return output.json;
    } else if (value instanceof String || value instanceof Tag) {
      return JSON.textNode(value.toString());
    } else if (value instanceof Boolean flag) {
      return JSON.booleanNode(flag);
    } else if (value instanceof Double number) {
      return number(number);
    } else if (value instanceof Number number) {
      return whole(number.longValue());
    } else if (value instanceof Enum<?> constant) {
      return JSON.textNode(Codes.of(constant));
    } else if (value instanceof Vec v) {
      return of(v.z() == 0 ? List.of(v.x(), v.y()) : List.of(v.x(), v.y(), v.z()));
    } else if (value instanceof Area a) {
      return of(List.of(List.of(a.minX(), a.minY()), List.of(a.maxX(), a.maxY())));
    } else if (value instanceof Value property) {
      return ValueFormat.write(property);
    } else if (value instanceof Collection<?> items) {
      ArrayNode array = JSON.arrayNode(items.size());
      items.forEach(item -> array.add(of(item)));
      return array;
    }
    throw new IllegalArgumentException("no JSON form for " + value.getClass());
  }

  /** A whole number is written without a fraction. */
  static JsonNode number(double value) {
    return value == Math.rint(value) && Math.abs(value) < EXACT
        ? whole((long) value)
        : JSON.numberNode(value);
  }

  /** The node that the parser would make, so that trees compare equal. */
  private static JsonNode whole(long value) {
    return value == (int) value ? JSON.numberNode((int) value) : JSON.numberNode(value);
  }
}
