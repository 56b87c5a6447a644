package repscope.frame.decision;

import repscope.util.EnumCodes;

/** The stage that decided what happened to an actor for one client in one tick. */
public enum Reason {
  NOT_CONNECTED(10, Cause.NOT_CONNECTED),
  NOT_SPAWNED(20, Cause.NOT_SPAWNED),
  DESTROYED(30, Cause.DESTROYED),
  TORN_OFF(45, Cause.TORN_OFF),
  INITIALLY_DORMANT(45, Cause.INITIALLY_DORMANT),
  NOT_ROUTED(40, Cause.NOT_ROUTED),
  AWAITING_OWNER(50, Cause.AWAITING_OWNER),
  OTHER_OWNER(60, Cause.OTHER_OWNER),
  OTHER_TEAM(70, Cause.OTHER_TEAM),
  HIDDEN_BY_TAG(80, Cause.HIDDEN_BY_TAG),
  /** A node type's own rule withholds it. */
  HIDDEN_BY_RULE(80, Cause.HIDDEN_BY_RULE),
  EXCLUDED(80, Cause.EXCLUDED),
  OUT_OF_SCOPE(90, Cause.OUT_OF_SCOPE),
  OTHER_CELL(90, Cause.OTHER_CELL),
  NOT_NEAREST(95, Cause.NOT_NEAREST),
  NOT_ITS_TURN(100, Cause.WAITING),
  LEVEL_NOT_LOADED(110, Cause.LEVEL_NOT_LOADED),
  PARENT_NOT_SENT(120, Cause.PARENT_NOT_SENT),
  DORMANT(130, Cause.DORMANT),
  NOT_DUE(140, Cause.WAITING),
  /** Iris has nothing to send, as the connection was sent the present state. */
  UP_TO_DATE(140, Cause.DELIVERED),
  NOT_POLLED(140, Cause.NOT_POLLED),
  WAITING_FOR_PRIORITY(155, Cause.WAITING_FOR_PRIORITY),
  /** A grid with frequency by distance skips an actor that has no cull distance. */
  NO_CULL_DISTANCE(145, Cause.NO_CULL_DISTANCE),
  DISTANCE_CULLED(150, Cause.DISTANCE_CULLED),
  STARVED(160, Cause.STARVED),
  CLOSING(170, Cause.CLOSING),
  SENT(180, Cause.DELIVERED),
  /** The log does not tell. A simulation never gives this. */
  NOT_IN_LOG(0, Cause.NOT_IN_LOG);

  private static final Reason[] ALL = values();

  private final int progress;
  private final Cause cause;

  Reason(int progress, Cause cause) {
    this.progress = progress;
    this.cause = cause;
  }

  /** How far the actor got on its way to the client; a greater number is farther. */
  public int progress() {
    return progress;
  }

  /** The lasting cause, if this reason holds for many ticks. */
  public Cause cause() {
    return cause;
  }

  /** Whichever of the two got farther. */
  public Reason farthest(Reason other) {
    return progress >= other.progress ? this : other;
  }

  /** Whether the actor passed the filter. */
  public boolean wasCandidate() {
    return this == STARVED || this == CLOSING || this == SENT;
  }

  /** Whether the actor only waits for its turn or its period. */
  public boolean isWaiting() {
    return cause == Cause.WAITING || this == NOT_POLLED || this == WAITING_FOR_PRIORITY;
  }

  /** Whether a filter or a group keeps the actor out of the connection's scope. */
  public boolean isOutOfScope() {
    return this == OUT_OF_SCOPE || this == EXCLUDED;
  }

  public static Reason fromByte(byte packed) {
    return ALL[packed];
  }

  /** For tables that are rewritten in every tick. It is never saved. */
  @SuppressWarnings("EnumOrdinal")
  public byte toByte() {
    return (byte) ordinal();
  }

  /** The name in JSON output, such as {@code hiddenByTag}. */
  public String code() {
    return EnumCodes.of(this);
  }
}
