package repscope.frame;

/** Which actors a graph can hide from a client on purpose. It tells the audit how much to check. */
public enum HidingScope {
  NONE,
  /** Only actors with a tag or an owner, and only tags, owners and teams change the result. */
  BY_TAG_OR_OWNER,
  /** Any actor, and the result may change in any tick. */
  ANY;

  /** The scope that covers both. */
  public HidingScope widest(HidingScope other) {
    return this == NONE || other == ANY ? other : this;
  }
}
