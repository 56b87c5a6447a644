package repscope.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * What every command needs: its streams, and a way to refuse its options. It returns its exit
 * status.
 */
abstract class Subcommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  final CommandLine commandLine() {
    return requireNonNull(spec).commandLine();
  }

  final PrintWriter out() {
    return commandLine().getOut();
  }

  final PrintWriter err() {
    return commandLine().getErr();
  }

  /** Prints a line that ends in a line feed on every system, so that output can be compared. */
  final void say(String line) {
    out().append(line).append('\n');
  }

  final ParameterException usage(String cause) {
    return new ParameterException(commandLine(), cause);
  }
}
