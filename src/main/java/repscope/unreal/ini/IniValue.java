package repscope.unreal.ini;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Redaction;
import repscope.unreal.log.LogLine;
import repscope.util.Names;

/** Unreal's ini values: plain, quoted, or a structure such as {@code (A=1,B="x")}. */
final class IniValue {
  private IniValue() {}

  /** The line without its comment. A semicolon inside quotes does not start a comment. */
  static String withoutComment(String line) {
    int end = next(line, 0, ";", false);
    return line.substring(0, end < 0 ? line.length() : end).strip();
  }

  /**
   * A structure's fields by lower-case name, or none if the value is not a structure. A nested
   * structure stays as text.
   */
  static Map<String, String> fields(String value) {
    int close = value.startsWith("(") ? next(value, 1, ")", true) : -1;
    // Unreal stops at the closing bracket, so real files have stray ones after it.
    if (close < 0 || !StringUtils.containsOnly(value.substring(close), "), ")) {
      return Map.of();
    }
    Map<String, String> fields = new LinkedHashMap<>();
    for (int at = 1, end; at < close; at = end + 1) {
      end = next(value, at, ",)", true);
      String field = value.substring(at, end);
      int equals = field.indexOf('=');
      if (equals >= 0) {
        fields.put(
            Names.key(field.substring(0, equals).strip()),
            unquoted(field.substring(equals + 1).strip()));
      } else if (!field.isBlank()) {
        return Map.of();
      }
    }
    return fields;
  }

  static String unquoted(String value) {
    return value.length() >= 2 && value.startsWith("\"") && value.endsWith("\"")
        ? value.substring(1, value.length() - 1).replaceAll("\\\\([\"'\\\\])", "$1")
        : value;
  }

  /** The name at the end of a path such as {@code /Script/Game.Fence}, or null if it has none. */
  static @Nullable String name(String path) {
    String name = Redaction.clean(ClassRoute.lastPart(path));
    return LogLine.isName(name) ? name : null;
  }

  /** True or false in any of Unreal's spellings, or null. */
  static @Nullable Boolean flag(String value) {
    return switch (Names.key(value)) {
      case "true", "1", "yes", "on" -> true;
      case "false", "0", "no", "off" -> false;
      default -> null;
    };
  }

  /** A number, which may end in the {@code f} of C++; or null. */
  static @Nullable Double number(String value) {
    return value.matches("[+-]?(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][+-]?\\d{1,2})?[fF]?")
        ? Double.valueOf(value)
        : null;
  }

  /** The first of these characters outside quotes and, if asked, outside nested brackets; or -1. */
  private static int next(String text, int from, String wanted, boolean nesting) {
    boolean quoted = false;
    int depth = 0;
    for (int at = from; at < text.length(); at++) {
      char c = text.charAt(at);
      if (quoted) {
        at += c == '\\' ? 1 : 0;
        quoted = c != '"';
      } else if (depth == 0 && wanted.indexOf(c) >= 0) {
        return at;
      } else {
        quoted = c == '"';
        depth += !nesting ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
      }
    }
    return -1;
  }
}
