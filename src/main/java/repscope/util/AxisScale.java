package repscope.util;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** An axis of a plot, from 0 to {@code top} in round steps. */
public record AxisScale(double step, int steps) {
  private static final int MOST_STEPS = 6;

  /** The axis with the smallest step whose top is above the value. */
  public static AxisScale above(double largest) {
    double step = largest <= 0 ? 1 : RoundNumbers.above(largest / MOST_STEPS);
    return new AxisScale(step, (int) Math.floor(largest / step) + 1);
  }

  public double top() {
    return step * steps;
  }

  /** The text of the mark that is this many steps from 0. */
  public String label(int mark) {
    return new DecimalFormat("#,##0.######", DecimalFormatSymbols.getInstance(Locale.ROOT))
        .format(mark * step);
  }
}
