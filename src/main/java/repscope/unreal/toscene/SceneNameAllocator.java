package repscope.unreal.toscene;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import repscope.model.format.FormatLimits;
import repscope.util.Names;

/** Turns logged names into valid scene names that are unique, ignoring case. */
final class SceneNameAllocator {
  private final Map<String, String> byLogged = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  private final UnaryOperator<String> shorten;

  SceneNameAllocator() {
    this(logged -> logged);
  }

  /**
   * @param shorten gives the part of a logged name that a scene may carry
   */
  SceneNameAllocator(UnaryOperator<String> shorten) {
    this.shorten = shorten;
  }

  /** The scene's name for a logged one, the same each time. */
  String of(String logged) {
    return byLogged.computeIfAbsent(logged, key -> fresh(shorten.apply(key)));
  }

  /** An unused name that is similar to this one. */
  String fresh(String wanted) {
    String name = Names.unused(valid(wanted), candidate -> taken.contains(Names.key(candidate)));
    taken.add(Names.key(name));
    return name;
  }

  static String valid(String logged) {
    StringBuilder name = new StringBuilder();
    // Leaves room for the suffix that makes it unique.
    for (int c : logged.strip().codePoints().limit(FormatLimits.NAME_LENGTH - 8).toArray()) {
      boolean forbidden =
          c == '/'
              || Character.isISOControl(c)
              || Character.isSpaceChar(c)
              || Character.getType(c) == Character.SURROGATE;
      name.appendCodePoint(forbidden ? '_' : c);
    }
    return name.isEmpty() ? "Unnamed" : name.toString();
  }
}
