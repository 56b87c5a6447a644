package repscope.frame.decision;

import repscope.util.EnumCodes;

/**
 * The lasting cause of a situation. A tick's {@link Reason} changes with buckets and periods; the
 * cause does not. Scripts rely on the spelling, which {@link #code} gives.
 */
public enum Cause {
  NOT_CONNECTED,
  NOT_SPAWNED,
  DESTROYED,
  /** It was destroyed too far from the viewers for the client to be told. */
  GHOST,
  TORN_OFF,
  INITIALLY_DORMANT,
  NOT_ROUTED,
  AWAITING_OWNER,
  OTHER_OWNER,
  OTHER_TEAM,
  HIDDEN_BY_TAG,
  HIDDEN_BY_RULE,
  NOT_NEAREST,
  EXCLUDED,
  OUT_OF_SCOPE,
  OTHER_CELL,
  /** It would be in range, but a grid keeps it at a location that it has left. */
  OLD_PLACE,
  /** No node records its location, so the graph takes it to be at the origin. */
  PLACE_NEVER_RECORDED,
  /** A grid with frequency by distance skips it. */
  NO_CULL_DISTANCE,
  LEVEL_NOT_LOADED,
  PARENT_NOT_SENT,
  DISTANCE_CULLED,
  DORMANT,
  /** Nothing stops it; it waits for its turn or its period. */
  WAITING,
  /** Its channel times out between its turns. */
  FLICKERING,
  /** A change waits for the actor's next poll. */
  NOT_POLLED,
  /** A change or a call waits for the actor's accumulator to reach 1. */
  WAITING_FOR_PRIORITY,
  STARVED,
  CLOSING,
  IN_FLIGHT,
  LOST,
  DELIVERED,
  NO_SUCH_PROPERTY,
  OWNER_ONLY,
  SKIP_OWNER,
  INITIAL_ONLY,
  NOT_IN_NET_GROUP,
  SUBOBJECT_STAYS_ON_SERVER,
  NOT_CALLED,
  NOT_RELEVANT,
  DROPPED,
  /** The log does not tell. */
  NOT_IN_LOG;

  /** The name in JSON output, such as {@code oldPlace}. */
  public String code() {
    return EnumCodes.of(this);
  }

  /** Whether the cause ends by itself, as when a packet is in transit. */
  public boolean passes() {
    return this == WAITING || this == IN_FLIGHT || this == CLOSING || isDelay();
  }

  /** Whether the client gets what it should, but late. */
  public boolean isDelay() {
    return this == NOT_POLLED || this == WAITING_FOR_PRIORITY;
  }
}
