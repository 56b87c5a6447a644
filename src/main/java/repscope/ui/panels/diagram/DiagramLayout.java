package repscope.ui.panels.diagram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import repscope.ui.panels.diagram.ActorFlow.Box;
import repscope.ui.panels.diagram.ActorFlow.Edge;

/**
 * The positions of a flow's boxes. Each edge has its own line in its class or connection box, so no
 * two counts overlap.
 */
final class DiagramLayout {
  /** In ems, as are the other sizes. */
  static final double LINE = 1.1;

  static final double ROW = 1.8;
  static final double TOP = 2;

  /**
   * The nodes' horizontal position. It is left of centre, because more edges leave them than enter
   * them.
   */
  static final double MIDDLE = 0.45;

  private static final double GAP = 0.4;

  /** A box and its place. */
  record Placed(Box box, Rectangle2D at) {}

  final List<Placed> classes;
  final List<Placed> nodes = new ArrayList<>();
  final List<Placed> connections;
  final double height;
  private final double em;

  DiagramLayout(ActorFlow flow, double width, double room, double em) {
    this.em = em;
    double side = Math.min(11 * em, width * 0.17);
    double middle = Math.min(19 * em, width * 0.33);
    double[] left = heights(flow.classes(), flow.routed().stream().mapToInt(Edge::from));
    double[] right = heights(flow.connections(), flow.gathered().stream().mapToInt(Edge::to));
    double centre = flow.nodes().size() * (ROW + GAP) * em;
    height = Math.max(room, TOP * em + Math.max(centre, Math.max(total(left), total(right))));
    classes = column(flow.classes(), left, 0.7 * em, side, room);
    connections = column(flow.connections(), right, width - side - 0.7 * em, side, room);
    long tops = flow.nodes().stream().filter(box -> box.depth() == 0).count();
    double spare = spare(centre, (int) tops, room);
    double y = TOP * em - spare / 2;
    for (int i = 0; i < flow.nodes().size(); i++) {
      int depth = flow.nodes().get(i).depth();
      int end = i + 1;
      while (end < flow.nodes().size() && flow.nodes().get(end).depth() > depth) {
        end++;
      }
      y += depth == 0 ? spare : 0;
      double inset = Math.min(middle / 4, depth * 0.6 * em);
      // A parent is drawn as a frame around its children, so their edges cross it.
      double foot = end > i + 1 ? Math.max(0, GAP / 2 - depth * 0.1) : 0;
      double x = width * MIDDLE - middle / 2 + inset;
      double tall = ((end - i) * (ROW + GAP) - GAP + foot) * em;
      nodes.add(new Placed(flow.nodes().get(i), new Rectangle2D(x, y, middle - 2 * inset, tall)));
      y += (ROW + GAP) * em;
    }
  }

  /** The columns that are not empty, from left to right. */
  List<List<Placed>> columns() {
    return Stream.of(classes, nodes, connections).filter(column -> !column.isEmpty()).toList();
  }

  /** The y of one edge's line, in a box with the given number of lines. */
  double port(Rectangle2D box, int index, int count) {
    return box.getMinY() + box.getHeight() / 2 + (index - (count - 1) / 2.0) * LINE * em;
  }

  private double[] heights(List<Box> boxes, IntStream ends) {
    double[] lines = new double[boxes.size()];
    ends.forEach(box -> lines[box]++);
    return Arrays.stream(lines).map(count -> Math.max(ROW, count * LINE) * em).toArray();
  }

  private double total(double[] heights) {
    return Arrays.stream(heights).sum() + heights.length * GAP * em;
  }

  /** The extra height for each box of a column that is shorter than the view. */
  private double spare(double needed, int boxes, double room) {
    return Math.max(0, room - TOP * em - needed) / Math.max(1, boxes);
  }

  private List<Placed> column(
      List<Box> boxes, double[] heights, double x, double width, double room) {
    List<Placed> column = new ArrayList<>();
    double spare = spare(total(heights), heights.length, room);
    double y = TOP * em + spare / 2;
    for (int i = 0; i < heights.length; i++) {
      column.add(new Placed(boxes.get(i), new Rectangle2D(x, y, width, heights[i])));
      y += heights[i] + GAP * em + spare;
    }
    return column;
  }
}
