package repscope.frame.decision;

/** What the fast shared path did with an actor that was returned for it. */
public enum FastPathResult {
  SENT("sent its position"),
  NOT_FAST_SHARED("skipped it, as its class is not fastShared"),
  ALREADY_SENT("skipped it, as it had an ordinary send in this tick"),
  NO_CHANNEL("skipped it, as it has no open channel"),
  NOT_MOVED("skipped it, as it has not moved"),
  FAR_BEHIND("skipped it, as it is far behind the viewer"),
  OVER_BUDGET("did not reach it, as fastPathBytes was used up");

  private static final FastPathResult[] ALL = values();

  private final String clause;

  FastPathResult(String clause) {
    this.clause = clause;
  }

  /** The result as a clause, such as "the fast path sent its position". */
  public String clause() {
    return "the fast path " + clause;
  }

  public static FastPathResult fromByte(byte packed) {
    return ALL[packed];
  }

  /** For tables that are rewritten in every tick. It is never saved. */
  @SuppressWarnings("EnumOrdinal")
  public byte toByte() {
    return (byte) ordinal();
  }
}
