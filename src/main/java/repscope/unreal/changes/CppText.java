package repscope.unreal.changes;

import java.math.BigDecimal;
import java.util.Locale;
import repscope.model.value.Value;
import repscope.model.value.Vec;

/** Values as C++ source. The result is always printable ASCII on one line. */
final class CppText {
  private CppText() {}

  /** A string literal that is also safe inside either kind of comment. */
  static String quoted(String text) {
    StringBuilder out = new StringBuilder("\"");
    int previous = 0;
    for (int c : text.codePoints().toArray()) {
      boolean commentMark = (previous == '*' && c == '/') || (previous == '/' && c == '*');
      if (c == '"' || c == '\\' || (c == '?' && previous == '?')) {
        out.append('\\').appendCodePoint(c);
      } else if (c >= ' ' && c <= '~' && !commentMark) {
        out.appendCodePoint(c);
      } else if (c < 0xA0) {
        out.append(String.format(Locale.ROOT, "\\%03o", c));
      } else if (Character.getType(c) == Character.SURROGATE) {
        // Half of a pair is no character. A hexadecimal escape ends only with its literal.
        out.append(String.format(Locale.ROOT, "\\x%04X\" \"", c));
      } else {
        out.append(String.format(Locale.ROOT, c > 0xFFFF ? "\\U%08X" : "\\" + "u%04X", c));
      }
      previous = c;
    }
    return out.append('"').toString();
  }

  static String text(String text) {
    return "TEXT(" + quoted(text) + ")";
  }

  static String name(String name) {
    return "FName(" + text(name) + ")";
  }

  static String tag(Object tag) {
    return "FGameplayTag::RequestGameplayTag(" + text(tag.toString()) + ")";
  }

  /** A number with no exponent and no separators, as the console and ini files take it too. */
  static String number(double value) {
    return plain(BigDecimal.valueOf(value));
  }

  static String asDouble(double value) {
    return withPoint(number(value));
  }

  static String asFloat(double value) {
    return asDouble(value) + "f";
  }

  /** The exact square, as a float literal. */
  static String squared(double value) {
    return withPoint(plain(BigDecimal.valueOf(value).pow(2))) + "f";
  }

  static String vector(Vec v) {
    return "FVector(%s, %s, %s)".formatted(asDouble(v.x()), asDouble(v.y()), asDouble(v.z()));
  }

  static String value(Value value) {
    return value instanceof Value.Num || value instanceof Value.Bool
        ? value.show()
        : text(value.show());
  }

  /** The lines, one level deeper. */
  static String indented(String lines) {
    return lines.indent(4).stripTrailing();
  }

  private static String plain(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }

  private static String withPoint(String number) {
    return number.contains(".") ? number : number + ".0";
  }
}
