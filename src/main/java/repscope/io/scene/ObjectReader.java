package repscope.io.scene;

import static java.util.Objects.requireNonNull;
import static repscope.io.json.FaultCollector.isMisspelling;
import static repscope.io.json.FaultCollector.quote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import repscope.io.json.FaultCollector;
import repscope.io.json.LocatedJson;
import repscope.model.format.FormatLimits;

/** The fields of one object being read. Those that its reader asks for are the valid ones. */
public final class ObjectReader {
  private final ValueReader object;
  private final ValueReader absent;
  private final List<String> asked = new ArrayList<>(24);
  private final List<String> missing = new ArrayList<>();
  private String what;
  private int spelledRight;
  private boolean checksKeys = true;

  ObjectReader(ValueReader object, String what) {
    this.object = object;
    this.what = what;
    absent = object.absent(what);
  }

  SceneSymbols scope() {
    return object.scope();
  }

  public int line() {
    return object.place().line();
  }

  public void fault(String cause) {
    if (object.json().isObject()) {
      object.fault(cause);
    }
  }

  /** Names the object more exactly in messages, once its kind is known. */
  void describeAs(String exactly) {
    what = exactly;
  }

  /** Turns off the check for unknown fields, because the object's kind is unknown. */
  void skipRest() {
    checksKeys = false;
  }

  /** Whether the key is there, even with null. */
  boolean has(String name) {
    return object.place().field(name) != null;
  }

  public ValueReader get(String name) {
    LocatedJson field = object.place().field(name);
    if (field != null && field.key().equals(name) && !asked.contains(name)) {
      spelledRight++;
    }
    asked.add(name);
    return field == null ? absent : object.at(field, '"' + name + '"');
  }

  public ValueReader need(String name) {
    ValueReader field = get(name);
    if (!field.isGiven()) {
      missing.add(name);
    }
    return field;
  }

  void finish() {
    if (!(object.json() instanceof ObjectNode json)) {
      return;
    }
    if (checksKeys && spelledRight < object.place().children().size()) {
      object.place().children().forEach(this::checkKey);
      respell(json);
    }
    missing.forEach(name -> object.fault(what + " needs \"" + name + "\""));
  }

  private void checkKey(LocatedJson field) {
    String name = standard(field.key());
    FaultCollector faults = object.faults();
    if (!asked.contains(name)) {
      String advice = faults.advice(name, new LinkedHashSet<>(asked));
      faults.add(field, "unknown field " + quote(name) + " in " + what + advice);
      // A misspelled key is one error, so the field that it leaves out is not reported.
      missing.removeIf(
          needed -> name.length() <= FormatLimits.NAME_LENGTH && isMisspelling(name, needed));
    } else if (!requireNonNull(object.place().field(name)).key().equals(field.key())) {
      String cause = "duplicate key %s: this object already has it in another letter case";
      faults.add(field, cause.formatted(quote(field.key())));
    }
  }

  /** Gives the tree's keys their standard spelling, so that an editor finds them. */
  private void respell(ObjectNode json) {
    Map<String, JsonNode> fields = new LinkedHashMap<>();
    json.properties().forEach(field -> fields.put(standard(field.getKey()), field.getValue()));
    json.removeAll().setAll(fields);
  }

  private String standard(String key) {
    return asked.stream().filter(key::equalsIgnoreCase).findFirst().orElse(key);
  }
}
