package repscope.ui.session;

/** The ticks from one through another. */
public record TickRange(int from, int to) {
  /** The range between two ticks in either order, at least two ticks long. */
  public static TickRange between(int one, int other) {
    int from = Math.max(0, Math.min(one, other));
    return new TickRange(from, Math.max(from + 1, Math.max(one, other)));
  }
}
