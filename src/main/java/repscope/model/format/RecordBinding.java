package repscope.model.format;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds fields to the components of a record, by name. A component with no field is null. */
final class RecordBinding {
  private final List<Field<?>> fields;
  private final RecordComponent[] components;
  private final Constructor<?> constructor;

  /** For each field, the index of its component, or -1 if it is not stored. */
  private final int[] positions;

  private RecordBinding(Class<?> type, List<Field<?>> fields) throws NoSuchMethodException {
    this.fields = fields;
    components = type.getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    List<String> names = new ArrayList<>();
    for (int i = 0; i < components.length; i++) {
      types[i] = components[i].getType();
      names.add(components[i].getName());
    }
    constructor = type.getConstructor(types);
    positions = new int[fields.size()];
    for (int i = 0; i < positions.length; i++) {
      Field<?> field = fields.get(i);
      positions[i] = names.indexOf(field.component());
      if (positions[i] < 0 && !field.is(Field.Trait.NOT_STORED)) {
        throw new IllegalArgumentException(type + " has no component " + field.component());
      }
    }
  }

  static Shape.Binding of(Class<? extends Record> type, List<Field<?>> fields) {
    try {
      RecordBinding binding = new RecordBinding(type, fields);
      return new Shape.Binding(type, binding::create, binding::get);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type + " is not public", e);
    }
  }

  private Object create(List<@Nullable Object> values) {
    @Nullable Object[] arguments = new Object[components.length];
    for (int i = 0; i < positions.length; i++) {
      if (positions[i] >= 0) {
        arguments[positions[i]] = values.get(i);
      }
    }
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private @Nullable Object get(Object record, int field) {
    try {
      return positions[field] < 0
          ? fields.get(field).fallback()
          : components[positions[field]].getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
