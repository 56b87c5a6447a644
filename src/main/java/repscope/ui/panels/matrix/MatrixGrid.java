package repscope.ui.panels.matrix;

import java.util.Arrays;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import repscope.frame.decision.Presence;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.map.PresenceMark;
import repscope.ui.session.Selection;
import repscope.util.Names;

/**
 * Draws one page of the matrix. Each column is as wide as its name. Rows get lower so that all fit,
 * and names stand upright where the width is short and the height is not.
 */
public final class MatrixGrid extends CanvasPane {
  /** In ems. */
  private static final double LOWEST_ROW = 1.3;

  private static final double TALLEST_ROW = 1.85;

  static final String NOT_SENT = "×";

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
    return new Point2D(
        (edges[column] + edges[column + 1]) / 2, headHeight() + (row + 0.5) * rowHeight());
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
    return Math.max(1, (int) (getHeight() / Math.floor(palette.em() * LOWEST_ROW)) - 1);
  }

  int columnsThatFit() {
    return (int) Arrays.stream(edges()).skip(1).filter(edge -> edge <= getWidth()).count();
  }

  /** The page's row at a pixel; -1 is the heading. */
  int rowAt(double y) {
    return y < headHeight() ? -1 : (int) ((y - headHeight()) / rowHeight());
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
    double head = headHeight();
    double bottom = head + page.lines().size() * row;
    boolean upright = uprightHeight() > 0;
    for (int c = 0; c < page.columns().size() && edges[c] < width; c++) {
      MatrixPage.Column column = page.columns().get(c);
      boolean picked = column.members() == 0 && column.name().equals(selection.actor());
      if (picked) {
        pen.box(Ink.ACCENT_WASH, edges[c], 0, edges[c + 1] - edges[c], bottom);
      }
      double middle = (edges[c] + edges[c + 1]) / 2;
      Ink ink = picked ? Ink.ACCENT : Ink.MUTED;
      if (upright) {
        g.save();
        g.translate(Math.rint(middle), head - 5);
        g.rotate(-90);
        pen.text(ink, heading(column), 0, 0);
        g.restore();
      } else {
        centred(pen, heading(column), middle, row / 2, ink);
      }
    }
    for (int r = 0; r < page.lines().size(); r++) {
      paintLine(pen, page.lines().get(r), head + r * row, edges);
    }
    int r = cursorRow - page.firstRow();
    int c = cursorColumn - page.firstColumn();
    if (isFocused() && r >= 0 && r < page.lines().size() && c >= 0 && c < page.columns().size()) {
      g.setStroke(palette.get(Ink.ACCENT));
      g.setLineWidth(1);
      g.strokeRect(edges[c] + 0.5, head + r * row + 0.5, edges[c + 1] - edges[c] - 1, row - 1);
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
      boolean untold = entry.presence() == Presence.UNKNOWN;
      if (page.columns().get(c).members() > 0 && (entry.count() > 0 || !untold)) {
        Ink ink = entry.count() > 0 ? Ink.HAS : Ink.LACKS;
        centred(
            pen, (untold ? "≥ " : "") + Names.figure(entry.count()), middle, top + row / 2, ink);
      } else if (entry.notSent()) {
        centred(pen, NOT_SENT, middle, top + row / 2, Ink.DANGER);
      } else {
        PresenceMark.paint(pen.g(), palette, entry.presence(), middle, top + row / 2 + 0.5);
      }
    }
  }

  private void centred(Pen pen, String text, double x, double y, Ink ink) {
    pen.text(ink, text, Math.rint(x - palette.width(text) / 2), y);
  }

  private double rowHeight() {
    double upright = uprightHeight();
    int rows = page.lines().size() + (upright > 0 ? 0 : 1);
    double share = Math.floor((getHeight() - upright) / Math.max(1, rows));
    return Math.max(1, Math.min(Math.rint(palette.em() * TALLEST_ROW), share));
  }

  private double headHeight() {
    double upright = uprightHeight();
    return upright > 0 ? upright : rowHeight();
  }

  /** The height of the heading if its names stand upright, else 0. */
  private double uprightHeight() {
    if (page.columns().stream().anyMatch(column -> column.members() > 0)) {
      return 0;
    }
    boolean wideEnough =
        page.firstColumn() == 0
            && namesWidth() + page.columns().stream().mapToDouble(this::flatWidth).sum()
                <= getWidth();
    double height =
        Math.ceil(
            10
                + page.columns().stream()
                    .mapToDouble(column -> palette.width(heading(column)))
                    .max()
                    .orElse(0));
    return wideEnough || height + page.rowCount() * palette.em() * LOWEST_ROW > getHeight()
        ? 0
        : height;
  }

  private double namesWidth() {
    return Math.rint(
        28 + page.lines().stream().mapToDouble(line -> palette.width(label(line))).max().orElse(0));
  }

  private double flatWidth(MatrixPage.Column column) {
    return Math.rint(
        Math.max(2 * palette.em(), palette.width(heading(column))) + palette.em() * 1.2);
  }

  /** The left edge of each column, and the right edge of the last. */
  private double[] edges() {
    double[] edges = new double[page.columns().size() + 1];
    edges[0] = namesWidth();
    boolean upright = uprightHeight() > 0;
    double share = Math.floor((getWidth() - edges[0]) / Math.max(1, page.columnCount()));
    double narrow =
        Math.rint(Math.max(1.6 * palette.em(), Math.min(3 * palette.em(), share - 0.5)));
    for (int c = 0; c < page.columns().size(); c++) {
      edges[c + 1] = edges[c] + (upright ? narrow : flatWidth(page.columns().get(c)));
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
