package repscope.frame;

import repscope.util.EnumCodes;

/** The stage that decided an actor's fate for one client in one tick. A later one got farther. */
public enum Reason {
  NOT_CONNECTED,
  NOT_SPAWNED,
  DESTROYED,
  NOT_ROUTED,
  AWAITING_OWNER,
  OTHER_OWNER,
  OTHER_TEAM,
  HIDDEN_BY_TAG,
  OTHER_CELL,
  NOT_ITS_TURN,
  LEVEL_NOT_LOADED,
  PARENT_NOT_SENT,
  DORMANT,
  NOT_DUE,
  DISTANCE_CULLED,
  STARVED,
  CLOSING,
  SENT;

  private static final Reason[] ALL = values();

  public static Reason fromByte(byte packed) {
    return ALL[packed];
  }

  /** For tables that are rewritten every tick. It is never saved. */
  @SuppressWarnings("EnumOrdinal")
  public byte toByte() {
    return (byte) ordinal();
  }

  /** The name in JSON output, such as {@code hiddenByTag}. */
  public String code() {
    return EnumCodes.of(this);
  }
}
