package repscope.io.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changed copies of JSON trees, which share all that did not change. */
public final class JsonTrees {
  private JsonTrees() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static String child(String pointer, String key) {
    return pointer + "/" + key.replace("~", "~0").replace("/", "~1");
  }

  public static String parent(String pointer) {
    return pointer.substring(0, pointer.lastIndexOf('/'));
  }

  public static String key(String pointer) {
    return JsonPointer.compile(pointer).last().getMatchingProperty();
  }

  public static int index(String pointer) {
    return Integer.parseInt(key(pointer));
  }

  public static boolean isWithin(String pointer, String outer) {
    return pointer.startsWith(outer)
        && (pointer.length() == outer.length() || pointer.charAt(outer.length()) == '/');
  }

  /** The tree with the value set, or removed if it is null. Missing parent objects are made. */
  public static JsonNode with(JsonNode tree, String pointer, @Nullable JsonNode value) {
    if (pointer.isEmpty()) {
      return requireNonNull(value);
    }
    JsonNode outer = tree.at(parent(pointer));
    if (value == null && tree.at(pointer).isMissingNode()) {
      return tree;
    }
    if (outer instanceof ArrayNode list) {
      ArrayNode copy = list.arrayNode().addAll(list);
      if (value == null) {
        copy.remove(index(pointer));
      } else {
        copy.set(index(pointer), value);
      }
      return with(tree, parent(pointer), copy);
    }
    ObjectNode copy = copy(outer);
    if (value == null) {
      copy.remove(key(pointer));
    } else {
      copy.set(key(pointer), value);
    }
    return with(tree, parent(pointer), copy);
  }

  public static JsonNode inserted(JsonNode tree, String list, int index, JsonNode value) {
    ArrayNode copy = JsonNodeFactory.instance.arrayNode();
    tree.at(list).forEach(copy::add);
    return with(tree, list, copy.insert(index, value));
  }

  /** The tree with another key for a field, which keeps its place among the others. */
  public static JsonNode rekeyed(JsonNode tree, String pointer, String key) {
    String old = key(pointer);
    ObjectNode copy = object();
    for (Map.Entry<String, JsonNode> field : tree.at(parent(pointer)).properties()) {
      copy.set(field.getKey().equals(old) ? key : field.getKey(), field.getValue());
    }
    return with(tree, parent(pointer), copy);
  }

  /** A shallow copy of an object; an empty object for anything else. */
  public static ObjectNode copy(JsonNode node) {
    return node instanceof ObjectNode fields ? object().setAll(fields) : object();
  }

  /** Equality in which 1 and 1.0 are the same. */
  public static boolean same(JsonNode a, JsonNode b) {
    return a.equals((x, y) -> x.equals(y) || sameNumber(x, y) ? 0 : 1, b);
  }

  private static boolean sameNumber(JsonNode a, JsonNode b) {
    return a.isNumber() && b.isNumber() && a.decimalValue().compareTo(b.decimalValue()) == 0;
  }
}
