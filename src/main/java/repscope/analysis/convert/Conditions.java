package repscope.analysis.convert;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.model.tags.GameplayTag;

/** Builds the text of expressions. The empty text stands for true. */
final class Conditions {
  static final String OWNED = "owned";
  static final String TEAM = "owned || (viewer.team != '' && actor.team == viewer.team)";

  private Conditions() {}

  static String all(Stream<String> parts) {
    List<String> stated = parts.filter(part -> !part.isBlank()).distinct().toList();
    return stated.size() == 1
        ? stated.get(0)
        : stated.stream()
            .map(part -> part.matches("(?s).*(\\|\\||\\?|//).*") ? bracketed(part) : part)
            .collect(Collectors.joining(" && "));
  }

  /** There must be at least one part. */
  static String any(Stream<String> parts) {
    List<String> given = parts.distinct().toList();
    if (given.stream().anyMatch(String::isBlank)) {
      return "";
    }
    // The test for a teammate covers the owner.
    List<String> needed =
        given.stream()
            .filter(
                part ->
                    given.stream()
                        .noneMatch(
                            other ->
                                part.equals(OWNED)
                                    && (other.equals(TEAM)
                                        || (other.endsWith(" || " + TEAM)
                                            && !other.contains("?")))))
            .toList();
    return needed.size() == 1
        ? needed.get(0)
        : needed.stream()
            .map(part -> part.matches("(?s).*(\\?|//).*") ? bracketed(part) : part)
            .collect(Collectors.joining(" || "));
  }

  static String not(String condition) {
    return "!" + (condition.matches("[\\w.]+(\\('[^']*'\\))?") ? condition : bracketed(condition));
  }

  static String hasAnyTag(String actor, List<GameplayTag> tags) {
    return any(tags.stream().map(tag -> actor + ".hasTag(" + quoted(tag.name()) + ")"));
  }

  static String quoted(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }

  private static String bracketed(String part) {
    return "(" + part + (part.contains("//") ? "\n)" : ")");
  }
}
