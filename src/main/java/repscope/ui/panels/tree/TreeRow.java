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
 */
record TreeRow(
    Kind kind,
    String name,
    String count,
    boolean open,
    Supplier<Stream<String>> actors,
    @Nullable Supplier<List<TreeRow>> children) {
  enum Kind {
    NODE,
    CONNECTION,
    PART,
    LIST,
    CLASS,
    ACTOR,
    NOTE
  }

  /** A row that starts closed and holds other rows. */
  static TreeRow group(
      String name, int count, Supplier<Stream<String>> actors, Supplier<List<TreeRow>> children) {
    return new TreeRow(Kind.CLASS, name, Names.figure(count), false, actors, children);
  }

  /** What stays the same about a row from tick to tick. */
  String key() {
    return kind + name;
  }
}
