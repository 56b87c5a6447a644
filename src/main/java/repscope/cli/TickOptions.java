package repscope.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import repscope.model.format.FormatLimits;

/** Reads the options that are a tick, or a number of ticks. */
final class TickOptions implements ITypeConverter<Integer> {
  @Override
  public Integer convert(String text) {
    return parse(text, FormatLimits.TICKS);
  }

  static int parse(String text, int most) {
    if (!text.matches("\\d{1,10}") || Long.parseLong(text) > most) {
      throw new TypeConversionException("\"" + text + "\" is not a whole number from 0 to " + most);
    }
    return Integer.parseInt(text);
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
