package repscope.model.format;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds fields to the components of a record, by name. A component with no field is null. */
final class RecordBinding {
  private final List<Field<?>> fields;
  private final RecordComponent[] components;
  private final Constructor<?> constructor;

  /** For each field, the index of its component, or -1 if it is not stored. */
  private final int[] positions;

  RecordBinding(Class<? extends Record> type, List<Field<?>> fields) {
    this.fields = fields;
    components = type.getRecordComponents();
    Class<?>[] types = Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
    List<String> names = Stream.of(components).map(RecordComponent::getName).toList();
    try {
      constructor = type.getConstructor(types);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type + " is not public", e);
    }
    positions = new int[fields.size()];
    for (int i = 0; i < positions.length; i++) {
      Field<?> field = fields.get(i);
      positions[i] = names.indexOf(field.component());
      if (positions[i] < 0 && !field.is(Field.Trait.NOT_STORED)) {
        throw new IllegalArgumentException(type + " has no component " + field.component());
      }
    }
  }

  Object create(List<@Nullable Object> values) {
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

  @Nullable Object get(Object record, int field) {
    try {
      return positions[field] < 0
          ? fields.get(field).fallback()
          : components[positions[field]].getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
