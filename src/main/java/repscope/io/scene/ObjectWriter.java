package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Area;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.util.EnumCodes;

/** One object being written. A field that is null, or has its default, is left out. */
public final class ObjectWriter {
  static final JsonNodeFactory JSON = JsonNodeFactory.instance;

  /** Above this a double no longer holds every whole number. */
  private static final double EXACT = 0x1p53;

  private final ObjectNode json = JSON.objectNode();

  public ObjectNode json() {
    return json;
  }

  public ObjectWriter put(String name, @Nullable Object value) {
    return value == null ? this : putOrNull(name, value);
  }

  ObjectWriter put(String name, Object value, Object fallback) {
    boolean isDefault =
        (value instanceof Number a && fallback instanceof Number b)
            ? a.doubleValue() == b.doubleValue()
            : value.equals(fallback);
    return isDefault ? this : put(name, value);
  }

  public ObjectWriter putOrNull(String name, @Nullable Object value) {
    json.set(name, of(value));
    return this;
  }

  /** Puts a list or a table, unless it is empty. */
  ObjectWriter some(String name, Object values) {
    JsonNode node = of(values);
    return node.isEmpty() ? this : put(name, node);
  }

  <T> ObjectWriter each(String name, List<T> values, Function<T, ObjectWriter> write) {
    return some(name, values.stream().map(write).toList());
  }

  /** Puts the other's fields among these. */
  ObjectWriter with(ObjectWriter other) {
    json.setAll(other.json);
    return this;
  }

  /** The JSON form of a plain value, or of a collection of them. */
  static JsonNode of(@Nullable Object value) {
    if (value == null) {
      return JSON.nullNode();
    } else if (value instanceof JsonNode node) {
      return node;
    } else if (value instanceof ObjectWriter output) {
      return output.json;
    } else if (value instanceof String || value instanceof GameplayTag) {
      return JSON.textNode(value.toString());
    } else if (value instanceof Boolean flag) {
      return JSON.booleanNode(flag);
    } else if (value instanceof Double number) {
      return number(number);
    } else if (value instanceof Number number) {
      return whole(number.longValue());
    } else if (value instanceof Enum<?> constant) {
      return JSON.textNode(EnumCodes.of(constant));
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
