package repscope.io.scene;

import static repscope.io.json.FaultCollector.isMisspelling;
import static repscope.io.json.FaultCollector.quote;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/** The names of one kind that a scene declares, with their spellings. */
final class DeclaredNames {
  private final String what;
  private final Map<String, String> spellings = new LinkedHashMap<>();
  private final Set<String> otherSpellings = new HashSet<>();
  private final Set<String> numbered = new HashSet<>();
  private boolean complete;

  DeclaredNames(String what) {
    this.what = what;
  }

  /** From now on, a reference to an unknown name is a fault. */
  void complete() {
    complete = true;
  }

  /** Declares a name, and returns it as given. */
  String add(String name) {
    if (!name.isEmpty()) {
      String first = spellings.putIfAbsent(Names.key(name), name);
      if (first != null && !first.equals(name)) {
        otherSpellings.add(name);
      }
    }
    return name;
  }

  /** Declares a name that a run may also give out as {@code name_2}, {@code name_3} and so on. */
  String addNumbered(String name) {
    numbered.add(Names.key(name));
    return add(name);
  }

  /** The first spelling used of a name that needs no declaration, such as a team's. */
  String unify(String name) {
    return spellings.computeIfAbsent(Names.key(name), key -> name);
  }

  @Nullable String find(String name) {
    String key = Names.key(name);
    String found = otherSpellings.contains(name) ? name : spellings.get(key);
    int bar = key.lastIndexOf('_');
    if (found == null
        && bar > 0
        && numbered.contains(key.substring(0, bar))
        && key.substring(bar).matches("_([2-9]|[1-9]\\d+)")) {
      return spellings.get(key.substring(0, bar)) + key.substring(bar);
    }
    return found;
  }

  /** The declared spelling, or the name itself if it is not declared. */
  String spell(String name) {
    return Objects.requireNonNullElse(find(name), name);
  }

  String resolve(ValueReader in, String name) {
    if (isUnknown(name)) {
      in.fault(
          "unknown " + what + " " + quote(name) + in.faults().advice(name, spellings.values()));
    }
    return spell(name);
  }

  /**
   * For a check that something is absent, which a misspelled name would always pass. It refuses an
   * unknown name that is close to a known one.
   */
  String resolveAbsent(ValueReader in, String name) {
    String nearest = isUnknown(name) ? in.faults().nearest(name, spellings.values()) : null;
    return nearest != null && isMisspelling(name, nearest) ? resolve(in, name) : spell(name);
  }

  boolean isUnknown(String name) {
    return complete && !name.isEmpty() && find(name) == null;
  }

  Collection<String> all() {
    return spellings.values();
  }
}
