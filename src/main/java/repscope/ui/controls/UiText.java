package repscope.ui.controls;

import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import repscope.util.Names;

/** Wording that panels share. */
public final class UiText {
  private static final Pattern NODE_PREFIX = Pattern.compile("^\\w*?GraphNode_(?=[A-Z])");

  private UiText() {}

  /** As in "1 actor" and "50,000 actors". */
  public static String count(long count, String noun) {
    return Names.figure((double) count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** The constant's name as words, such as "hidden by tag". */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Whether the text contains the part, ignoring case. It allocates nothing. */
  public static boolean contains(String text, String part) {
    return Strings.CI.contains(text, part);
  }

  /** As in "0.4 kB/s". */
  public static String rate(double bytesPerSecond) {
    return String.format(Locale.ROOT, "%,.1f kB/s", bytesPerSecond / 1000);
  }

  /**
   * A node's name without the start that Unreal's node classes share, as in {@code ActorList_0}.
   */
  public static String node(String name) {
    return NODE_PREFIX.matcher(name).replaceFirst("");
  }
}
