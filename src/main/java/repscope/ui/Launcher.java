package repscope.ui;

import java.nio.file.Path;
import java.util.logging.Logger;
import javafx.application.Application;
import org.jspecify.annotations.Nullable;

/** Opens the window. It is not an {@link Application}, so it starts from a plain class path. */
public final class Launcher {
  /**
   * JavaFX warns that it is not on the module path. This field keeps the logger, and so its filter,
   * from being garbage collected.
   */
  private static final Logger JAVAFX = Logger.getLogger("javafx");

  private Launcher() {}

  /** Shows the file, or the default sample for null. Returns when the window closes. */
  public static void launch(@Nullable Path file) {
    JAVAFX.setFilter(
        entry ->
            !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
    Application.launch(
        RepScopeApp.class, file == null ? new String[0] : new String[] {file.toString()});
  }
}
