package repscope.ui.panels.diagram;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * How actors flow through the graph. Edges refer to boxes by their index in their column.
 *
 * @param nodes parents before their children
 * @param routed from classes to nodes: living actors
 * @param gathered from nodes to connections: actors per tick, after any filters above the node
 */
public record ActorFlow(
    List<Box> classes,
    List<Box> nodes,
    List<Box> connections,
    List<Edge> routed,
    List<Edge> gathered,
    List<String> headings) {
  static final ActorFlow EMPTY =
      new ActorFlow(List.of(), List.of(), List.of(), List.of(), List.of(), List.of("", "", ""));

  /** What a box represents. */
  public enum Kind {
    CLASS,
    NODE,
    CONNECTION,
    GROUP,
    DEAD_END
  }

  /** A box, whose depth is the number of nodes around it. */
  public record Box(Kind kind, String title, String detail, int depth) {}

  /** An edge and its count. */
  public record Edge(int from, int to, double count) {
    /** The count as a label. */
    String label() {
      return figure(count);
    }
  }

  /** The count, to one decimal place while it is small. */
  static String figure(double count) {
    return count > 0 && count < 0.05
        ? "<0.1"
        : String.format(Locale.ROOT, count < 100 ? "%.1f" : "%,.0f", count).replace(".0", "");
  }

  /** One line per edge, for a screen reader. */
  List<String> lines() {
    return Stream.concat(
            routed.stream().map(edge -> line(classes, edge, nodes)),
            gathered.stream().map(edge -> line(nodes, edge, connections)))
        .toList();
  }

  private static String line(List<Box> from, Edge edge, List<Box> to) {
    return from.get(edge.from()).title() + " to " + to.get(edge.to()).title() + ": " + edge.label();
  }
}
