package repscope.scene;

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
final class Kinds<T> {
  private final String what;
  private final T standIn;
  private final Map<String, Function<Fields, ? extends T>> readers = new LinkedHashMap<>();
  private final Map<Class<?>, Function<T, Output>> writers = new HashMap<>();

  /** The stand-in takes the place of an unknown kind in a file that will be refused. */
  Kinds(String what, T standIn) {
    this.what = what;
    this.standIn = standIn;
  }

  <K extends T> void add(
      String word, Class<K> type, Function<Fields, K> read, Function<K, Output> write) {
    readers.put(word, read);
    writers.put(type, value -> new Output().put("do", word).with(write.apply(type.cast(value))));
  }

  List<String> words() {
    return List.copyOf(readers.keySet());
  }

  T read(Fields f) {
    String word = f.need("do").oneOf(what, readers.keySet());
    if (word == null) {
      f.skipRest();
      return standIn;
    }
    f.describeAs("the " + what + " " + word);
    return requireNonNull(readers.get(word)).apply(f);
  }

  Output write(T value) {
    return requireNonNull(writers.get(value.getClass())).apply(value);
  }
}
