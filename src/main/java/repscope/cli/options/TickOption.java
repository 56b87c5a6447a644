package repscope.cli.options;

import picocli.CommandLine.Option;

/** The mixin for {@code --tick T}, the tick that a command describes. */
public final class TickOption {
  @Option(
      names = "--tick",
      paramLabel = "T",
      required = true,
      converter = TickConverter.class,
      description = "The tick; 0 is the scene as loaded.")
  private int value;

  public int value() {
    return value;
  }
}
