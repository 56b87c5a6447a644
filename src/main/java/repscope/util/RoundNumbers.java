package repscope.util;

/** The steps that scales and axes take: 1, 2, 5, 10, 20 and so on, and likewise below 1. */
public final class RoundNumbers {
  private RoundNumbers() {}

  /** The largest step that is not above the value. */
  public static double below(double value) {
    double power = Math.pow(10, Math.floor(Math.log10(value)));
    return power * (value >= 5 * power ? 5 : value >= 2 * power ? 2 : 1);
  }

  /** The smallest step that is above the value. */
  public static double above(double value) {
    // Three times a step always lies between the next step and the one after it.
    return below(3 * below(value));
  }
}
