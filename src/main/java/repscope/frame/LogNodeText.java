package repscope.frame;

import java.util.List;
import java.util.stream.Collectors;

/** Prints node descriptions in the manner of Unreal's {@code LogNode}. */
public final class LogNodeText {
  private LogNodeText() {}

  /** The text of these nodes and connections, each line ended by a newline. */
  public static String of(List<NodeDescription> roots) {
    StringBuilder text = new StringBuilder();
    roots.forEach(root -> print(root, "", text));
    return text.toString();
  }

  /** The line that names a node. */
  public static String heading(NodeDescription node) {
    return switch (node.kind()) {
      case NODE, CELL, PART -> node.name();
      case CHILD -> "Child: " + node.name();
      case CONNECTION -> "Connection: " + node.name();
    };
  }

  /** A name as one word. If it contains a space it is quoted, and its own quotes are doubled. */
  private static String word(String name) {
    boolean plain = !name.startsWith("\"") && name.chars().noneMatch(Character::isSpaceChar);
    return plain ? name : '"' + name.replace("\"", "\"\"") + '"';
  }

  private static void print(NodeDescription node, String indent, StringBuilder text) {
    text.append(indent).append(heading(node)).append('\n');
    String inner = indent + "  ";
    NodeDescription.Listing tracking = node.tracking();
    if (tracking != null) {
      text.append(inner).append("Tracking ").append(tracking.count()).append(" dynamic actors:\n");
      if (!tracking.actors().isEmpty()) {
        text.append(inner)
            .append(
                tracking.actors().stream().map(LogNodeText::word).collect(Collectors.joining(" ")))
            .append('\n');
      }
    }
    for (NodeDescription.Listing list : node.lists()) {
      text.append(inner).append(list.name()).append(" [").append(list.count()).append(" Actors]");
      list.actors().forEach(actor -> text.append(' ').append(word(actor)));
      text.append('\n');
    }
    node.notes().forEach(note -> text.append(inner).append(note).append('\n'));
    node.children().forEach(child -> print(child, inner, text));
  }
}
