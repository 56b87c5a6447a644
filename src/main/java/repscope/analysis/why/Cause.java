package repscope.analysis.why;

import repscope.util.EnumCodes;

/**
 * What keeps things as they are over many ticks. A tick's {@link Reason} alternates with buckets
 * and periods, and this does not. Scripts rely on the spelling, which {@link #code} gives.
 */
public enum Cause {
  NOT_CONNECTED,
  NOT_SPAWNED,
  DESTROYED,
  NOT_ROUTED,
  AWAITING_OWNER,
  OTHER_OWNER,
  OTHER_TEAM,
  HIDDEN_BY_TAG,
  OTHER_CELL,
  /** It would be in range, but a grid keeps it at a place that it has left. */
  OLD_PLACE,
  LEVEL_NOT_LOADED,
  PARENT_NOT_SENT,
  DISTANCE_CULLED,
  DORMANT,
  /** Nothing stops it; its turn or its period has yet to come. */
  WAITING,
  /** Its channel times out between its turns. */
  FLICKERING,
  STARVED,
  CLOSING,
  IN_FLIGHT,
  LOST,
  DELIVERED,
  NO_SUCH_PROPERTY,
  OWNER_ONLY,
  SKIP_OWNER,
  INITIAL_ONLY,
  SUBOBJECT_STAYS_ON_SERVER,
  NOT_CALLED,
  NOT_RELEVANT,
  DROPPED;

  /** The name in JSON output, such as {@code oldPlace}. */
  public String code() {
    return EnumCodes.of(this);
  }

  /** Whether it is only a matter of time, as for a packet on its way. */
  public boolean passes() {
    return this == WAITING || this == IN_FLIGHT || this == CLOSING;
  }
}
