package repscope.ui.panels.diagram;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Palette;

/** Draws a flow. Pointing at a box highlights its edges. */
final class DiagramView extends CanvasPane {
  /** The straight end of an edge that carries its count, in ems. A longer count stretches it. */
  private static final double STUB = 3;

  /** A diagram that is too tall shrinks this far before it scrolls. */
  private static final double MIN_SCALE = 0.8;

  private final ScrollBar bar = new ScrollBar();
  private ActorFlow flow = ActorFlow.EMPTY;
  private double scale = 1;
  private DiagramLayout layout = new DiagramLayout(ActorFlow.EMPTY, 0, 0, 1);
  private ActorFlow.@Nullable Box pointed;
  private int cursorColumn;
  private int cursorRow;

  DiagramView(Palette palette) {
    super(palette);
    setFocusTraversable(true);
    bar.setOrientation(Orientation.VERTICAL);
    bar.setAccessibleText("Scroll the diagram");
    bar.setUnitIncrement(30);
    bar.setBlockIncrement(120);
    bar.valueProperty().addListener((p, was, now) -> repaint());
    setOnScroll(
        event ->
            bar.setValue(Math.max(0, Math.min(bar.getMax(), bar.getValue() - event.getDeltaY()))));
    setOnKeyPressed(this::key);
    focusedProperty()
        .addListener(
            (p, was, now) -> {
              if (!now) {
                point(null);
              }
            });
    setOnMouseMoved(event -> point(boxAt(event.getX(), event.getY()).orElse(null)));
    setOnMouseExited(event -> point(null));
  }

  ScrollBar scrollBar() {
    return bar;
  }

  void show(ActorFlow next) {
    flow = next;
    setAccessibleText("Diagram of the graph.\n" + String.join("\n", flow.lines()));
    repaint();
  }

  Optional<ActorFlow.Box> boxAt(double x, double y) {
    return find(flow.classes(), layout.classes, x, y)
        .or(() -> find(flow.nodes(), layout.nodes, x, y))
        .or(() -> find(flow.connections(), layout.connections, x, y));
  }

  @Override
  protected void paint(GraphicsContext g, double fullWidth, double fullHeight) {
    double em = palette.em();
    scale =
        Math.max(MIN_SCALE, fullHeight / new DiagramLayout(flow, fullWidth, fullHeight, em).height);
    double width = fullWidth / scale;
    double height = fullHeight / scale;
    layout = new DiagramLayout(flow, width, height, em);
    bar.setMax(layout.height - height);
    bar.setValue(Math.min(bar.getValue(), bar.getMax()));
    bar.setVisibleAmount(bar.getMax() * height / layout.height);
    bar.setVisible(bar.getMax() >= 1);
    g.setFill(palette.get(Palette.Ink.SURFACE));
    g.fillRect(0, 0, fullWidth, fullHeight);
    g.save();
    g.scale(scale, scale);
    g.translate(0, -bar.getValue());
    g.setFill(palette.get(Palette.Ink.MUTED));
    g.fillText(
        flow.classes().isEmpty() ? "No actors yet" : "Classes: actors routed",
        0.7 * em,
        em,
        width * 0.36);
    g.setTextAlign(TextAlignment.RIGHT);
    g.fillText(
        flow.connections().isEmpty() ? "No connections yet" : "Connections: gathered a tick",
        width - 0.7 * em,
        em,
        width * 0.42);
    g.setTextAlign(TextAlignment.CENTER);
    g.fillText("Nodes", width * DiagramLayout.MIDDLE, em);
    boxes(g, flow.classes(), layout.classes);
    boxes(g, flow.nodes(), layout.nodes);
    boxes(g, flow.connections(), layout.connections);
    edges(g, flow.routed(), true);
    edges(g, flow.gathered(), false);
    g.restore();
  }

  /** The box that the pointer or the keyboard is on. */
  Optional<ActorFlow.Box> pointed() {
    return Optional.ofNullable(pointed);
  }

  /** Up and Down go through a column of boxes, and Left and Right from column to column. */
  private void key(KeyEvent event) {
    if (!event.getCode().isArrowKey()) {
      return;
    }
    event.consume();
    List<List<ActorFlow.Box>> columns =
        Stream.of(flow.classes(), flow.nodes(), flow.connections())
            .filter(boxes -> !boxes.isEmpty())
            .toList();
    if (columns.isEmpty()) {
      return;
    }
    int column = cursorColumn;
    int row = cursorRow;
    if (pointed != null) {
      column += event.getCode() == KeyCode.RIGHT ? 1 : event.getCode() == KeyCode.LEFT ? -1 : 0;
      row += event.getCode() == KeyCode.DOWN ? 1 : event.getCode() == KeyCode.UP ? -1 : 0;
    }
    cursorColumn = Math.max(0, Math.min(columns.size() - 1, column));
    cursorRow = Math.max(0, Math.min(columns.get(cursorColumn).size() - 1, row));
    point(columns.get(cursorColumn).get(cursorRow));
    scrollToCursor();
  }

  private void scrollToCursor() {
    Stream.of(layout.classes, layout.nodes, layout.connections)
        .filter(places -> !places.isEmpty())
        .skip(cursorColumn)
        .limit(1)
        .flatMap(List::stream)
        .skip(cursorRow)
        .findFirst()
        .ifPresent(
            at -> {
              double em = palette.em();
              double lowest = at.getMaxY() + em / 2 - getHeight() / scale;
              double value = Math.min(at.getMinY() - 2 * em, Math.max(bar.getValue(), lowest));
              bar.setValue(Math.max(0, Math.min(bar.getMax(), value)));
            });
  }

