package repscope.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import repscope.analysis.why.WhyQuestion;
import repscope.io.file.BadInputException;
import repscope.io.file.TextFile;
import repscope.model.graph.GraphDef;

/**
 * Runs a command line. A command throws {@link BadInputException} or picocli's {@code
 * ParameterException} to exit with status 2.
 */
public final class Cli {
  static final int OK = 0;

  /** A failed expectation, a leak, or an error found by lint. */
  static final int FOUND = 1;

  static final int BAD_INPUT = 2;
  static final int INTERNAL_ERROR = 3;

  /** Every command, in the order of the help. */
  private static final List<Class<?>> COMMANDS =
      List.of(
          RunCommand.class,
          TraceCommand.class,
          PrintCommand.class,
          WhyCommand.class,
          LintCommand.class,
          AuditCommand.class,
          RecordCommand.class,
          ImportCommand.class,
          CompareCommand.class,
          TuneCommand.class,
          ConvertCommand.class,
          ChangesCommand.class,
          BenchCommand.class);

  private Cli() {}

  /** Returns the exit status. Both streams get UTF-8, whatever the locale. */
  public static int run(OutputStream stdout, OutputStream stderr, String... args) {
    return run(
        stdout,
        new PrintWriter(new OutputStreamWriter(stderr, StandardCharsets.UTF_8), true),
        args);
  }

  /** As {@link #run}, on the streams of this process. Long commands show progress on a terminal. */
  public static int runInProcess(String... args) {
    // System.out would hide a full disk or a closed pipe.
    OutputStream stdout = new FileOutputStream(FileDescriptor.out);
    return ProgressLine.isTerminal(2)
        ? runOnTerminal(stdout, System.err, ProgressLine.isTerminal(1), args)
        : run(stdout, System.err, args);
  }

  /**
   * @param showsOutput whether standard output is a terminal, as standard error is
   */
  static int runOnTerminal(
      OutputStream stdout, OutputStream stderr, boolean showsOutput, String... args) {
    return run(
        stdout,
        new ProgressLine.Terminal(
            new OutputStreamWriter(stderr, StandardCharsets.UTF_8), showsOutput),
        args);
  }

  private static int run(OutputStream stdout, PrintWriter err, String... args) {
    ErrorTrackingStream tracked = new ErrorTrackingStream(stdout);
    PrintWriter out =
        new PrintWriter(
            new BufferedWriter(new OutputStreamWriter(tracked, StandardCharsets.UTF_8)));
    int status;
    try {
      // Skipping picocli when there is nothing to parse saves about 0.3 s at start-up.
      if (RootCommand.needsNoParsing(args)) {
        Path file = args.length == 0 ? null : Path.of(args[0]);
        status = RootCommand.openWindow(file, () -> commandLine(out, err));
      } else {
        status = commandLine(out, err).execute(args);
      }
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      status = report(e, err);
    }
    out.flush();
    IOException failure = tracked.failure();
    if (failure != null) {
      err.println("repscope: cannot write the output: " + TextFile.reason(failure));
      status = BAD_INPUT;
    }
    err.flush();
    return status;
  }

  private static CommandLine commandLine(PrintWriter out, PrintWriter err) {
    CommandLine line = new CommandLine(new RootCommand());
    COMMANDS.forEach(line::addSubcommand);
    return line.addSubcommand(new CommandLine.HelpCommand())
        .registerConverter(GraphDef.class, GraphOption::preset)
        .registerConverter(Path.class, Cli::path)
        .registerConverter(WhyQuestion.Want.class, WhyCommand::want)
        .setExpandAtFiles(false)
        .setOut(out)
        .setErr(err)
        .setParameterExceptionHandler((e, args) -> usageError(e, args, err))
        .setExecutionExceptionHandler(
            (e, command, parsed) -> {
              out.flush();
              return report(e, err);
            });
  }

  private static Path path(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      String hint =
          name.chars().allMatch(c -> c < 128) ? "" : "; try a UTF-8 locale, as in LC_ALL=C.UTF-8";
      throw new CommandLine.TypeConversionException(
          "\"" + name + "\" cannot be a file's name here" + hint);
    }
  }

  private static int usageError(ParameterException e, String[] args, PrintWriter err) {
    CommandLine command = e.getCommandLine();
    String name = command.getCommandSpec().qualifiedName();
    // picocli takes a mistyped command as the window's FILE, and would report the next argument.
    boolean atRoot = command.getParent() == null && args.length > 0;
    String mistyped = atRoot ? RootCommand.mistyped(command, args[0]) : null;
    err.println(name + ": " + (mistyped != null ? mistyped : e.getMessage()));
    if (mistyped == null
        && e instanceof UnmatchedArgumentException unmatched
        && unmatched.isUnknownOption()) {
      unmatched.printSuggestions(err);
    }
    err.println("Try \"" + name + " --help\".");
    return BAD_INPUT;
  }

  private static int report(Throwable failure, PrintWriter err) {
    boolean wrapped = failure instanceof CommandLine.ExecutionException;
    Throwable cause = wrapped ? Objects.requireNonNullElse(failure.getCause(), failure) : failure;
    if (cause instanceof BadInputException) {
      err.println(cause.getMessage());
      return BAD_INPUT;
    }
    if (cause instanceof OutOfMemoryError) {
      long heap = Runtime.getRuntime().maxMemory() >> 20;
      String advice = "use a smaller scene, or give Java more, as in java -Xmx4g -jar repscope.jar";
      err.println("repscope: out of memory, with a heap of " + heap + " MB; " + advice);
      return BAD_INPUT;
    }
    // JavaFX wraps a failure to start in an exception that says nothing about it.
    Throwable root = ExceptionUtils.getRootCause(cause);
    StackTraceElement[] stack = root.getStackTrace();
    String place = stack.length > 0 ? " in " + stack[0] : "";
    err.println("repscope: internal error, please report it with the input: " + root + place);
    return INTERNAL_ERROR;
  }
}
