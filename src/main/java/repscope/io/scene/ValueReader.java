package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.io.json.FaultCollector;
import repscope.io.json.LocatedJson;
import repscope.model.format.FormatLimits;
import repscope.model.value.Value;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * One value being read. A wrong value adds a fault and gives a placeholder, so that reading
 * continues and finds the other faults. A value that is left out, or null, gives the default.
 *
 * @param label what messages call it
 */
record ValueReader(LocatedJson place, String label, FaultCollector faults, SceneSymbols scope) {
  JsonNode json() {
    return place.value();
  }

  boolean isGiven() {
    return !json().isMissingNode() && !json().isNull();
  }

  void fault(String cause) {
    faults.add(place, cause);
  }

  /** Reports a given value as not being what is wanted. */
  void mustBe(String wanted) {
    if (isGiven()) {
      fault(label + " must be " + wanted + ", not " + shown());
    }
  }

  ValueReader at(LocatedJson other, String otherLabel) {
    return new ValueReader(other, otherLabel, faults, scope);
  }

  ValueReader absent(String otherLabel) {
    return at(
        new LocatedJson("", MissingNode.getInstance(), place.line(), place.column(), List.of()),
        otherLabel);
  }

  <T> @Nullable T orNull(Function<ValueReader, T> read) {
    return isGiven() ? read.apply(this) : null;
  }

  boolean flag(boolean fallback) {
    if (json().isBoolean()) {
      return json().booleanValue();
    }
    mustBe("true or false");
    return fallback;
  }

  double number(double min, double max, double fallback) {
    double value = json().doubleValue();
    if (json().isNumber() && value >= min && value <= max) {
      return value;
    }
    // The parser has reported an infinite one.
    if (isGiven() && Double.isFinite(value)) {
      mustBe("a number" + (max == Double.MAX_VALUE ? "" : range(min, max)));
    }
    return fallback;
  }

  long whole(long min, long max, long fallback) {
    JsonNode json = json();
    if (json.canConvertToExactIntegral()
        && json.canConvertToLong()
        && json.longValue() >= min
        && json.longValue() <= max) {
      return json.longValue();
    }
    if (isGiven()) {
      mustBe(
          "a whole number"
              + (max < Long.MAX_VALUE
                  ? range((double) min, (double) max)
                  : min == 0 ? " from 0" : " of at most 18 digits"));
    }
    return fallback;
  }

  int count(int min, int max, int fallback) {
    return (int) whole(min, max, fallback);
  }

  String text(String fallback) {
    if (!json().isTextual()) {
      mustBe("text in quotes");
      return fallback;
    }
    if (json().textValue().length() > FormatLimits.TEXT_LENGTH) {
      fault(
          label
              + " is over the limit of "
              + Names.figure(FormatLimits.TEXT_LENGTH)
              + " characters");
      return fallback;
    }
    return json().textValue();
  }

  /** A name, or the empty text if there is no valid one. */
  String name() {
    return checked(FormatLimits.nameFlaw(json().asText()));
  }

  /** The name of an actor, a client, a subobject or a property. */
  String pathName() {
    return checked(FormatLimits.pathNameFlaw(json().asText()));
  }

  private String checked(@Nullable String flaw) {
    if (!json().isTextual()) {
      mustBe("a name in quotes");
    } else if (flaw != null) {
      fault(FaultCollector.quote(json().textValue()) + " cannot be a name: " + flaw);
    } else {
      return json().textValue();
    }
    return "";
  }

  /** One of the words, as they spell it, or null. */
  @Nullable String oneOf(String what, Collection<String> words) {
    if (!json().isTextual()) {
      mustBe("one of " + String.join(", ", words));
      return null;
    }
    String word = json().textValue();
    for (String valid : words) {
      if (valid.equalsIgnoreCase(word)) {
        return valid;
      }
    }
    fault("unknown " + what + " " + FaultCollector.quote(word) + faults.advice(word, words));
    return null;
  }

  /** Any constant of the fallback's enum. */
  Enum<?> constant(String what, Enum<?> fallback) {
    if (!isGiven()) {
      return fallback;
    }
    Enum<?>[] constants = fallback.getDeclaringClass().getEnumConstants();
    List<String> codes = Arrays.stream(constants).map(EnumCodes::of).toList();
    String code = oneOf(what, codes);
    return code == null ? fallback : constants[codes.indexOf(code)];
  }

  <T> List<T> list(Function<ValueReader, T> read) {
    return list(FormatLimits.ENTRIES, read);
  }

  <T> List<T> list(int most, Function<ValueReader, T> read) {
    if (!json().isArray()) {
      mustBe("a list in [ ]");
      return List.of();
    }
    if (isOver(most)) {
      return List.of();
    }
    String entry = "an entry of " + label;
    List<T> items = new ArrayList<>(json().size());
    for (LocatedJson child : place.children()) {
      if (child.value().isNull()) {
        faults.add(child, entry + " is null");
      } else {
        items.add(read.apply(at(child, entry)));
      }
    }
    return List.copyOf(items);
  }

  /** Reads an object whose keys the user chooses. The reader is given each key and its value. */
  <T> List<T> table(int most, BiFunction<ValueReader, ValueReader, T> read) {
    if (!json().isObject()) {
      mustBe("an object in { }, with names as its keys");
      return List.of();
    }
    if (isOver(most)) {
      return List.of();
    }
    Map<String, LocatedJson> seen = new HashMap<>();
    List<T> items = new ArrayList<>();
    for (LocatedJson child : place.children()) {
      LocatedJson first = seen.putIfAbsent(Names.key(child.key()), child);
      if (first != null) {
        faults.addDuplicate(child, child.key(), first);
      }
      LocatedJson key =
          new LocatedJson(
              "",
              JsonNodeFactory.instance.textNode(child.key()),
              child.line(),
              child.column(),
              List.of());
      items.add(read.apply(at(key, "a key of " + label), at(child, '"' + child.key() + '"')));
    }
    return List.copyOf(items);
  }

  /** Reads an object with fixed fields, and reports those that the reader did not ask for. */
  <T> T object(String what, Function<ObjectReader, T> read) {
    if (!json().isObject()) {
      mustBe("an object in { }");
    }
    ObjectReader fields = new ObjectReader(this, what);
    T result = read.apply(fields);
    fields.finish();
    return result;
  }

  /** Records that this value declares the name, and reports it if another already does. */
  void checkUnique(String name, Map<String, LocatedJson> seen) {
    LocatedJson first = seen.putIfAbsent(Names.key(name), place);
    if (first != null && !name.isEmpty()) {
      faults.addDuplicate(place, name, first);
    }
  }

  private boolean isOver(int most) {
    if (json().size() > most) {
      fault(
          label
              + " has "
              + Names.figure(json().size())
              + " entries, over the limit of "
              + Names.figure(most));
    }
    return json().size() > most;
  }

  private static String range(double min, double max) {
    return " from " + new Value.Num(min).show() + " to " + new Value.Num(max).show();
  }

  private String shown() {
    if (json().isTextual()) {
      return "the text " + FaultCollector.quote(json().textValue());
    }
    return json().isArray()
        ? "a list of " + json().size()
        : json().isObject() ? "an object" : json().asText();
  }
}
