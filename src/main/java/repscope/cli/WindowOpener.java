package repscope.cli;

import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import repscope.ui.Launcher;

/** Opens the window, where there can be one. JavaFX is loaded only once that is certain. */
final class WindowOpener {
  private WindowOpener() {}

  /** Returns null when the window has closed, or at once why it could not open. */
  static @Nullable String open(@Nullable Path file) {
    if (lacksDisplay()) {
      return "there is no display";
    }
    try {
      Launcher.launch(file);
      return null;
    } catch (UnsupportedOperationException e) {
      // How JavaFX says that the display, or the GTK library, cannot be opened.
      return String.valueOf(e.getMessage());
    }
  }

  /** Whether the arguments are none, or just a file whose name cannot be a command or a flag. */
  static boolean isAllThatIsAsked(String... args) {
    return args.length == 0
        || (args.length == 1
            && args[0].contains(".")
            && !args[0].startsWith("-")
            && new File(args[0]).isFile());
  }

  private static boolean lacksDisplay() {
    String system = System.getProperty("os.name", "");
    return !system.startsWith("Windows")
        && !system.startsWith("Mac")
        && System.getenv().getOrDefault("DISPLAY", "").isBlank();
  }
}
