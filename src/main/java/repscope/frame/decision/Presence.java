package repscope.frame.decision;

/** What a client has of an actor. Only the server can tell a stale copy from a live one. */
public enum Presence {
  LACKS,
  HAS,
  STALE,
  DORMANT,
  /** The copy that it loaded with the map. Nothing of the actor has arrived yet. */
  FROM_MAP,
  /**
   * A copy of a destroyed actor. The server has not told the client, because its viewers are too
   * far away.
   */
  GHOST,
  /** A copy that the server has given up. It stays, and never changes. */
  TORN_OFF,
  /** The log does not tell. A simulation never gives this. */
  UNKNOWN;

  /** Whether the client is known to have a copy. */
  public boolean isCopy() {
    return this != LACKS && this != UNKNOWN;
  }
}
