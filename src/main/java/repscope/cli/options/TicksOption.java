package repscope.cli.options;

import picocli.CommandLine.Option;

/** The mixin for {@code --ticks N}, the length of a run. */
public final class TicksOption {
  @Option(
      names = "--ticks",
      paramLabel = "N",
      required = true,
      converter = TickConverter.class,
      description = "The last tick.")
  private int value;

  public int value() {
    return value;
  }
}
