package repscope.frame;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node as data. The tree, the {@code LogNode} text and imported logs all use this one shape.
 *
 * @param tracking a grid's dynamic actors
 * @param lists those that are not empty
 * @param notes lines that are neither lists nor nodes
 */
public record NodeDescription(
    String name,
    Kind kind,
    @Nullable Listing tracking,
    List<Listing> lists,
    List<String> notes,
    List<NodeDescription> children) {
  /** What a description stands for, which decides how its name is printed. */
  public enum Kind {
    /** A top-level node, global or of one connection. */
    NODE,
    /** A child node, printed as {@code Child: Name}. */
    CHILD,
    /** A cell of a grid. */
    CELL,
    /** Any other part of a node, such as a cell's Static list. */
    PART,
    /** A connection, printed as {@code Connection: Name}; its children are its nodes. */
    CONNECTION
  }

  /**
   * A named list of actors.
   *
   * @param count may exceed the names in a log that was shortened
   */
  public record Listing(String name, int count, List<String> actors) {}

  /** A description that holds only other descriptions. */
  public static NodeDescription group(String name, Kind kind, List<NodeDescription> children) {
    return new NodeDescription(name, kind, null, List.of(), List.of(), children);
  }

  /** A node that has only lists. */
  public static NodeDescription of(String name, List<Listing> lists) {
    return new NodeDescription(name, Kind.NODE, null, lists, List.of(), List.of());
  }

  /** One listing of the actors, or none if there are no actors. */
  public static List<Listing> listing(String name, List<String> actors) {
    return actors.isEmpty() ? List.of() : List.of(new Listing(name, actors.size(), actors));
  }
}
