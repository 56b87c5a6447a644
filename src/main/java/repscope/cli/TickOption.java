package repscope.cli;

import picocli.CommandLine.Option;

/** The mixin for {@code --tick T}, the tick that a command describes. */
final class TickOption {
  @Option(
      names = "--tick",
      paramLabel = "T",
      required = true,
      converter = TickConverter.class,
      description = "The tick; 0 is the scene as loaded.")
  private int value;

  int value() {
    return value;
  }
}
