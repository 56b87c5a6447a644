package repscope.ui.editor.names;

import org.jspecify.annotations.Nullable;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;

/**
 * A kind of name. Some declarations make several names, as the crowd Bot makes Bot1 and Bot1Pawn.
 */
public enum NameKind {
  NODE,
  CLASS,
  ABILITY,
  CLIENT,
  ACTOR,
  OWNER,
  SPAWN,
  CLIENT_CROWD,
  ACTOR_CROWD,
  PROPERTY,
  SUBOBJECT,
  ZONE,
  TEAM,
  TAG,
  LEVEL,
  NET_GROUP;

  /** The kind of name that a field holds, or null if the editor does not track it. */
  public static @Nullable NameKind of(FieldType<?> type) {
    return type.kind() == FieldType.Kind.NAME ? of(type.role()) : null;
  }

  public static @Nullable NameKind of(NameRole role) {
    return switch (role) {
      case NODE, ANY_NODE, NEW_NODE -> NODE;
      case CLASS, NEW_CLASS -> CLASS;
      case ABILITY, NEW_ABILITY -> ABILITY;
      case CLIENT, NEW_CLIENT, ADDED_CLIENT -> CLIENT;
      case ACTOR, NEW_ACTOR -> ACTOR;
      case OWNER -> OWNER;
      case SPAWNED_ACTOR, ABILITY_ACTOR -> SPAWN;
      case NEW_CLIENT_CROWD -> CLIENT_CROWD;
      case NEW_ACTOR_CROWD -> ACTOR_CROWD;
      case PROPERTY, CHANGED_PROPERTY, NEW_PROPERTY -> PROPERTY;
      case SUBOBJECT, NEW_SUBOBJECT -> SUBOBJECT;
      case NEW_ZONE -> ZONE;
      case TEAM -> TEAM;
      case TAG -> TAG;
      case LEVEL -> LEVEL;
      case NET_GROUP -> NET_GROUP;
      case SLOT, KEY, RPC, RECEIVED_RPC, ABSENT_RPC, PLAIN -> null;
    };
  }

  /** Whether a name of this kind exists just by being used. */
  public boolean isUndeclared() {
    return this == TAG || this == TEAM || this == LEVEL || this == NET_GROUP;
  }

  /**
   * What may follow a name of this kind where the other kind is used, as a pattern; null if it
   * cannot stand there.
   */
  @Nullable String endings(NameKind use) {
    boolean actor = use == ACTOR || use == OWNER;
    return switch (this) {
      case CLIENT -> use == CLIENT || use == OWNER ? "" : null;
      case ACTOR -> actor ? "" : null;
      case SPAWN -> actor ? "(_\\d+)?" : null;
      case ACTOR_CROWD -> actor ? "\\d+" : null;
      case CLIENT_CROWD ->
          switch (use) {
            case CLIENT -> "\\d+";
            case ACTOR -> "\\d+pawn";
            case OWNER -> "\\d+(pawn)?";
            case TEAM -> "team\\d+";
            default -> null;
          };
      case ABILITY -> use == ABILITY ? "" : use == SUBOBJECT ? "([_#]\\d+)?" : null;
      default -> use == this ? "" : null;
    };
  }

  /** The kind whose set of names this one shares. */
  NameKind family() {
    return switch (this) {
      case CLIENT, OWNER, SPAWN -> ACTOR;
      case CLIENT_CROWD -> ACTOR_CROWD;
      default -> this;
    };
  }
}
