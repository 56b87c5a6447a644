package repscope.replication.iris;

/** What Iris remembers of one actor on one connection. */
final class ScopeEntry {
  static final int NEVER = Integer.MIN_VALUE / 2;

  /** In {@link #sentVersion}: the actor must be sent, even if it has not changed. */
  static final int UNSENT = -1;

  // What let the actor in. A larger number is an inclusion.
  static final int OUT = -1;
  static final int NO_FILTER = 0;
  static final int OWNER = 1;
  static final int SPATIAL = 2;
  static final int DEPENDENT = 3;
  static final int HYSTERESIS = 4;
  static final int TEAR_OFF = 5;
  static final int FIRST_INCLUSION = 6;
  final int actor;
  int via = OUT;

  /** Whether the owner filter, an exclusion or its level keeps it out in this tick. */
  boolean refused;

  boolean wasInScope;

  /** Whether the client may have a copy that must be released when the actor leaves the scope. */
  boolean held;

  /** Whether {@link RestingRanges} knows that it is in range, and will say when that ends. */
  boolean staysInRange;

  int lastInRange = NEVER;
  int lastAllowed = NEVER;
  int includedAt = NEVER;
  int inclusion;
  float accumulator;

  /** What was added to the accumulator in the latest tick. */
  float priority;

  /** The tick in which the count limiter last picked it. */
  int pickedAt;

  int sentVersion = UNSENT;

  /**
   * The byte of the {@link Reason} in this tick, while it is in scope. {@code SENT} stands for any
   * candidate.
   */
  byte result;

  ScopeEntry(int actor) {
    this.actor = actor;
  }

  boolean isInScope() {
    return via != OUT;
  }

  /** Whether it is in scope only because it was in range, or allowed, in an earlier tick. */
  boolean isLingering(int tick) {
    return via == HYSTERESIS || (via == SPATIAL && !staysInRange && lastInRange < tick);
  }

  ScopeEntry copy() {
    ScopeEntry copy = new ScopeEntry(actor);
    copy.via = via;
    copy.refused = refused;
    copy.wasInScope = wasInScope;
    copy.held = held;
    copy.lastInRange = lastInRange;
    copy.lastAllowed = lastAllowed;
    copy.accumulator = accumulator;
    copy.priority = priority;
    copy.pickedAt = pickedAt;
    copy.sentVersion = sentVersion;
    copy.result = result;
    return copy;
  }
}
