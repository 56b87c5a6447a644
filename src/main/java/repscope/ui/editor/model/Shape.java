package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import repscope.world.Names;

/**
 * The fields of one kind of object, which may depend on what it holds, as a node's do on its type.
 */
record Shape(String noun, Function<JsonNode, List<Field>> fields) {
  static Shape of(String noun, Field... fields) {
    List<Field> all = List.of(fields);
    return new Shape(noun, json -> all);
  }

  /**
   * A shape whose further fields depend on the word under the key. The first variant is that of a
   * new object.
   */
  static Shape variants(
      String noun, List<Field> first, String key, String help, Map<String, List<Field>> variants) {
    List<String> words = List.copyOf(variants.keySet());
    Field choice = Field.choice(key, Field.Kind.VARIANT, "", words, help).required(words.get(0));
    Map<String, List<Field>> byWord = new HashMap<>();
    variants.forEach((word, own) -> byWord.put(Names.key(word), join(first, List.of(choice), own)));
    List<Field> common = join(first, List.of(choice), List.of());
    return new Shape(noun, json -> byWord.getOrDefault(Names.key(json.path(key).asText()), common));
  }

  static List<Field> join(List<Field> first, List<Field> second, List<Field> third) {
    return Stream.of(first, second, third).flatMap(List::stream).toList();
  }

  List<Field> fieldsOf(JsonNode json) {
    return fields.apply(json);
  }
}
