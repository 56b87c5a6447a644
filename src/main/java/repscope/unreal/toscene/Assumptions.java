package repscope.unreal.toscene;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The values of an imported scene that no file gave, each with the things that it applies to. */
final class Assumptions {
  /** Keeps the scene's description, which lists all assumptions, within its size limit. */
  private static final int MAX_LINE = 50_000;

  private final Map<String, Set<String>> subjects = new LinkedHashMap<>();

  void add(String what) {
    subjects.computeIfAbsent(what, key -> new LinkedHashSet<>());
  }

  void add(String what, String subject) {
    subjects.computeIfAbsent(what, key -> new LinkedHashSet<>()).add(subject);
  }

  List<String> lines() {
    return subjects.entrySet().stream()
        .map(entry -> line(entry.getKey(), entry.getValue()))
        .toList();
  }

  private static String line(String what, Set<String> names) {
    StringBuilder line = new StringBuilder(what);
    int shown = 0;
    for (String name : names) {
      if (line.length() > MAX_LINE) {
        return line + " and " + (names.size() - shown) + " more";
      }
      line.append(shown++ == 0 ? ": " : ", ").append(name);
    }
    return line.toString();
  }
}
