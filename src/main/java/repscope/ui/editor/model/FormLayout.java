package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import repscope.util.Names;

/**
 * The fields of one kind of object, which may depend on what it holds, as a node's do on its type.
 */
record FormLayout(String noun, Function<JsonNode, List<FormField>> fields) {
  static FormLayout of(String noun, FormField... fields) {
    List<FormField> all = List.of(fields);
    return new FormLayout(noun, json -> all);
  }

  /**
   * A shape whose further fields depend on the word under the key. The first variant is that of a
   * new object.
   */
  static FormLayout variants(
      String noun,
      List<FormField> first,
      String key,
      String help,
      Map<String, List<FormField>> variants) {
    List<String> words = List.copyOf(variants.keySet());
    FormField choice =
        FormField.choice(key, FormField.Kind.VARIANT, "", words, help).required(words.get(0));
    Map<String, List<FormField>> byWord = new HashMap<>();
    variants.forEach((word, own) -> byWord.put(Names.key(word), join(first, List.of(choice), own)));
    List<FormField> common = join(first, List.of(choice), List.of());
    return new FormLayout(
        noun, json -> byWord.getOrDefault(Names.key(json.path(key).asText()), common));
  }

  static List<FormField> join(
      List<FormField> first, List<FormField> second, List<FormField> third) {
    return Stream.of(first, second, third).flatMap(List::stream).toList();
  }

  List<FormField> fieldsOf(JsonNode json) {
    return fields.apply(json);
  }
}
