package repscope.model.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One kind of object in a scene file: its fields, in the order in which they are written.
 *
 * @param name what the editor and the schema call it; for a variant, the word that selects it
 * @param phrase what messages call it, such as "an actor"
 * @param help one line on what a variant does; empty for other shapes
 * @param needsOneOf keys of which the object must have at least one
 */
public record Shape(
    String name,
    String phrase,
    String help,
    List<Field<?>> fields,
    List<String> needsOneOf,
    Binding binding) {
  /**
   * Converts between an object and the values of its fields.
   *
   * @param create takes the values in the order of the fields
   * @param get takes the object and the index of a field
   */
  public record Binding(
      Class<?> type,
      Function<List<@Nullable Object>, Object> create,
      BiFunction<Object, Integer, @Nullable Object> get) {}

  /** A shape whose fields are the components of a record. They are matched by name. */
  public static Shape of(
      Class<? extends Record> type, String name, String phrase, Field<?>... fields) {
    RecordBinding record = new RecordBinding(type, List.of(fields));
    return of(new Binding(type, record::create, record::get), name, phrase, List.of(fields));
  }

  public static Shape of(Binding binding, String name, String phrase, List<Field<?>> fields) {
    return new Shape(name, phrase, "", fields, List.of(), binding);
  }

  /** The shape of a sealed interface. Its one field selects the record. */
  public static Shape ofSealed(Class<?> type, String name, String phrase, Field<?> selector) {
    Binding binding =
        new Binding(type, values -> requireNonNull(values.get(0)), (value, index) -> value);
    return of(binding, name, phrase, List.of(selector));
  }

  /** The values that are not null, by their fields' keys, for a binding that keeps a map. */
  public static Map<String, Object> statedValues(
      List<Field<?>> fields, List<@Nullable Object> values) {
    Map<String, Object> stated = new LinkedHashMap<>();
    for (int i = 0; i < fields.size(); i++) {
      Object value = values.get(i);
      if (value != null) {
        stated.put(fields.get(i).key(), value);
      }
    }
    return Collections.unmodifiableMap(stated);
  }

  /** The shape among these that is bound to the object's class. */
  public static Shape matching(List<Shape> shapes, Object object) {
    for (Shape shape : shapes) {
      if (shape.binding.type() == object.getClass()) {
        return shape;
      }
    }
    throw new IllegalArgumentException("no shape is declared for " + object.getClass());
  }

  public Shape withHelp(String text) {
    return new Shape(name, phrase, text, fields, needsOneOf, binding);
  }

  public Shape withPhrase(String text) {
    return new Shape(name, text, help, fields, needsOneOf, binding);
  }

  public Shape needingOneOf(String... keys) {
    return new Shape(name, phrase, help, fields, List.of(keys), binding);
  }

  /** This shape with another role and another first value for its {@code name} field. */
  public Shape declaring(NameRole role, String example) {
    List<Field<?>> changed = new ArrayList<>(fields);
    changed.set(indexOf("name"), field("name").withType(FieldType.name(role)).startsAs(example));
    return new Shape(name, phrase, help, List.copyOf(changed), needsOneOf, binding);
  }

  public Field<?> field(String key) {
    return fields.get(indexOf(key));
  }

  public int indexOf(String key) {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).key().equals(key)) {
        return i;
      }
    }
    throw new IllegalArgumentException(phrase + " has no field " + key);
  }

  /** A copy of an object of this shape, with another value in one field. */
  public Object with(Object object, String key, @Nullable Object value) {
    List<@Nullable Object> values = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      values.add(binding.get().apply(object, i));
    }
    values.set(indexOf(key), value);
    return binding.create().apply(values);
  }

  /** The value of a field in an object of this shape. */
  public @Nullable Object get(Object object, String key) {
    return binding.get().apply(object, indexOf(key));
  }
}
