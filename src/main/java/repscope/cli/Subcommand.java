package repscope.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import repscope.io.scene.SpellingHints;
import repscope.util.EnumCodes;

/** The base class of commands. {@link #call} returns the exit status. */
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
  final void printLine(String line) {
    out().append(line).append('\n');
  }

  final void formatLine(String format, Object... values) {
    printLine(String.format(Locale.ROOT, format, values));
  }

  /** As in {@code 1 error} and {@code 2 errors}. */
  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  final ParameterException usage(String cause) {
    return new ParameterException(commandLine(), cause);
  }

  /** A usage error about an unknown name, which suggests the nearest valid one. */
  final ParameterException unknown(String cause, String name, List<String> valid) {
    return usage(cause + SpellingHints.on(name, valid));
  }

  /** The constant that an option's word names. */
  final <E extends Enum<E>> E choose(String option, String word, E[] choices) {
    for (E choice : choices) {
      if (EnumCodes.of(choice).equalsIgnoreCase(word)) {
        return choice;
      }
    }
    String codes = Stream.of(choices).map(EnumCodes::of).collect(Collectors.joining(", "));
    throw usage(option + ": unknown word \"" + word + "\"; choose from " + codes);
  }
}
