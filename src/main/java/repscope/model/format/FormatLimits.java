package repscope.model.format;

import org.jspecify.annotations.Nullable;

/** The most that a scene may hold. Each is well above real use. */
public final class FormatLimits {
  /** The newest version of the scene format. */
  public static final int VERSION = 2;

  /** The version of a scene file that states none. */
  public static final int FIRST_VERSION = 1;

  /** The viewers of one client, in addition to its first. */
  public static final int SPLIT_SCREEN_VIEWERS = 15;

  public static final int FILE_BYTES = 128 << 20;

  /** Objects and lists inside one another. */
  public static final int NESTING = 64;

  /** JSON values of any kind in one file. */
  public static final int VALUES = 10_000_000;

  public static final int ACTORS = 2_000_000;
  public static final int CLIENTS = 10_000;

  /** The limit for classes, for abilities, and for the routes of one graph. */
  public static final int DEFINITIONS = 20_000;

  public static final int CLASS_DEPTH = 100;
  public static final int NODES = 1_000;

  /** The most walls, and the most zones. */
  public static final int WALLS = 10_000;

  /** The characters of an expression. */
  public static final int EXPRESSION_LENGTH = 2_000;

  /** The steps that all loops of an expression may take in one evaluation. */
  public static final int EXPRESSION_STEPS = 1_000;

  /** The limit for steps, and for expectations. */
  public static final int STEPS = 1_000_000;

  /** Entries of any other list or table, such as an actor's tags or properties. */
  public static final int ENTRIES = 10_000;

  public static final int TICKS = 10_000_000;
  public static final int TICK_RATE = 1_000;
  public static final int NAME_LENGTH = 100;

  /** Characters of a description or of a property's value. */
  public static final int TEXT_LENGTH = 1_000_000;

  private FormatLimits() {}

  /** Says that a file, such as a "scene", is in a newer format than this release reads. */
  public static String tooNew(String what, Object version, int newestRead) {
    return "the %s is in format version %s, and this RepScope reads versions up to %s; open it with a newer RepScope"
        .formatted(what, version, newestRead);
  }

  /** Says why the text cannot be a name, or returns null if it can. */
  public static @Nullable String nameFlaw(String name) {
    if (name.isBlank()) {
      return "it is empty";
    }
    if (name.codePointCount(0, name.length()) > NAME_LENGTH) {
      return "it is longer than " + NAME_LENGTH + " characters";
    }
    for (int i = 0; i < name.length(); i++) {
      if (Character.isISOControl(name.charAt(i))) {
        return "it holds a tab, a line break or another control character";
      }
    }
    if (Character.isSpaceChar(name.charAt(0))
        || Character.isSpaceChar(name.charAt(name.length() - 1))) {
      return "it begins or ends with a space";
    }
    return null;
  }

  /** As {@link #nameFlaw}, for an actor, subobject or property, whose names make up paths. */
  public static @Nullable String pathNameFlaw(String name) {
    return name.indexOf('/') >= 0
        ? "it holds a /, which separates names in a path such as Bag/Potion/Charges"
        : nameFlaw(name);
  }
}
