package repscope.analysis.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import repscope.model.tags.GameplayTag;

/** Builds the text of expressions. The empty text stands for true. */
final class Conditions {
  static final String OWNED = "owned";
  static final String TEAM = "owned || (viewer.team != '' && actor.team == viewer.team)";

  /** A name or a call, which needs no brackets after a "!". */
  private static final String ATOM = "[\\w.]+(\\(('[^']*'|[\\w.]+)\\))?";

  private Conditions() {}

  static String all(Stream<String> parts) {
    List<String> stated = parts.filter(part -> !part.isBlank()).distinct().toList();
    return stated.size() == 1
        ? stated.get(0)
        : stated.stream()
            .map(part -> isOpaque(part) || alternatives(part).size() > 1 ? bracketed(part) : part)
            .collect(Collectors.joining(" && "));
  }

  /** There must be at least one part. An alternative that two parts share is given once. */
  static String any(Stream<String> parts) {
    List<String> given = parts.toList();
    if (given.stream().anyMatch(String::isBlank)) {
      return "";
    }
    List<String> needed =
        given.stream().flatMap(part -> alternatives(part).stream()).distinct().toList();
    return needed.size() == 1
        ? needed.get(0)
        : needed.stream()
            .map(part -> isOpaque(part) ? bracketed(part) : part)
            .collect(Collectors.joining(" || "));
  }

  /** Negates each alternative by itself, so that no negation is negated. */
  static String not(String condition) {
    return alternatives(condition).stream()
        .map(Conditions::opposite)
        .collect(Collectors.joining(" && "));
  }

  static String hasAnyTag(String actor, List<GameplayTag> tags) {
    return any(tags.stream().map(tag -> actor + ".hasTag(" + quoted(tag.name()) + ")"));
  }

  static String quoted(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }

  private static String opposite(String term) {
    if (term.matches("!" + ATOM)) {
      return term.substring(1);
    }
    boolean isBracketed = !isOpaque(term) && outline(term).matches("\\( *\\)");
    return "!" + (isBracketed || term.matches(ATOM) ? term : bracketed(term));
  }

  /** The operands of the outermost "||", or else the whole condition. */
  private static List<String> alternatives(String condition) {
    if (isOpaque(condition)) {
      return List.of(condition);
    }
    String outline = outline(condition);
    List<String> terms = new ArrayList<>();
    int start = 0;
    for (int at = outline.indexOf("||"); at >= 0; at = outline.indexOf("||", start)) {
      terms.add(condition.substring(start, at).strip());
      start = at + 2;
    }
    terms.add(condition.substring(start).strip());
    return terms;
  }

  /** The text with spaces in place of all that is in quotes or brackets. */
  private static String outline(String condition) {
    StringBuilder outline = new StringBuilder();
    int depth = 0;
    char quote = 0;
    for (int at = 0; at < condition.length(); at++) {
      char next = condition.charAt(at);
      boolean shown = false;
      if (quote != 0) {
        quote = next == quote ? 0 : quote;
      } else if (next == '\'' || next == '"') {
        quote = next;
      } else {
        depth -= ")]}".indexOf(next) >= 0 ? 1 : 0;
        shown = depth == 0;
        depth += "([{".indexOf(next) >= 0 ? 1 : 0;
      }
      outline.append(shown ? next : ' ');
    }
    return outline.toString();
  }

  /** Text that may have a conditional, a comment, an escape or a long string is kept whole. */
  private static boolean isOpaque(String part) {
    return Strings.CS.containsAny(part, "?", "//", "\\", "'''", "\"\"\"");
  }

  private static String bracketed(String part) {
    return "(" + part + (part.contains("//") ? "\n)" : ")");
  }
}
