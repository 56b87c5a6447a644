package repscope.ui.panels.console;

import java.util.ArrayList;
import java.util.List;

/** Splits a console line into words. Quotes and brackets keep a word together. */
final class ConsoleTokenizer {

  private ConsoleTokenizer() {}

  static List<String> of(String line) {
    List<String> tokens = new ArrayList<>();
    int start = -1;
    int depth = 0;
    boolean quoted = false;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (Character.isWhitespace(c) && !quoted && depth <= 0) {
        if (start >= 0) {
          tokens.add(line.substring(start, i));
        }
        start = -1;
        depth = 0;
        continue;
      }
      start = start < 0 ? i : start;
      if (quoted && c == '\\') {
        i++;
      } else if (c == '"') {
        quoted = !quoted;
      } else if (!quoted) {
        depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
      }
    }
    if (start >= 0) {
      tokens.add(line.substring(start));
    }
    return tokens;
  }

  /** The word without its quotes, of which the last may be missing. */
  static String unquote(String raw) {
    return raw.startsWith("\"")
        ? raw.replaceAll("^\"|(?<!\\\\)\"$", "").replaceAll("\\\\(.)", "$1")
        : raw;
  }

  /** The name as one word. */
  static String quote(String name) {
    return name.matches("[^\\s\"\\[\\]{}=]+")
        ? name
        : '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
