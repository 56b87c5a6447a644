package repscope.ui.panels.gathered;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.apache.commons.lang3.StringUtils;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.Reason;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Input;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.controls.UiText;
import repscope.ui.session.Selection;
import repscope.ui.session.Selection.Picked;
import repscope.util.Names;

/**
 * A table of connections by top-level nodes. Entries change from tick to tick, but rows and columns
 * do not move.
 */
public final class GatheredGrid extends CanvasPane {
  private final Selection selection;
  private GatheredSummary sheet = new GatheredSummary(List.of(), List.of());
  private final Map<String, Double> wanted = new HashMap<>();
  private final Map<Rectangle2D, Picked> targets = new LinkedHashMap<>();
  private final ScrollBar bar;

  GatheredGrid(Palette palette, Selection selection, ScrollBar bar) {
    super(palette);
    this.bar = bar;
    setId("gathered");
    this.selection = selection;
    setFocusTraversable(true);
    setAccessibleText("Gathered lists, by connection and node");
    setOnMouseClicked(this::click);
    setOnKeyPressed(this::key);
    setOnScroll(event -> Input.scrollBy(bar, -Math.signum(event.getDeltaY())));
    heightProperty().addListener((p, was, now) -> fitBar());
    bar.valueProperty().addListener((p, was, now) -> repaint());
    selection.pickedProperty().addListener((p, was, now) -> repaint());
  }

  private void click(MouseEvent event) {
    requestFocus();
    for (Map.Entry<Rectangle2D, Picked> target : targets.entrySet()) {
      if (target.getKey().contains(event.getX(), event.getY())) {
        selection.select(target.getValue().actor(), target.getValue().client());
        return;
      }
    }
  }

  public GatheredSummary sheet() {
    return sheet;
  }

  void show(GatheredSummary next) {
    if (!next.nodes().equals(sheet.nodes())) {
      wanted.clear();
    }
    sheet = next;
    fitBar();
    repaint();
  }

  private void fitBar() {
    int rows = sheet.lines().size();
    Controls.fitScrollBar(bar, rows - rowsThatFit(), rowsThatFit(), rows);
  }

  private void key(KeyEvent event) {
    List<String> clients = sheet.lines().stream().map(GatheredSummary.Line::client).toList();
    int by = event.getCode() == KeyCode.DOWN ? 1 : event.getCode() == KeyCode.UP ? -1 : 0;
    if (by != 0 && !clients.isEmpty()) {
      event.consume();
      int current = clients.indexOf(String.valueOf(selection.client()));
      int row = Math.max(0, Math.min(clients.size() - 1, current + by));
      selection.selectClient(clients.get(row));
      bar.setValue(Math.max(Math.min(bar.getValue(), row), row - rowsThatFit() + 1));
    }
  }

  private int rowsThatFit() {
    return Math.max(1, (int) (getHeight() / rowHeight()) - 1);
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    Pen pen = new Pen(g, palette);
    targets.clear();
    double[] edges = edges(width);
    double row = rowHeight();
    for (int c = 0; c < sheet.nodes().size(); c++) {
      pen.text(
          Ink.MUTED,
          heading(c, edges[c + 1] - edges[c] - 6),
          edges[c],
          row / 2,
          edges[c + 1] - edges[c] - 6);
    }
    int firstRow = (int) Math.round(bar.getValue());
    for (int r = firstRow; r < Math.min(sheet.lines().size(), firstRow + rowsThatFit()); r++) {
      GatheredSummary.Line line = sheet.lines().get(r);
      double top = (r - firstRow + 1) * row;
      boolean picked = line.client().equals(selection.client());
      if (picked) {
        pen.box(Ink.ACCENT_WASH, 0, top, width, row);
      }
      pen.box(palette.get(Ink.GRID, 0.6), 0, top, width, 1);
      pen.text(picked ? Ink.ACCENT : Ink.TEXT, line.client(), 10, top + row / 2);
      if (!line.known()) {
        pen.text(Ink.MUTED, "not in the log", edges[0], top + row / 2);
      }
      for (int c = 0; line.known() && c < line.cells().size(); c++) {
        paintCell(pen, line.client(), line.cells().get(c), edges[c], edges[c + 1] - 8, top);
      }
      targets.put(
          new Rectangle2D(0, top, width, row), new Picked(selection.actor(), line.client()));
    }
  }

  private void paintCell(
      Pen pen, String client, GatheredSummary.Tally value, double left, double right, double top) {
    double y = top + rowHeight() / 2;
    if (value.entries().isEmpty()) {
      Ink ink = value.isNamed() ? Ink.FAINT : Ink.TEXT;
      pen.text(ink, summary(value), left, y, Math.max(1, right - left));
      return;
    }
    double x = left;
    for (int i = 0; i < value.entries().size(); i++) {
      GatheredSummary.Entry entry = value.entries().get(i);
      double width = chipWidth(entry);
      int rest = value.entries().size() - i;
      if (x + width + (rest > 1 ? 1.5 * palette.em() : 0) > right + 6) {
        pen.text(Ink.MUTED, "+" + rest, x, y);
        return;
      }
      OutcomeMark.paint(pen, entry.outcome(), entry.fastPath(), x + palette.em() * 0.4, y);
      Ink ink =
          entry.outcome() == Reason.SENT || entry.fastPath() == FastPathResult.SENT
              ? Ink.TEXT
              : Ink.MUTED;
      boolean picked = entry.actor().equals(selection.actor());
      pen.text(picked ? Ink.ACCENT : ink, entry.actor(), x + palette.em() * 1.1, y);
      targets.put(new Rectangle2D(x, top, width, rowHeight()), new Picked(entry.actor(), client));
      x += width;
    }
  }

  private static String summary(GatheredSummary.Tally value) {
    String fast = value.fast() == 0 ? "" : ", " + Names.figure(value.fast()) + " for the fast path";
    return value.isNamed()
        ? "–"
        : Names.figure(value.count())
            + " "
            + value.listed()
            + ", "
            + Names.figure(value.passed())
            + " passed"
            + fast;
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
      double need = palette.width(UiText.node(sheet.nodes().get(c))) + 14;
      for (GatheredSummary.Line line : sheet.lines()) {
        GatheredSummary.Tally value = line.cells().get(c);
        double chips = 10 + value.entries().stream().mapToDouble(this::chipWidth).sum();
        double counted = (value.fast() > 0 ? 25 : 15) * palette.em();
        need = Math.max(need, value.isNamed() ? chips : counted);
      }
      needs[c] = wanted.merge(sheet.nodes().get(c), need, Math::max);
    }
    double[] edges = new double[needs.length + 1];
    DoubleStream names = sheet.lines().stream().mapToDouble(line -> palette.width(line.client()));
    edges[0] = Math.rint(26 + names.max().orElse(0));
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

  /** A heading is squeezed a little to fit, and beyond that it is cut. */
  private String heading(int column, double room) {
    String name = UiText.node(sheet.nodes().get(column));
    return StringUtils.abbreviate(
        name,
        "…",
        Math.max(2, (int) (1.2 * name.length() * room / Math.max(1, palette.width(name)))));
  }
}
