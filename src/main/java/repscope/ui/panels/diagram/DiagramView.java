package repscope.ui.panels.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Input;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.panels.diagram.ActorFlow.Box;
import repscope.ui.panels.diagram.ActorFlow.Edge;
import repscope.ui.panels.diagram.DiagramLayout.Placed;

/** Draws a flow. Pointing at a box highlights its edges. */
final class DiagramView extends CanvasPane {
  /** The straight end of an edge that carries its count, in ems. A longer count stretches it. */
  private static final double STUB = 3;

  /** A diagram that is too tall shrinks this far before it scrolls. */
  private static final double MIN_SCALE = 0.8;

  final ScrollBar bar = new ScrollBar();
  Consumer<Box> onPick = box -> {};

  private ActorFlow flow = ActorFlow.EMPTY;
  private double scale = 1;
  private DiagramLayout layout = new DiagramLayout(ActorFlow.EMPTY, 0, 0, 1);
  private @Nullable Box pointed;
  private int cursorColumn;
  private int cursorRow;

  DiagramView(Palette palette) {
    super(palette);
    setFocusTraversable(true);
    bar.setOrientation(Orientation.VERTICAL);
    bar.setMinHeight(0);
    bar.setAccessibleText("Scroll the diagram");
    bar.setUnitIncrement(30);
    bar.setBlockIncrement(120);
    bar.valueProperty().addListener((p, was, now) -> repaint());
    setOnScroll(event -> Input.scrollBy(bar, -event.getDeltaY()));
    setOnKeyPressed(this::key);
    focusedProperty().addListener((p, was, now) -> point(now ? pointed : null));
    setOnMouseClicked(this::click);
    setOnMouseMoved(event -> point(boxAt(event)));
    setOnMouseExited(event -> point(null));
  }

  void show(ActorFlow next) {
    flow = next;
    setAccessibleText("Diagram of the graph.\n" + String.join("\n", flow.lines()));
    repaint();
  }

  /** The last box that contains the point, which is the innermost one. */
  private @Nullable Box boxAt(MouseEvent event) {
    double x = event.getX() / scale;
    double y = event.getY() / scale + bar.getValue();
    return layout.columns().stream()
        .flatMap(List::stream)
        .filter(placed -> placed.at().contains(x, y))
        .map(Placed::box)
        .reduce((outer, inner) -> inner)
        .orElse(null);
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
    Pen pen = new Pen(g, palette);
    pen.box(Ink.SURFACE, 0, 0, fullWidth, fullHeight);
    g.save();
    g.scale(scale, scale);
    g.translate(0, -bar.getValue());
    String left = flow.classes().isEmpty() ? "No actors yet" : flow.headings().get(0);
    pen.text(Ink.MUTED, left, 0.7 * em, em, width * 0.36);
    g.setTextAlign(TextAlignment.RIGHT);
    String right = flow.connections().isEmpty() ? "No connections yet" : flow.headings().get(2);
    pen.text(Ink.MUTED, right, width - 0.7 * em, em, width * 0.42);
    g.setTextAlign(TextAlignment.CENTER);
    pen.text(Ink.MUTED, flow.headings().get(1), width * DiagramLayout.MIDDLE, em);
    layout
        .columns()
        .forEach(column -> column.forEach(each -> paintBox(pen, each.box(), each.at())));
    paintEdges(pen, flow.routed(), true);
    paintEdges(pen, flow.gathered(), false);
    g.restore();
  }

  private void click(MouseEvent event) {
    requestFocus();
    pick(event.getButton() == MouseButton.PRIMARY ? boxAt(event) : null);
  }

  private void pick(@Nullable Box box) {
    if (box != null
        && box.kind() != ActorFlow.Kind.GROUP
        && box.kind() != ActorFlow.Kind.DEAD_END) {
      onPick.accept(box);
    }
  }

  /** Up and Down go through a column of boxes, and Left and Right from column to column. */
  private void key(KeyEvent event) {
    if (event.getCode() == KeyCode.ENTER) {
      pick(pointed);
      event.consume();
    }
    if (!event.getCode().isArrowKey()) {
      return;
    }
    event.consume();
    List<List<Placed>> columns = layout.columns();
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
    Placed cursor = columns.get(cursorColumn).get(cursorRow);
    point(cursor.box());
    double lowest = cursor.at().getMaxY() + palette.em() / 2 - getHeight() / scale;
    double value =
        Math.min(cursor.at().getMinY() - 2 * palette.em(), Math.max(bar.getValue(), lowest));
    bar.setValue(Math.max(0, Math.min(bar.getMax(), value)));
  }

