package repscope.ui.panels.tree;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/**
 * One line of the tree. Its children are computed only when it is open.
 *
 * @param count the number at its right, or empty
 * @param open whether it starts open
 * @param actors all the actors under it, for the hover
 * @param children null for a leaf
 * @param note a few words that are shown with it, or empty
 * @param help its tooltip, or empty
 */
record TreeRow(
    Kind kind,
    String name,
    String count,
    boolean open,
    Supplier<Stream<String>> actors,
    @Nullable Supplier<List<TreeRow>> children,
    String note,
    String help,
    String title) {

  TreeRow(
      Kind kind,
      String name,
      String count,
      boolean open,
      Supplier<Stream<String>> actors,
      @Nullable Supplier<List<TreeRow>> children,
      String note,
      String help) {
    this(
        kind,
        name,
        count,
        open,
        actors,
        children,
        note,
        help,
        kind == Kind.CONNECTION ? "Connection: " + name : name);
  }

  enum Kind {
    NODE,
    /** A connection in a log, with its own nodes. */
    CONNECTION,
    /** A connection in a run, with what it gathered. */
    GATHERS,
    /** What one node returned to a connection. */
    RETURN,
    PART,
    LIST,
    CLASS,
    ACTOR,
    /** An actor that a node returns to the connection, but not in this tick. */
    WAITING,
    /** An actor of a shared list that this connection does not get. */
    WITHHELD,
    NOTE;

    boolean isActor() {
      return this == ACTOR || this == WAITING || this == WITHHELD;
    }

    boolean isConnection() {
      return this == CONNECTION || this == GATHERS;
    }
  }

  TreeRow(
      Kind kind,
      String name,
      String count,
      boolean open,
      Supplier<Stream<String>> actors,
      @Nullable Supplier<List<TreeRow>> children) {
    this(kind, name, count, open, actors, children, "", "");
  }

  /** A row that starts closed and holds other rows. */
  static TreeRow group(
      String name, int count, Supplier<Stream<String>> actors, Supplier<List<TreeRow>> children) {
    return new TreeRow(Kind.CLASS, name, Names.figure(count), false, actors, children);
  }

  static TreeRow actor(Kind kind, String name) {
    return new TreeRow(kind, name, "", false, () -> Stream.of(name), null);
  }

  TreeRow explained(String newNote, String newHelp) {
    return new TreeRow(kind, name, count, open, actors, children, newNote, newHelp);
  }

  /** What stays the same about a row from tick to tick. */
  String key() {
    return (kind.isActor() ? Kind.ACTOR : kind) + name;
  }
}
