package repscope.cli;

import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import repscope.ui.Launcher;

/** Opens the window. JavaFX is not loaded if there is no display. */
final class WindowOpener {
  private WindowOpener() {}

  /** Returns null after the window closes, or the reason why it could not open. */
  static @Nullable String open(@Nullable Path file) {
    if (lacksDisplay()) {
      return "there is no display";
    }
    try {
      Launcher.launch(file);
      return null;
    } catch (UnsupportedOperationException e) {
      // JavaFX throws this if it cannot open the display or load GTK.
      return String.valueOf(e.getMessage());
    }
  }

  /** Whether there are no arguments, or only a file whose name cannot be a command or a flag. */
  static boolean needsNoParsing(String... args) {
    if (args.length != 1) {
      return args.length == 0;
    }
    return args[0].contains(".") && !args[0].startsWith("-") && new File(args[0]).isFile();
  }

  private static boolean lacksDisplay() {
    String system = System.getProperty("os.name", "");
    return !system.startsWith("Windows")
        && !system.startsWith("Mac")
        && System.getenv().getOrDefault("DISPLAY", "").isBlank();
  }
}
