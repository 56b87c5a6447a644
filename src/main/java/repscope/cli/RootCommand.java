package repscope.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import repscope.io.file.BadInputException;
import repscope.io.scene.SpellingHints;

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
    CommandLine root = commandLine();
    if (file != null && !Files.exists(file)) {
      String mistyped = mistyped(root, file.toString());
      if (mistyped != null) {
        throw usage(mistyped);
      }
      throw new BadInputException(file.toString(), 0, "cannot be read: no such file or folder");
    }
    String failure = WindowOpener.open(file);
    return failure == null ? Cli.OK : noWindow(root, failure);
  }

  static int noWindow(CommandLine root, String why) {
    root.getErr().println("repscope: cannot open the window: " + why + ".");
    String commands = String.join(", ", root.getSubcommands().keySet());
    root.getErr().println("These commands need no display: " + commands + ".");
    return Cli.BAD_INPUT;
  }
}
