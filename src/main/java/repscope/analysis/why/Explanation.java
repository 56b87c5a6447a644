package repscope.analysis.why;

import repscope.frame.decision.Cause;

/** A sentence, with its cause and the tick since which that has held. */
record Explanation(Cause cause, int since, String sentence) {
  static Explanation of(Cause cause, int since, String format, Object... parts) {
    return new Explanation(cause, since, format.formatted(parts));
  }
}
