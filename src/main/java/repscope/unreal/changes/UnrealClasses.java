package repscope.unreal.changes;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ClassTable;

/** How Unreal's C++, console and ini files name a class of a scene. */
final class UnrealClasses {
  private static final Pattern NATIVE = Pattern.compile("[A-Z][A-Za-z0-9]*(_[A-Za-z0-9]+)*");
  private static final Pattern ONE_WORD = Pattern.compile("[\\p{L}\\p{N}_]+");
  private static final String BLUEPRINT = "_C";

  private UnrealClasses() {}

  static boolean isEngines(String name) {
    return ClassTable.BUILT_IN.stream().anyMatch(def -> def.name().equals(name));
  }

  /** Whether the name can be that of a C++ class, without its prefix. */
  static boolean isNative(String name) {
    return NATIVE.matcher(name).matches() && !name.endsWith(BLUEPRINT);
  }

  /** The C++ type of a native class. */
  static String type(String name) {
    return "A" + reflected(name);
  }

  /** An expression for the {@code UClass}. A class that is not native is found by its name. */
  static String object(String name) {
    return isNative(name)
        ? type(name) + "::StaticClass()"
        : "FindFirstObject<UClass>(" + CppText.text(name) + ")";
  }

  /** The name as one argument of a console command, or null if the console would split it. */
  static @Nullable String word(String name) {
    return ONE_WORD.matcher(name).matches() ? reflected(name) : null;
  }

  /** The path for an ini file, or null if no class can have the name. */
  static @Nullable String path(String name) {
    if (word(name) == null) {
      return null;
    }
    if (name.endsWith(BLUEPRINT)) {
      return "/Game/YourFolder/"
          + name.substring(0, name.length() - BLUEPRINT.length())
          + "."
          + name;
    }
    return (isEngines(name) ? "/Script/Engine." : "/Script/YourGame.") + reflected(name);
  }

  /** A game state need not extend {@code AGameState}. */
  private static String reflected(String name) {
    return name.equals("GameState") ? "GameStateBase" : name;
  }
}
