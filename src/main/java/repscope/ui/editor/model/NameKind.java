package repscope.ui.editor.model;

import org.jspecify.annotations.Nullable;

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
  TEAM,
  TAG,
  LEVEL;

  /** Whether a name of this kind exists just by being used. */
  public boolean isUndeclared() {
    return this == TAG || this == TEAM || this == LEVEL;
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
