package repscope.frame.decision;

/** What a client has of an actor. Only the server can tell a stale copy from a live one. */
public enum Presence {
  LACKS,
  HAS,
  STALE,
  DORMANT
}
