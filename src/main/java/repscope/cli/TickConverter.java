package repscope.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import repscope.model.format.FormatLimits;

/** Converts an option that is a tick, or a number of ticks. */
final class TickConverter implements ITypeConverter<Integer> {
  @Override
  public Integer convert(String text) {
    if (!text.matches("\\d{1,9}") || Integer.parseInt(text) > FormatLimits.TICKS) {
      throw new TypeConversionException(
          "\"" + text + "\" is not a whole number from 0 to " + FormatLimits.TICKS);
    }
    return Integer.valueOf(text);
  }
}
