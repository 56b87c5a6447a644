package repscope.io.scene;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The records of a sealed interface, each with its word under {@code do}, its reader and its
 * writer.
 */
final class TaggedRecords<T> {
  private final String what;
  private final T standIn;
  private final Map<String, Function<ObjectReader, ? extends T>> readers = new LinkedHashMap<>();
  private final Map<Class<?>, Function<T, ObjectWriter>> writers = new HashMap<>();

  /** The stand-in takes the place of an unknown kind in a file that will be refused. */
  TaggedRecords(String what, T standIn) {
    this.what = what;
    this.standIn = standIn;
  }

  <K extends T> void add(
      String word, Class<K> type, Function<ObjectReader, K> read, Function<K, ObjectWriter> write) {
    readers.put(word, read);
    writers.put(
        type, value -> new ObjectWriter().put("do", word).with(write.apply(type.cast(value))));
  }

  List<String> words() {
    return List.copyOf(readers.keySet());
  }

  T read(ObjectReader f) {
    String word = f.need("do").oneOf(what, readers.keySet());
    if (word == null) {
      f.skipRest();
      return standIn;
    }
    f.describeAs("the " + what + " " + word);
    return requireNonNull(readers.get(word)).apply(f);
  }

  ObjectWriter write(T value) {
    return requireNonNull(writers.get(value.getClass())).apply(value);
  }
}
