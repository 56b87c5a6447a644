package repscope.io.scene;

import static repscope.model.format.FormatLimits.TEXT_LENGTH;
import static repscope.util.Names.figure;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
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
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.value.Value;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * One value being read. A wrong value adds a fault and gives a placeholder, so that reading
 * continues and finds the other faults. A value that is left out, or null, gives the default.
 *
 * @param label what messages call it
 */
public record ValueReader(
    LocatedJson place, String label, FaultCollector faults, SceneSymbols scope) {
  public JsonNode json() {
    return place.value();
  }

  public boolean isGiven() {
    return !json().isMissingNode() && !json().isNull();
  }

  public void fault(String cause) {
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
    return at(place.holding(MissingNode.getInstance()), otherLabel);
  }

  public <T> @Nullable T orNull(Function<ValueReader, T> read) {
    return isGiven() ? read.apply(this) : null;
  }

  public boolean flag(boolean fallback) {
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
      String unbounded = min == 0 ? " from 0" : " of at most 18 digits";
      mustBe(
          "a whole number"
              + (max < Long.MAX_VALUE ? range((double) min, (double) max) : unbounded));
    }
    return fallback;
  }

  public int count(int min, int max, int fallback) {
    return (int) whole(min, max, fallback);
  }

  public String text(String fallback) {
    if (!json().isTextual()) {
      mustBe("text in quotes");
      return fallback;
    }
    return fits(json().textValue()) ? json().textValue() : fallback;
  }

  /** Whether this value's text is within the limit on length. Adds a fault if it is not. */
  boolean fits(String text) {
    if (text.length() > TEXT_LENGTH) {
      faults.addOverLimit(
          place, "text", label + " is over the limit of " + figure(TEXT_LENGTH) + " characters");
    }
    return text.length() <= TEXT_LENGTH;
  }

  /** A name, or the empty text if there is no valid one. */
  public String name() {
    return checked(FormatLimits.nameFlaw(json().asText()));
  }

  /** A name that is declared or checked as its role says. */
  public String name(NameRole role) {
    return scope.read(role, this).toString();
  }

  /** The name of an RPC that the scene calls. */
  public String rpc() {
    return scope.rpcs.resolve(this, name());
  }

  /** The name of an actor, a client, a subobject or a property. */
  String pathName() {
    return checked(FormatLimits.pathNameFlaw(json().asText()));
  }

  private String checked(@Nullable String flaw) {
    if (!json().isTextual()) {
      mustBe("a name in quotes");
    } else if (flaw != null) {
      String name = json().textValue();
      String cause = FaultCollector.quote(name) + " cannot be a name: " + flaw;
      if (name.codePointCount(0, name.length()) > FormatLimits.NAME_LENGTH) {
        faults.addOverLimit(place, "name", cause);
      } else {
        fault(cause);
      }
    } else {
      return json().textValue();
    }
    return "";
  }

  /** One of the words, as they spell it, or null. */
  public @Nullable String oneOf(String what, Collection<String> words) {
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
  public Enum<?> constant(String what, Enum<?> fallback) {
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

  public <T> List<T> list(int most, Function<ValueReader, T> read) {
    if (!isReadable(json().isArray(), "a list in [ ]", most)) {
      return List.of();
    }
    String entry = label.startsWith("an entry of ") ? label : "an entry of " + label;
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
    if (!isReadable(json().isObject(), "an object in { }, with names as its keys", most)) {
      return List.of();
    }
    Map<String, LocatedJson> seen = new HashMap<>();
    List<T> items = new ArrayList<>();
    for (LocatedJson child : place.children()) {
      ValueReader key = at(child.holding(TextNode.valueOf(child.key())), "a key of " + label);
      key.checkUnique(child.key(), seen);
      items.add(read.apply(key, at(child, '"' + child.key() + '"')));
    }
    return List.copyOf(items);
  }

  /** Reads an object with fixed fields, and reports those that the reader did not ask for. */
  public <T> T object(String what, Function<ObjectReader, T> read) {
    if (!json().isObject()) {
      mustBe("an object in { }");
    }
    ObjectReader fields = new ObjectReader(this, what);
    T result = read.apply(fields);
    fields.finish();
    return result;
  }

  /** Reads an object by its declared fields. */
  public Object object(Shape shape) {
    return object(shape.phrase(), fields -> new ShapeReader(shape, fields).read());
  }

  /** Records that this value declares the name, and reports it if another already does. */
  void checkUnique(String name, Map<String, LocatedJson> seen) {
    LocatedJson first = seen.putIfAbsent(Names.key(name), place);
    if (first != null && !name.isEmpty()) {
      faults.addDuplicate(place, name, first);
    }
  }

  /** Whether this list or table can be read. A wrong kind or too many entries add a fault. */
  private boolean isReadable(boolean rightKind, String wanted, int most) {
    if (!rightKind) {
      mustBe(wanted);
    } else if (json().size() > most) {
      faults.addSkipped(
          place,
          label,
          label + " has " + figure(json().size()) + " entries, over the limit of " + figure(most));
    }
    return rightKind && json().size() <= most;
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
