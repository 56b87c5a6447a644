package repscope.util;

import com.google.common.base.Ascii;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How names are compared, and how figures are written in messages. */
public final class Names {
  private Names() {}

  /** The form in which names are looked up, since letter case never matters. */
  public static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** Whether both are present and the same name. */
  public static boolean same(@Nullable String a, @Nullable String b) {
    return a != null
        && b != null
        && !endDifferently(a, b)
        && (a.equals(b) || key(a).equals(key(b)));
  }

  /** A quick test that tells most names apart without making their keys. */
  private static boolean endDifferently(String a, String b) {
    for (int back = 1; back <= Math.min(a.length(), b.length()); back++) {
      char x = a.charAt(a.length() - back);
      char y = b.charAt(b.length() - back);
      if (x > Ascii.MAX || y > Ascii.MAX) {
        return false;
      }
      if (Ascii.toLowerCase(x) != Ascii.toLowerCase(y)) {
        return true;
      }
    }
    return a.length() != b.length();
  }

  /** The name itself if it is free, else the first free one of {@code name_2}, {@code name_3}… */
  public static String unused(String name, Predicate<String> taken) {
    String candidate = name;
    for (int n = 2; taken.test(candidate); n++) {
      candidate = name + "_" + n;
    }
    return candidate;
  }

  /** A whole number with thousands separators, as in 18,109. */
  public static String figure(double value) {
    return String.format(Locale.ROOT, "%,d", Math.round(value));
  }

  /** Joins the parts that are not empty. */
  public static String joinPresent(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
  }
}
