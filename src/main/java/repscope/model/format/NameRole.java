package repscope.model.format;

import java.util.EnumSet;
import java.util.Set;

/** What a name in a scene refers to or declares. The reader and the editor check it by this. */
public enum NameRole {
  ACTOR,
  CLIENT,
  /** A client or an actor. */
  OWNER,
  CLASS,
  ABILITY,
  SUBOBJECT,
  NODE,
  /** A node of any graph that the scene uses, at its start or after a {@code setGraph}. */
  ANY_NODE,
  PROPERTY,
  /** A property that is added if it does not exist. */
  CHANGED_PROPERTY,
  TAG,
  TEAM,
  LEVEL,
  NET_GROUP,
  SLOT,
  /** A key on the keyboard. A digit needs no quotes. */
  KEY,
  /** An RPC that is called. */
  RPC,
  /** An RPC that a client must have received. */
  RECEIVED_RPC,
  /** An RPC that a client must not have received. */
  ABSENT_RPC,
  /** A name that nothing refers to. */
  PLAIN,
  NEW_ACTOR,
  /** An actor that a command spawns. */
  SPAWNED_ACTOR,
  /** An actor that an ability spawns. */
  ABILITY_ACTOR,
  NEW_CLIENT,
  /** A client that a command adds. */
  ADDED_CLIENT,
  NEW_CLASS,
  NEW_ABILITY,
  NEW_SUBOBJECT,
  NEW_NODE,
  NEW_PROPERTY,
  /** A zone. Several may share a name, and only expressions refer to it. */
  NEW_ZONE,
  NEW_CLIENT_CROWD,
  NEW_ACTOR_CROWD;

  private static final Set<NameRole> DECLARING =
      EnumSet.of(
          NEW_ACTOR,
          SPAWNED_ACTOR,
          ABILITY_ACTOR,
          NEW_CLIENT,
          ADDED_CLIENT,
          NEW_CLASS,
          NEW_ABILITY,
          NEW_SUBOBJECT,
          NEW_NODE,
          NEW_PROPERTY,
          NEW_ZONE,
          NEW_CLIENT_CROWD,
          NEW_ACTOR_CROWD);

  public boolean declares() {
    return DECLARING.contains(this);
  }

  /**
   * Whether the name becomes part of paths such as {@code Bag/Potion}, and so may hold no slash.
   */
  public boolean isPathPart() {
    return this == CHANGED_PROPERTY
        || (declares() && this != NEW_CLASS && this != NEW_NODE && this != NEW_ZONE);
  }
}
