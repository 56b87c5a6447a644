package repscope.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import repscope.model.format.FormatLimits;

/** Reads the options that are a tick, or a number of ticks. */
final class TickOptions implements ITypeConverter<Integer> {
  @Override
  public Integer convert(String text) {
    if (!text.matches("\\d{1,9}") || Integer.parseInt(text) > FormatLimits.TICKS) {
      throw new TypeConversionException(
          "\"" + text + "\" is not a whole number from 0 to " + FormatLimits.TICKS);
    }
    return Integer.valueOf(text);
  }

  /** The mixin for {@code --tick T}, the tick that a command describes. */
  static final class Tick {
    @Option(
        names = "--tick",
        paramLabel = "T",
        required = true,
        converter = TickOptions.class,
        description = "The tick; 0 is the scene as loaded.")
    int value;
  }

  /** The mixin for {@code --ticks N}, the length of a run. */
  static final class Ticks {
    @Option(
        names = "--ticks",
        paramLabel = "N",
        required = true,
        converter = TickOptions.class,
        description = "The last tick.")
    int value;
  }
}
