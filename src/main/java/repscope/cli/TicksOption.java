package repscope.cli;

import picocli.CommandLine.Option;

/** The mixin for {@code --ticks N}, the length of a run. */
final class TicksOption {
  @Option(
      names = "--ticks",
      paramLabel = "N",
      required = true,
      converter = TickConverter.class,
      description = "The last tick.")
  private int value;

  int value() {
    return value;
  }
}
