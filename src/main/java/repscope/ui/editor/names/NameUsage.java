package repscope.ui.editor.names;

import java.util.stream.Stream;
import repscope.util.Names;

/** A place where a scene declares or uses a name. */
public record NameUsage(String pointer, NameKind ref, String name, boolean declares) {
  static final String ANY_GRAPH = "*";

  /** Equal for names that would clash. Each graph has its own nodes. */
  public String key() {
    return key(name);
  }

  public String key(String other) {
    return scope() + ref.family() + " " + Names.key(other);
  }

  /**
   * The keys of the uses that this declaration can satisfy. A node also serves steps, which are in
   * no graph.
   */
  Stream<String> keys() {
    return ref == NameKind.NODE
        ? Stream.of(key(), ANY_GRAPH + ref + " " + Names.key(name))
        : Stream.of(key());
  }

  /** The name with its start replaced, so that Bot1Pawn follows Bot. */
  public String renamed(String from, String to) {
    return to + name.substring(from.length());
  }

  String scope() {
    if (ref != NameKind.NODE) {
      return "";
    }
    return isInAnyGraph() ? ANY_GRAPH : pointer.substring(0, pointer.indexOf("/graph"));
  }

  /** Whether the use is of a name that this declaration makes. */
  public boolean makes(NameUsage use) {
    String endings = ref.endings(use.ref);
    return endings != null
        && !use.declares
        && use.name.regionMatches(true, 0, name, 0, name.length())
        && (use.isInAnyGraph() || scope().equals(use.scope()))
        && (endings.isEmpty()
            ? use.name.length() == name.length()
            : Names.key(use.name.substring(name.length())).matches(endings));
  }

  /** Whether it is a node that a step names, which may be in any of the scene's graphs. */
  boolean isInAnyGraph() {
    return ref == NameKind.NODE && !pointer.contains("/graph");
  }
}
