package repscope.model.value;

/** Which connections a property is sent to. */
public enum ReplicationCondition {
  NONE,
  OWNER_ONLY,
  SKIP_OWNER,
  INITIAL_ONLY;

  /** Whether a connection that owns the actor, or one that does not, may be sent the property. */
  public boolean allows(boolean owner) {
    return this != (owner ? SKIP_OWNER : OWNER_ONLY);
  }
}
