package repscope.io.scene;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import repscope.model.ability.AbilityAction;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.Shape;
import repscope.model.graph.NodeDef;

/**
 * Reads one object by its declared {@link Shape}. The shape's rule in {@link SceneRules}, if it has
 * one, runs first and may read any fields. The others are then read in their declared order.
 */
final class ShapeReader {
  private final Shape shape;
  private final ObjectReader json;
  private final @Nullable Object[] values;
  private final boolean[] done;

  ShapeReader(Shape shape, ObjectReader json) {
    this.shape = shape;
    this.json = json;
    values = new Object[shape.fields().size()];
    done = new boolean[values.length];
  }

  Shape shape() {
    return shape;
  }

  ObjectReader json() {
    return json;
  }

  SceneSymbols scope() {
    return json.scope();
  }

  /** The value of a field, which is read at the first call. */
  @Nullable Object get(String key) {
    return get(shape.indexOf(key));
  }

  <T> T get(String key, Class<T> type) {
    return type.cast(requireNonNull(get(key)));
  }

  /** Reads a field by a changed copy of its declaration, such as one with a narrower range. */
  void readAs(Field<?> changed) {
    put(changed.key(), readField(changed));
  }

  /** Reads these fields now, in this order. */
  void readFirst(String... keys) {
    for (String key : keys) {
      get(key);
    }
  }

  /** Reads all the fields that are declared before this one. */
  void readBefore(String key) {
    for (int i = 0, end = shape.indexOf(key); i < end; i++) {
      get(i);
    }
  }

  /** Gives a field its value, in place of reading it. */
  ShapeReader put(String key, @Nullable Object value) {
    int index = shape.indexOf(key);
    values[index] = value;
    done[index] = true;
    return this;
  }

  void readRest() {
    for (int i = 0; i < values.length; i++) {
      get(i);
    }
  }

  Object read() {
    SceneRules.apply(this);
    readRest();
    return shape.binding().create().apply(Arrays.asList(values));
  }

  private @Nullable Object get(int index) {
    if (!done[index]) {
      values[index] = readField(shape.fields().get(index));
      done[index] = true;
    }
    return values[index];
  }

  private @Nullable Object readField(Field<?> field) {
    return switch (field.kind()) {
      case INLINE -> new ShapeReader(field.type().shape(), json).read();
      case ALTERNATIVES -> readVariant(SceneShapes.expectation(json::has));
      case VARIANT -> readSelected(field);
      default -> field.is(Field.Trait.LINE_NUMBER) ? (Object) json.line() : readValue(field);
    };
  }

  private @Nullable Object readValue(Field<?> field) {
    String key = field.key();
    boolean clears = field.is(Field.Trait.NULL_CLEARS);
    boolean needed = field.isRequired() && !(clears && json.has(key));
    ValueReader in = needed ? json.need(key) : json.get(key);
    Object value = field.is(Field.Trait.KEPT_AS_STATED) ? null : field.fallback(this::get);
    if (in.isGiven() || (needed && !clears) || field.kind() == FieldType.Kind.GRAPH) {
      value = FieldValues.read(field.type(), in, value);
    }
    // A field that is left out keeps the old value, and one that is null clears it.
    return clears && !field.isRequired() && json.has(key) ? new Command.To<>(value) : value;
  }

  private Object readSelected(Field<?> field) {
    String word = json.need(field.key()).oneOf(field.type().noun(), SceneShapes.words(field));
    if (word != null) {
      return readVariant(SceneShapes.variant(field, word).orElseThrow());
    }
    json.skipRest();
    // The file will be refused. A harmless placeholder lets the reader find its other errors.
    Class<?> type = shape.binding().type();
    return type == NodeDef.class
        ? NodeDef.of("", "")
        : type == AbilityAction.class ? new AbilityAction.End(null) : new Command.Flush("");
  }

  private Object readVariant(Shape variant) {
    json.describeAs(variant.phrase());
    return new ShapeReader(variant, json).read();
  }
}
