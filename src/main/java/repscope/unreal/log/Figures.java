package repscope.unreal.log;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers in a row of results. Most lines of a log are such rows, and patterns are
 * several times slower.
 */
public final class Figures {
  private static final int MOST_DIGITS = 12;
  private static final List<String> LABELS = List.of("(Dist:", "(FramesLastRep:", "(Starved");
  private static final List<String> WORDS =
      Stream.concat(
              LABELS.stream(), Stream.of("Dist Culled", "Dormant", "Not ready (", "frames left"))
          .toList();

  private Figures() {}

  /** The number that directly follows a label, or null. */
  public static @Nullable Double after(String label, String text) {
    int at = text.indexOf(label);
    if (at < 0) {
      return null;
    }
    int from = at + label.length();
    int digits = afterDigits(text, from) - from;
    return digits == 0 || digits > MOST_DIGITS
        ? null
        : Double.valueOf(text.substring(from, afterNumber(text, from)));
  }

  /** Whether the text is one decimal number, with no exponent. */
  static boolean isNumber(String text) {
    int from = text.startsWith("-") ? 1 : 0;
    return from < text.length() && afterNumber(text, from) == text.length();
  }

  /**
   * Whether the text has only the engine's own words and short numbers, and so needs no search for
   * addresses.
   */
  static boolean isPlain(String text) {
    for (int at = 0, end; at < text.length(); at = end) {
      end = afterPlain(text, at);
      if (end == at) {
        return false;
      }
    }
    return true;
  }

  /** Only the engine's own brackets, such as {@code (Dist: 330.00 | 0.00)}. */
  static String known(String detail) {
    StringJoiner known = new StringJoiner(" ");
    for (int at = detail.indexOf('('); at >= 0; at = detail.indexOf('(', at + 1)) {
      int from = afterOneOf(LABELS, detail, at);
      int end = from;
      while (end < detail.length()
          && (isDigit(detail.charAt(end)) || ". |".indexOf(detail.charAt(end)) >= 0)) {
        end++;
      }
      if (from > at
          && end > from + 1
          && detail.charAt(from) == ' '
          && detail.startsWith(")", end)) {
        known.add(detail.substring(at, end + 1));
      }
    }
    return known.toString();
  }

  private static int afterPlain(String text, int at) {
    char first = text.charAt(at);
    if (!isDigit(first)) {
      return first == ' ' || first == '|' || first == ')' ? at + 1 : afterOneOf(WORDS, text, at);
    }
    int point = afterDigits(text, at);
    int end = afterNumber(text, at);
    return point - at <= 9 && end - point <= 5 ? end : at;
  }

  private static int afterOneOf(List<String> words, String text, int at) {
    for (int i = 0; i < words.size(); i++) {
      if (text.startsWith(words.get(i), at)) {
        return at + words.get(i).length();
      }
    }
    return at;
  }

  private static int afterNumber(String text, int from) {
    int point = afterDigits(text, from);
    int end = point > from && text.startsWith(".", point) ? afterDigits(text, point + 1) : point;
    return end > point + 1 ? end : point;
  }

  private static int afterDigits(String text, int from) {
    int at = from;
    while (at < text.length() && isDigit(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
