package repscope.util;

import java.util.regex.Pattern;

/** Reads the full-width characters that Chinese, Japanese and Korean input methods type. */
public final class FullWidth {
  /** The distance from each full-width form to its ASCII character. */
  private static final int OFFSET = '！' - '!';

  private static final Pattern VALUE =
      Pattern.compile(
          "true|false|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?|\\[[-+.,\\deE\\s\\[\\]]*]|\\{\\s*\".*",
          Pattern.DOTALL);

  private FullWidth() {}

  /**
   * The text in ASCII digits, letters and punctuation. What is in double quotes stays as it is.
   * Unicode's own normalisation is not used, because it would read "10²" as 102.
   */
  public static String narrow(String text) {
    char[] chars = text.toCharArray();
    boolean quoted = false;
    for (int i = 0; i < chars.length; i++) {
      char plain = narrow(chars[i]);
      if (quoted && chars[i] == '\\') {
        i++;
      } else if (plain == '"' || !quoted) {
        quoted ^= plain == '"';
        chars[i] = plain;
      }
    }
    return new String(chars);
  }

  /** For a field that takes both text and JSON values: only a value is narrowed. */
  public static String narrowIfValue(String text) {
    String plain = narrow(text);
    return VALUE.matcher(plain).matches() ? plain : text;
  }

  private static char narrow(char typed) {
    return switch (typed) {
      case '\u3000' -> ' ';
      case '、' -> ',';
      case '。' -> '.';
      case '−', 'ー' -> '-';
      case '「', '【' -> '[';
      case '」', '】' -> ']';
      default -> typed >= '！' && typed <= '～' ? (char) (typed - OFFSET) : typed;
    };
  }
}
