package repscope.ui.panels.tree;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.TreeItem;

/** Reads a {@link NodeTree} as a user would, by opening its branches. */
public final class TreePaths {
  private TreePaths() {}

  /** Opens the path, and returns the names in that branch, except those that were just removed. */
  public static List<String> open(NodeTree tree, String... path) {
    TreeItem<LiveTreeItem.Line> at = tree.getRoot();
    for (String name : path) {
      at = present(at).filter(item -> item.getValue().name().equals(name)).findFirst().orElse(null);
      if (at == null) {
        return List.of();
      }
      at.setExpanded(true);
    }
    return present(at).map(item -> item.getValue().name()).toList();
  }

  private static Stream<TreeItem<LiveTreeItem.Line>> present(TreeItem<LiveTreeItem.Line> parent) {
    return parent.getChildren().stream()
        .filter(item -> item.getValue().change() != LiveTreeItem.Change.LEFT);
  }

  /** The note of the row at the path. */
  public static String note(NodeTree tree, String... path) {
    return item(tree, path).getValue().note();
  }

  public static void close(NodeTree tree, String... path) {
    item(tree, path).setExpanded(false);
  }

  public static List<String> openConnections(NodeTree tree) {
    return present(tree.getRoot())
        .filter(item -> item.isExpanded() && item.getValue().kind().isConnection())
        .map(item -> item.getValue().name())
        .toList();
  }

  private static TreeItem<LiveTreeItem.Line> item(NodeTree tree, String... path) {
    TreeItem<LiveTreeItem.Line> at = tree.getRoot();
    for (String name : path) {
      at =
          present(at).filter(item -> item.getValue().name().equals(name)).findFirst().orElseThrow();
    }
    return at;
  }
}
