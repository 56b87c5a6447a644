package repscope.replication.rule;

import org.jspecify.annotations.Nullable;

/**
 * What a rule gives for one actor and one connection.
 *
 * @param period its period in ticks, or 0 if the rule sets none
 * @param failure why an expression gave no result, if so; the actor then does not pass
 */
public record Verdict(boolean passes, int period, @Nullable String failure) {
  static final Verdict PASSES = new Verdict(true, 0, null);
  static final Verdict WITHHELD = new Verdict(false, 0, null);

  /** The verdict for two viewers. Either is enough, and the shorter period wins. */
  Verdict or(Verdict other) {
    if (passes) {
      return other.passes && other.period < period ? other : this;
    }
    return other.passes || failure == null ? other : this;
  }
}
