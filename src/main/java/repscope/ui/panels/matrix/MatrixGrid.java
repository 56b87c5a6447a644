package repscope.ui.panels.matrix;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.map.PresenceMark;
import repscope.ui.session.Selection;
import repscope.util.Names;

/** Draws one page of the matrix. Each column is as wide as its name. */
public final class MatrixGrid extends CanvasPane {
  private final Selection selection;
  private MatrixPage page = MatrixPage.EMPTY;
  private int cursorRow;
  private int cursorColumn;

  MatrixGrid(Palette palette, Selection selection) {
    super(palette);
    this.selection = selection;
    setFocusTraversable(true);
    setAccessibleText("Who has what");
    selection.pickedProperty().addListener((p, was, now) -> repaint());
  }

  public MatrixPage page() {
    return page;
  }

  /** The middle of a cell of the page, in this node's pixels. */
  public Point2D centreOf(int row, int column) {
    double[] edges = edges();
    return new Point2D((edges[column] + edges[column + 1]) / 2, (row + 1.5) * rowHeight());
  }

  void show(MatrixPage next) {
    page = next;
    repaint();
  }

  /** Sets the keyboard cursor, as a row and column of the whole table. */
  void setCursor(int row, int column) {
    cursorRow = row;
    cursorColumn = column;
    repaint();
  }

  int rowsThatFit() {
    return Math.max(1, (int) (getHeight() / rowHeight()) - 1);
  }

  int columnsThatFit() {
    return (int) Arrays.stream(edges()).skip(1).filter(edge -> edge <= getWidth()).count();
  }

  /** The page's row at a pixel; -1 is the heading. */
  int rowAt(double y) {
    return (int) (y / rowHeight()) - 1;
  }

  /** The page's column at a pixel; -1 is the clients' names. */
  int columnAt(double x) {
    return (int) Arrays.stream(edges()).filter(edge -> edge <= x).count() - 1;
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    Pen pen = new Pen(g, palette);
    double[] edges = edges();
    double row = rowHeight();
    double bottom = (page.lines().size() + 1) * row;
    for (int c = 0; c < page.columns().size() && edges[c] < width; c++) {
      MatrixPage.Column column = page.columns().get(c);
      boolean picked = column.members() == 0 && column.name().equals(selection.actor());
      if (picked) {
        pen.box(Ink.ACCENT_WASH, edges[c], 0, edges[c + 1] - edges[c], bottom);
      }
      double middle = (edges[c] + edges[c + 1]) / 2;
      centred(pen, heading(column), middle, row / 2, picked ? Ink.ACCENT : Ink.MUTED);
    }
    for (int r = 0; r < page.lines().size(); r++) {
      paintLine(pen, page.lines().get(r), (r + 1) * row, edges);
    }
    int r = cursorRow - page.firstRow();
    int c = cursorColumn - page.firstColumn();
    if (isFocused() && r >= 0 && r < page.lines().size() && c >= 0 && c < page.columns().size()) {
      g.setStroke(palette.get(Ink.ACCENT));
      g.setLineWidth(1);
      g.strokeRect(edges[c] + 0.5, (r + 1) * row + 0.5, edges[c + 1] - edges[c] - 1, row - 1);
    }
  }

  private void paintLine(Pen pen, MatrixPage.Line line, double top, double[] edges) {
    double row = rowHeight();
    double right = edges[edges.length - 1];
    boolean picked = line.client().equals(selection.client());
    if (picked) {
      pen.box(Ink.ACCENT_WASH, 0, top, right, row);
    }
    pen.box(palette.get(Ink.GRID, 0.6), 0, top, getWidth(), 1);
    pen.box(palette.team(line.colour()), 9, top + 4, 3, row - 7);
    pen.text(
        picked ? Ink.ACCENT : line.connected() ? Ink.TEXT : Ink.FAINT,
        label(line),
        18,
        top + row / 2);
    for (int c = 0; c < line.entries().size() && edges[c] < getWidth(); c++) {
      MatrixPage.Entry entry = line.entries().get(c);
      double middle = (edges[c] + edges[c + 1]) / 2;
      if (page.columns().get(c).members() > 0) {
        Ink ink = entry.count() > 0 ? Ink.HAS : Ink.LACKS;
        centred(pen, Names.figure(entry.count()), middle, top + row / 2, ink);
      } else {
        PresenceMark.paint(pen.g(), palette, entry.presence(), middle, top + row / 2 + 0.5);
      }
    }
  }

  private void centred(Pen pen, String text, double x, double y, Ink ink) {
    pen.text(ink, text, Math.rint(x - palette.width(text) / 2), y);
  }

  private double rowHeight() {
    return Math.rint(palette.em() * 1.85);
  }

  /** The left edge of each column, and the right edge of the last. */
  private double[] edges() {
    double[] edges = new double[page.columns().size() + 1];
    DoubleStream names = page.lines().stream().mapToDouble(line -> palette.width(label(line)));
    edges[0] = Math.rint(28 + names.max().orElse(0));
    for (int c = 0; c < page.columns().size(); c++) {
      double text = Math.max(3 * palette.em(), palette.width(heading(page.columns().get(c))));
      edges[c + 1] = edges[c] + Math.rint(text + palette.em() * 1.2);
    }
    return edges;
  }

  private static String label(MatrixPage.Line line) {
    return line.client() + (line.connected() ? "" : " (away)");
  }

  private static String heading(MatrixPage.Column column) {
    return column.members() == 0
        ? column.name() + (column.destroyed() ? " (destroyed)" : "")
        : column.name() + " (" + Names.figure(column.members()) + ") ›";
  }
}
