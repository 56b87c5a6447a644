package repscope.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import repscope.ui.shell.Settings;

/**
 * Runs the jar in a second Java, with a {@link ClassArchive} and the window's compiler options,
 * which a jar cannot ask for by itself. The two processes end together.
 *
 * <p>This runs before every such start, so it does without lambdas, which are slow to link.
 */
public final class Relaunch {
  /** False keeps the window in this process. */
  private static final String SWITCH = "repscope.relaunch";

  /** Set only in the second process, to {@link ClassArchive#proof}. */
  private static final String PROOF = "repscope.proof";

  /** The program's own, and those after a hang-up, an interrupt or a request to end. */
  private static final Set<Integer> ORDERLY =
      Set.of(Cli.OK, Cli.BAD_INPUT, Cli.INTERNAL_ERROR, 129, 130, 143);

  private Relaunch() {}

  /** Returns the second Java's exit status, or nothing if this process is to do the work. */
  public static OptionalInt run(String... args) {
    String proof = System.getProperty(PROOF);
    if (proof != null) {
      SecondProcess.install(Path.of(proof));
      return OptionalInt.empty();
    }
    if ("false".equals(System.getProperty(SWITCH)) || !WindowOpener.isAllThatIsAsked(args)) {
      return OptionalInt.empty();
    }
    try {
      return WindowOpener.lacksDisplay() ? OptionalInt.empty() : inSecondJava(args);
    } catch (IOException | InvalidPathException e) {
      // Only the speed is lost.
      return OptionalInt.empty();
    }
  }

  private static OptionalInt inSecondJava(String... args) throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Path jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath();
    // An archive builds on Java's own, which a runtime that is not "sharing" lacks.
    if (!System.getProperty("os.name", "").equals("Linux")
        || !System.getProperty("java.vm.info", "").contains("sharing")
        || !Files.isExecutable(java)
        || !Files.isRegularFile(jar)) {
      return OptionalInt.empty();
    }
    List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
    if (!canPassOn(given)) {
      return OptionalInt.empty();
    }
    ClassArchive archive = new ClassArchive(Settings.defaultFolder().resolve("start"), jar);
    List<String> command = new ArrayList<>(List.of(java.toString(), archive.option()));
    command.add("-Xlog:cds*=off");
    command.addAll(windowOptions());
    command.addAll(given);
    command.addAll(List.of("-D" + PROOF + "=" + archive.proof(), "-jar", jar.toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder =
        new ProcessBuilder(command).inheritIO().redirectInput(ProcessBuilder.Redirect.PIPE);
    // What these hold is among the given options.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Process child = builder.start();
    Runtime.getRuntime().addShutdownHook(new Ending(child, archive));
    return OptionalInt.of(await(child));
  }

  /** Whoever attaches a tool or tunes Java means the process that they started. */
  static boolean canPassOn(List<String> options) {
    for (String option : options) {
      if (!(option.startsWith("-D") || option.startsWith("-Xmx"))
          || option.startsWith("-Dcom.sun.management")
          // Java 17 would pass file names on in this encoding, and not in the system's.
          || option.startsWith("-Dfile.encoding")) {
        return false;
      }
    }
    return true;
  }

  /** They spare the compilers work on code that runs only in a start; see docs/packages.md. */
  private static List<String> windowOptions() throws IOException {
    try (InputStream in = requireNonNull(Relaunch.class.getResourceAsStream("/window.options"))) {
      return List.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).strip().split("\n"));
    }
  }

  private static int await(Process child) {
    try {
      return child.waitFor();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Cli.INTERNAL_ERROR;
    }
  }

  /** As the first process exits: ends the second, if it still runs, and sees to its archive. */
  private static final class Ending extends Thread {
    private final Process child;
    private final ClassArchive archive;

    Ending(Process child, ClassArchive archive) {
      this.child = child;
      this.archive = archive;
    }

    @Override
    public void run() {
      child.destroy();
      try {
        if (ORDERLY.contains(await(child))) {
          archive.keep();
        } else {
          archive.discard();
        }
      } catch (IOException e) {
        System.err.println("repscope: the next start will be slower: " + e);
      }
    }
  }
}
