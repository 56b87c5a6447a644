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
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import repscope.ui.shell.WindowSettings;

/**
 * Runs the jar in a second Java, with a {@link ClassArchive} and the window's compiler options,
 * which a jar cannot ask for by itself. The two processes end together.
 */
public final class Relaunch {
  /** False keeps the window in this process. */
  private static final String SWITCH = "repscope.relaunch";

  /** Set only in the second process, to {@link ClassArchive#report}. */
  private static final String REPORT = "repscope.report";

  private Relaunch() {}

  /** Runs the program, here or in a second Java, and returns its exit status. */
  public static int run(String[] args, IntSupplier program) {
    String report = System.getProperty(REPORT);
    if (report != null) {
      return SecondProcess.run(Path.of(report), program);
    }
    if ("false".equals(System.getProperty(SWITCH))
        || !WindowOpener.isAllThatIsAsked(args)
        || WindowOpener.lacksDisplay()) {
      return program.getAsInt();
    }
    OptionalInt status;
    try {
      status = inSecondJava(args);
    } catch (IOException | InvalidPathException e) {
      // Only the speed is lost.
      status = OptionalInt.empty();
    }
    return status.orElseGet(program);
  }

  private static OptionalInt inSecondJava(String... args) throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Path jar = Path.of(System.getProperty("java.class.path")).toRealPath();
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
    ClassArchive archive = new ClassArchive(WindowSettings.defaultFolder().resolve("start"), jar);
    List<String> command = new ArrayList<>(List.of(java.toString(), archive.option()));
    command.add("-Xlog:cds*=off");
    command.addAll(windowOptions());
    command.addAll(given);
    command.addAll(List.of("-D" + REPORT + "=" + archive.report(), "-jar", jar.toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder =
        new ProcessBuilder(command).inheritIO().redirectInput(ProcessBuilder.Redirect.PIPE);
    // What these hold is among the given options.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Ending ending = new Ending(builder.start(), archive);
    Runtime.getRuntime().addShutdownHook(new Thread(ending));
    return OptionalInt.of(ending.await());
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

  /** Waits for the second process. Run as the first exits, it ends the second too. */
  private static final class Ending implements Runnable {
    private final Process child;
    private final ClassArchive archive;
    private @Nullable Integer status;

    Ending(Process child, ClassArchive archive) {
      this.child = child;
      this.archive = archive;
    }

    @Override
    public void run() {
      child.destroy();
      await();
    }

    synchronized int await() {
      if (status == null) {
        int exit = child.onExit().join().exitValue();
        SecondProcess.Report report = SecondProcess.Report.read(archive.report());
        status = report == null ? exit : report.statusOr(exit);
        try {
          archive.settle(report, exit);
        } catch (IOException e) {
          System.err.println("repscope: the next start will be slower: " + e.getMessage());
        }
      }
      return status;
    }
  }
}
