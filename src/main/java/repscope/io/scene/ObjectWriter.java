package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.json.FaultCollector;
import repscope.io.json.JsonSource;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Area;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.Wall;
import repscope.util.EnumCodes;

/** One object being written. {@link #put} leaves out a field that is null. */
public final class ObjectWriter {
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

  /** Above this a double no longer holds every whole number. */
  private static final double EXACT = 0x1p53;

  private final ObjectNode json = JSON.objectNode();

  public ObjectNode json() {
    return json;
  }

  public ObjectWriter put(String name, @Nullable Object value) {
    return value == null ? this : putOrNull(name, value);
  }

  public ObjectWriter putOrNull(String name, @Nullable Object value) {
    json.set(name, of(value));
    return this;
  }

  /** The JSON form of a plain value, or of a collection of them. */
  public static JsonNode of(@Nullable Object value) {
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
    } else if (value instanceof Wall wall) {
      return of(List.of(wall.from(), wall.to()));
    } else if (value instanceof Area a) {
      return of(List.of(List.of(a.minX(), a.minY()), List.of(a.maxX(), a.maxY())));
    } else if (value instanceof Value.Num number) {
      return number(number.value());
    } else if (value instanceof Value.Bool flag) {
      return of(flag.value());
    } else if (value instanceof Value.Text text) {
      return of(text.show());
    } else if (value instanceof Value.Composite composite) {
      return parse(composite);
    } else if (value instanceof Collection<?> items) {
      ArrayNode array = JSON.arrayNode(items.size());
      items.forEach(item -> array.add(of(item)));
      return array;
    }
    throw new IllegalArgumentException("no JSON form for " + value.getClass());
  }

  private static JsonNode parse(Value.Composite composite) {
    try {
      return JsonSource.parse("a composite value", composite.json(), FaultCollector.ignored())
          .value();
    } catch (BadInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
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