  private void point(ActorFlow.@Nullable Box box) {
    if (!Objects.equals(box, pointed)) {
      pointed = box;
      repaint();
    }
  }

  /** The last box that contains the point, which is the innermost one. */
  private Optional<ActorFlow.Box> find(
      List<ActorFlow.Box> boxes, List<Rectangle2D> places, double x, double y) {
    return IntStream.range(0, Math.min(boxes.size(), places.size()))
        .filter(i -> places.get(i).contains(x / scale, y / scale + bar.getValue()))
        .mapToObj(boxes::get)
        .reduce((outer, inner) -> inner);
  }

  private void boxes(GraphicsContext g, List<ActorFlow.Box> boxes, List<Rectangle2D> places) {
    double em = palette.em();
    for (int i = 0; i < boxes.size(); i++) {
      ActorFlow.Box box = boxes.get(i);
      Rectangle2D at = places.get(i);
      boolean node = box.kind() == ActorFlow.Kind.NODE;
      g.setFill(palette.get(node ? Palette.Ink.ACCENT_WASH : Palette.Ink.HEADER));
      g.fillRoundRect(at.getMinX(), at.getMinY(), at.getWidth(), at.getHeight(), 8, 8);
      g.setStroke(palette.get(node ? Palette.Ink.ACCENT : Palette.Ink.FAINT));
      g.setLineWidth(box.equals(pointed) ? 2 : 1);
      g.setLineDashes(box.kind() == ActorFlow.Kind.DEAD_END ? 4 : 0);
      g.strokeRoundRect(at.getMinX(), at.getMinY(), at.getWidth(), at.getHeight(), 8, 8);
      double y = at.getMinY() + (node ? DiagramLayout.ROW * em : at.getHeight()) / 2;
      double room = at.getWidth() - 0.8 * em;
      g.setTextAlign(TextAlignment.LEFT);
      g.setFill(palette.get(Palette.Ink.TEXT));
      g.fillText(shortened(box.title(), room * 1.2), at.getMinX() + 0.4 * em, y, room);
      if (palette.width(box.title() + "  " + box.detail()) <= room) {
        g.setTextAlign(TextAlignment.RIGHT);
        g.setFill(palette.get(Palette.Ink.MUTED));
        g.fillText(box.detail(), at.getMaxX() - 0.4 * em, y);
      }
    }
  }

  private String shortened(String text, double room) {
    String cut = text;
    for (int end = text.length() - 1; end > 0 && palette.width(cut) > room; end--) {
      cut = text.substring(0, end) + "…";
    }
    return cut;
  }

  /**
   * Edges are in the order of their outer boxes: classes on the left, or connections on the right.
   */
  private void edges(GraphicsContext g, List<ActorFlow.Edge> edges, boolean left) {
    double em = palette.em();
    Map<Integer, List<ActorFlow.Edge>> byBox =
        edges.stream()
            .collect(
                Collectors.groupingBy(
                    edge -> left ? edge.from() : edge.to(), TreeMap::new, Collectors.toList()));
    double stub =
        edges.stream()
            .mapToDouble(edge -> palette.width(edge.label()) + 6)
            .reduce(STUB * em, Math::max);
    g.setTextAlign(TextAlignment.CENTER);
    byBox.forEach(
        (outer, own) -> {
          Rectangle2D box = (left ? layout.classes : layout.connections).get(outer);
          for (int i = 0; i < own.size(); i++) {
            ActorFlow.Edge edge = own.get(i);
            int inner = left ? edge.to() : edge.from();
            Rectangle2D node = layout.nodes.get(inner);
            boolean lit =
                flow.nodes().get(inner).equals(pointed)
                    || (left ? flow.classes() : flow.connections()).get(outer).equals(pointed);
            double x = left ? box.getMaxX() : box.getMinX();
            double y = layout.port(box, i, own.size());
            double nodeX = left ? node.getMinX() : node.getMaxX();
            double nodeY = node.getMinY() + DiagramLayout.ROW * em / 2;
            double bend = x + Math.copySign(Math.min(stub, Math.abs(nodeX - x) * 0.8), nodeX - x);
            g.setStroke(
                palette.get(
                    lit
                        ? Palette.Ink.ACCENT
                        : edge.count() > 0 ? Palette.Ink.HEAT : Palette.Ink.FAINT,
                    pointed == null || lit ? 0.9 : 0.25));
            g.setLineWidth(Math.min(4, 1 + Math.log10(1 + edge.count())));
            g.setLineDashes(edge.count() > 0 ? 0 : 3);
            g.beginPath();
            g.moveTo(x, y);
            g.lineTo(bend, y);
            g.bezierCurveTo((bend + nodeX) / 2, y, (bend + nodeX) / 2, nodeY, nodeX, nodeY);
            g.stroke();
            double wide = Math.min(Math.abs(bend - x) - 2, palette.width(edge.label()) + 4);
            g.setFill(palette.get(Palette.Ink.SURFACE));
            g.fillRect((x + bend - wide) / 2, y - 3, wide, 6);
            g.setFill(
                palette.get(
                    lit
                        ? Palette.Ink.ACCENT
                        : edge.count() > 0 ? Palette.Ink.TEXT : Palette.Ink.MUTED));
            g.fillText(edge.label(), (x + bend) / 2, y, wide);
          }
        });
  }
}
