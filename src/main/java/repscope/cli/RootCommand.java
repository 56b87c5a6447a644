package repscope.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import repscope.io.file.BadInputException;
import repscope.io.scene.SpellingHints;
import repscope.ui.JarSystems;
import repscope.ui.Launcher;

/** {@code repscope [FILE]}, which opens the window. */
@Command(
    name = "repscope",
    mixinStandardHelpOptions = true,
    versionProvider = RootCommand.Version.class,
    scope = CommandLine.ScopeType.INHERIT,
    description =
        "A debugger and teaching tool for replication graphs. With no command, opens the window.")
final class RootCommand extends Subcommand {
  /** The version in the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Version.class.getPackage().getImplementationVersion();
      return new String[] {"RepScope " + (version == null ? "(not packaged)" : version)};
    }
  }

  @Parameters(paramLabel = "FILE", arity = "0..1", description = "What to open in the window.")
  private @Nullable Path file;

  /** An error message with suggestions if the word may be a mistyped command, or null. */
  static @Nullable String mistyped(CommandLine root, String word) {
    if (!word.matches("\\p{Alpha}+") || new File(word).exists()) {
      return null;
    }
    String hint = SpellingHints.on(word, root.getSubcommands().keySet());
    return "unknown command or file \"" + word + "\"" + hint;
  }

  @Override
  public Integer call() throws BadInputException {

    if (file != null && !Files.exists(file)) {
      String mistyped = mistyped(commandLine(), file.toString());
      if (mistyped != null) {
        throw usage(mistyped);
      }
      throw new BadInputException(file.toString(), 0, "cannot be read: no such file or folder");
    }
    return openWindow(file, this::commandLine);
  }

  /** Whether there are no arguments, or only a file whose name cannot be a command or a flag. */
  static boolean needsNoParsing(String... args) {
    if (args.length != 1) {
      return args.length == 0;
    }
    return args[0].contains(".") && !args[0].startsWith("-") && new File(args[0]).isFile();
  }

  /** Returns the exit status once the window closes. Without a display, JavaFX is not loaded. */
  static int openWindow(@Nullable Path file, Supplier<CommandLine> root) {
    String obstacle = JarSystems.obstacle();
    if (obstacle != null) {
      return noWindow(root.get(), obstacle);
    }
    String system = System.getProperty("os.name", "");
    boolean needsDisplay = !system.startsWith("Windows") && !system.startsWith("Mac");
    if (needsDisplay && System.getenv().getOrDefault("DISPLAY", "").isBlank()) {
      return noWindow(root.get(), "there is no display");
    }
    try {
      Launcher.launch(file);
      return Cli.OK;
    } catch (UnsupportedOperationException e) {
      // JavaFX throws this if it cannot open the display or load GTK.
      return noWindow(root.get(), String.valueOf(e.getMessage()));
    }
  }

  private static int noWindow(CommandLine root, String why) {
    root.getErr().println("repscope: cannot open the window: " + why + ".");
    String commands = String.join(", ", root.getSubcommands().keySet());
    root.getErr().println("These commands need no display: " + commands + ".");
    return Cli.BAD_INPUT;
  }
}
