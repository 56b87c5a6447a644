package repscope.replication.rule;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/** An expression's text as tokens. It also reads a text that is unfinished or wrong. */
public final class ExpressionText {
  private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*+");
  private static final Pattern TOKEN =
      Pattern.compile(
          "//[^\\n]*+|[rR]?(\"\"\"|''').*?(?:\\1|$)|[rR]([\"']).*?(?:\\2|$)|([\"'])(?:\\\\.|(?!\\3).)*+\\3?|\\w++|[=!<>]=|&&|\\|\\||\\S",
          Pattern.DOTALL);

  /** A word, a number, a quoted text, a comment or an operator. */
  public record Token(String text, int start) {
    public int end() {
      return start + text.length();
    }

    public boolean is(String other) {
      return text.equals(other);
    }

    public boolean isWord() {
      return ExpressionText.isWord(text);
    }

    public boolean isQuoted() {
      return Strings.CS.startsWithAny(text, "'", "\"", "r'", "r\"", "R'", "R\"");
    }

    public boolean isComment() {
      return text.startsWith("//");
    }
  }

  private ExpressionText() {}

  public static List<Token> tokens(String text) {
    return TOKEN
        .matcher(text)
        .results()
        .map(match -> new Token(match.group(), match.start()))
        .toList();
  }

  /** Whether the name can follow a dot. */
  public static boolean isWord(String name) {
    return WORD.matcher(name).matches();
  }

  /** The name as an expression writes it. */
  public static String quote(String name) {
    return "'" + name.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }

  /** The same expression with no line breaks. It loses its comments, which would hide the rest. */
  public static String onOneLine(String text) {
    if (!text.contains("\n")) {
      return text;
    }
    StringBuilder line = new StringBuilder();
    int end = 0;
    for (Token token : tokens(text)) {
      if (!token.isComment()) {
        line.append(token.start() > end ? " " : "").append(token.text().replace("\n", "\\n"));
        end = token.end();
      }
    }
    return line.toString().strip();
  }
}