  private void point(@Nullable Box box) {
    if (!Objects.equals(box, pointed)) {
      pointed = box;
      repaint();
    }
  }

  private void paintBox(Pen pen, Box box, Rectangle2D at) {
    GraphicsContext g = pen.g();
    double em = palette.em();
    boolean node = box.kind() == ActorFlow.Kind.NODE;
    g.setFill(palette.get(node ? Ink.ACCENT_WASH : Ink.HEADER));
    g.fillRoundRect(at.getMinX(), at.getMinY(), at.getWidth(), at.getHeight(), 8, 8);
    g.setStroke(palette.get(node ? Ink.ACCENT : Ink.FAINT));
    g.setLineWidth(box.equals(pointed) ? 2 : 1);
    g.setLineDashes(box.kind() == ActorFlow.Kind.DEAD_END ? 4 : 0);
    g.strokeRoundRect(at.getMinX(), at.getMinY(), at.getWidth(), at.getHeight(), 8, 8);
    double y = at.getMinY() + (node ? DiagramLayout.ROW * em : at.getHeight()) / 2;
    double room = at.getWidth() - 0.8 * em;
    g.setTextAlign(TextAlignment.LEFT);
    pen.text(Ink.TEXT, shortened(box.title(), room * 1.2), at.getMinX() + 0.4 * em, y, room);
    if (palette.width(box.title() + "  " + box.detail()) <= room) {
      g.setTextAlign(TextAlignment.RIGHT);
      pen.text(Ink.MUTED, box.detail(), at.getMaxX() - 0.4 * em, y);
    }
  }

  private String shortened(String text, double room) {
    String cut = text;
    for (int end = text.length() - 1; end > 0 && palette.width(cut) > room; end--) {
      cut = text.substring(0, end) + "…";
    }
    return cut;
  }

  /** Edges are ordered by their outer box: a class on the left, or a connection on the right. */
  private void paintEdges(Pen pen, List<Edge> edges, boolean left) {
    GraphicsContext g = pen.g();
    double em = palette.em();
    double stub = STUB * em;
    Map<Integer, List<Edge>> byBox = new TreeMap<>();
    for (Edge edge : edges) {
      byBox.computeIfAbsent(left ? edge.from() : edge.to(), box -> new ArrayList<>()).add(edge);
      stub = Math.max(stub, palette.width(edge.label()) + 6);
    }
    g.setTextAlign(TextAlignment.CENTER);
    for (List<Edge> own : byBox.values()) {
      for (int i = 0; i < own.size(); i++) {
        Edge edge = own.get(i);
        Placed outer = left ? layout.classes.get(edge.from()) : layout.connections.get(edge.to());
        Placed node = layout.nodes.get(left ? edge.to() : edge.from());
        boolean lit = node.box().equals(pointed) || outer.box().equals(pointed);
        double x = left ? outer.at().getMaxX() : outer.at().getMinX();
        double y = layout.port(outer.at(), i, own.size());
        double nodeX = left ? node.at().getMinX() : node.at().getMaxX();
        double nodeY = node.at().getMinY() + DiagramLayout.ROW * em / 2;
        double bend = x + Math.copySign(Math.min(stub, Math.abs(nodeX - x) * 0.8), nodeX - x);
        Ink line = lit ? Ink.ACCENT : edge.count() > 0 ? Ink.HEAT : Ink.FAINT;
        g.setStroke(palette.get(line, pointed == null || lit ? 0.9 : 0.25));
        g.setLineWidth(Math.min(4, 1 + Math.log10(1 + edge.count())));
        g.setLineDashes(edge.count() > 0 ? 0 : 3);
        g.beginPath();
        g.moveTo(x, y);
        g.lineTo(bend, y);
        g.bezierCurveTo((bend + nodeX) / 2, y, (bend + nodeX) / 2, nodeY, nodeX, nodeY);
        g.stroke();
        double wide = Math.min(Math.abs(bend - x) - 2, palette.width(edge.label()) + 4);
        pen.box(Ink.SURFACE, (x + bend - wide) / 2, y - 3, wide, 6);
        Ink text = lit ? Ink.ACCENT : edge.count() > 0 ? Ink.TEXT : Ink.MUTED;
        pen.text(text, edge.label(), (x + bend) / 2, y, wide);
      }
    }
  }
}
