package repscope.ui.controls;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import repscope.util.FullWidth;
import repscope.util.Names;

/** Reads numbers as people type them into a form. */
public final class FormNumbers {
  private static final int MOST_TICKS = 1_000_000;
  private static final int MOST_VALUES = 40;
  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}(,\\d{3})+(\\.\\d+)?");
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

  /** The form cannot be run. The message is for the user. */
  public static final class Refused extends Exception {
    private static final long serialVersionUID = 1;

    public Refused(String message) {
      super(message);
    }
  }

  private FormNumbers() {}

  /** The length of a run. */
  public static int ticks(String text) throws Refused {
    double count = number("Ticks", text);
    if (count < 1 || count > MOST_TICKS || count != Math.rint(count)) {
      throw new Refused("Ticks must be a whole number from 1 to " + Names.figure(MOST_TICKS) + ".");
    }
    return (int) count;
  }

  /**
   * A list of numbers, in order and each once. {@code flaw} says why one is not allowed, or gives
   * null.
   */
  public static List<Double> values(
      String field, String text, DoubleFunction<@Nullable String> flaw) throws Refused {
    Set<Double> values = new TreeSet<>();
    // If spaces separate the values, as in "2,500, 5,000", a comma inside a value is a thousands
    // separator.
    String[] words = FullWidth.narrow(text).strip().split(",?\\s+", -1);
    for (String word : words) {
      boolean grouped = words.length > 1 && GROUPED.matcher(word).matches();
      for (String part : grouped ? new String[] {word} : word.split(",", -1)) {
        if (!part.isEmpty()) {
          double value = number(field, part);
          if (flaw.apply(value) != null) {
            throw new Refused(field + " has " + part + ", but " + flaw.apply(value) + ".");
          }
          values.add(value);
        }
      }
    }
    if (values.isEmpty() || values.size() > MOST_VALUES) {
      throw new Refused("Give from 1 to " + MOST_VALUES + " values, with commas between them.");
    }
    return List.copyOf(values);
  }

  public static double number(String field, String typed) throws Refused {
    String text = FullWidth.narrow(typed).strip();
    if (!NUMBER.matcher(text).matches() && !GROUPED.matcher(text).matches()) {
      throw new Refused(
          field
              + (text.isEmpty()
                  ? " needs a number."
                  : " has \"" + text + "\", which is not a number."));
    }
    return Double.parseDouble(text.replace(",", ""));
  }
}
