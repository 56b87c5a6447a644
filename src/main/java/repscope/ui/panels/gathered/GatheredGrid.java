package repscope.ui.panels.gathered;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import repscope.frame.decision.Reason;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.session.Selection;
import repscope.util.Names;

/**
 * A table of connections by top-level nodes. Entries change from tick to tick, but rows and columns
 * do not move.
 */
public final class GatheredGrid extends CanvasPane {
  private final Selection selection;
  private GatheredSummary sheet = new GatheredSummary(List.of(), List.of());
  private final Map<String, Double> wanted = new HashMap<>();
  private final Map<Rectangle2D, Selection.Picked> targets = new LinkedHashMap<>();
  private int firstRow;

  GatheredGrid(Palette palette, Selection selection) {
    super(palette);
    this.selection = selection;
    setFocusTraversable(true);
    setAccessibleText("Gathered lists, by connection and node");
    setOnMouseClicked(
        event -> {
          requestFocus();
          targets.entrySet().stream()
              .filter(target -> target.getKey().contains(event.getX(), event.getY()))
              .findFirst()
              .ifPresent(
                  target ->
                      selection.select(target.getValue().actor(), target.getValue().client()));
        });
    selection.pickedProperty().addListener((p, was, now) -> repaint());
  }

  public GatheredSummary sheet() {
    return sheet;
  }

  void show(GatheredSummary next) {
    if (!next.nodes().equals(sheet.nodes())) {
      wanted.clear();
    }
    sheet = next;
    repaint();
  }

  void scrollTo(int row) {
    firstRow = row;
    repaint();
  }

  int rowsThatFit() {
    return Math.max(1, (int) (getHeight() / rowHeight()) - 1);
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    targets.clear();
    double[] edges = edges(width);
    double row = rowHeight();
    g.setFill(palette.get(Ink.MUTED));
    for (int c = 0; c < sheet.nodes().size(); c++) {
      g.fillText(sheet.nodes().get(c), edges[c], row / 2, edges[c + 1] - edges[c] - 6);
    }
    for (int r = firstRow; r < Math.min(sheet.lines().size(), firstRow + rowsThatFit()); r++) {
      GatheredSummary.Line line = sheet.lines().get(r);
      double top = (r - firstRow + 1) * row;
      boolean picked = line.client().equals(selection.client());
      if (picked) {
        g.setFill(palette.get(Ink.ACCENT_WASH));
        g.fillRect(0, top, width, row);
      }
      g.setFill(palette.get(Ink.GRID, 0.6));
      g.fillRect(0, top, width, 1);
      g.setFill(palette.get(picked ? Ink.ACCENT : Ink.TEXT));
      g.fillText(line.client(), 10, top + row / 2);
      for (int c = 0; c < line.cells().size(); c++) {
        paintCell(g, line.client(), line.cells().get(c), edges[c], edges[c + 1] - 8, top);
      }
      targets.put(
          new Rectangle2D(0, top, width, row),
          new Selection.Picked(selection.actor(), line.client()));
    }
  }

  private void paintCell(
      GraphicsContext g,
      String client,
      GatheredSummary.Tally value,
      double left,
      double right,
      double top) {
    double y = top + rowHeight() / 2;
    if (value.entries().isEmpty()) {
      g.setFill(palette.get(value.count() == 0 ? Ink.FAINT : Ink.TEXT));
      g.fillText(summary(value), left, y, Math.max(1, right - left));
      return;
    }
    double x = left;
    for (int i = 0; i < value.entries().size(); i++) {
      GatheredSummary.Entry entry = value.entries().get(i);
      double width = chipWidth(entry);
      int rest = value.entries().size() - i;
      if (x + width + (rest > 1 ? 1.5 * palette.em() : 0) > right + 6) {
        g.setFill(palette.get(Ink.MUTED));
        g.fillText("+" + rest, x, y);
        return;
      }
      double middle = x + palette.em() * 0.4;
      OutcomeMarks.paint(g, palette, entry.outcome(), middle, y);
      g.setFill(
          palette.get(
              entry.actor().equals(selection.actor())
                  ? Ink.ACCENT
                  : entry.outcome() == Reason.SENT ? Ink.TEXT : Ink.MUTED));
      g.fillText(entry.actor(), x + palette.em() * 1.1, y);
      targets.put(
          new Rectangle2D(x, top, width, rowHeight()), new Selection.Picked(entry.actor(), client));
      x += width;
    }
  }

  private static String summary(GatheredSummary.Tally value) {
    return value.count() == 0
        ? "–"
        : Names.figure(value.count()) + " gathered, " + Names.figure(value.passed()) + " passed";
  }

  private double chipWidth(GatheredSummary.Entry entry) {
    return Math.rint(palette.width(entry.actor()) + palette.em() * 1.9);
  }

  private double rowHeight() {
    return Math.rint(palette.em() * 1.85);
  }

  /**
   * Divides the width by the largest width that each column has needed so far, so that the columns
   * stop moving.
   */
  private double[] edges(double width) {
    double[] needs = new double[sheet.nodes().size()];
    for (int c = 0; c < needs.length; c++) {
      double need = palette.width(sheet.nodes().get(c)) + 14;
      for (GatheredSummary.Line line : sheet.lines()) {
        GatheredSummary.Tally value = line.cells().get(c);
        need =
            Math.max(
                need,
                value.count() > GatheredSummary.MAX_NAMED
                    ? 15 * palette.em()
                    : 10 + value.entries().stream().mapToDouble(this::chipWidth).sum());
      }
      needs[c] = wanted.merge(sheet.nodes().get(c), need, Math::max);
    }
    double[] edges = new double[needs.length + 1];
    edges[0] =
        Math.rint(
            26
                + sheet.lines().stream()
                    .mapToDouble(line -> palette.width(line.client()))
                    .max()
                    .orElse(0));
    // Narrow columns get all that they need, and the wide ones share the rest.
    double room = Math.max(needs.length * 10.0, width - edges[0]);
    double cap = Double.MAX_VALUE;
    double[] sorted = Arrays.stream(needs).sorted().toArray();
    for (int i = 0; i < sorted.length && cap == Double.MAX_VALUE; i++) {
      if (sorted[i] > room / (sorted.length - i)) {
        cap = room / (sorted.length - i);
      }
      room -= sorted[i];
    }
    for (int c = 0; c < needs.length; c++) {
      edges[c + 1] = edges[c] + Math.rint(Math.min(cap, needs[c]));
    }
    return edges;
  }
}
