package repscope.world;

/** Which connections a property is sent to. */
public enum Condition {
  NONE,
  OWNER_ONLY,
  SKIP_OWNER,
  INITIAL_ONLY
}
