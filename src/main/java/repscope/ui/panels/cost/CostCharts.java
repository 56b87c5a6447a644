package repscope.ui.panels.cost;

import java.util.Arrays;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.util.Names;

/** One chart per metric, side by side. The pointer selects the same tick in all of them. */
final class CostCharts extends CanvasPane {

  private CostHistory history = CostHistory.EMPTY;

  /** The pointer's position across its chart, from 0 to 1. Negative if it is outside. */
  private double pointer = -1;

  CostCharts(Palette palette) {
    super(palette);
    setId("cost-charts");
    setFocusTraversable(true);
    setOnKeyPressed(this::key);
    focusedProperty().addListener((p, was, now) -> point(now ? pointer : -1));
    setOnMouseMoved(event -> point(shareAcrossChart(event.getX())));
    setOnMouseExited(event -> point(-1));
  }

  private void point(double share) {
    pointer = share;
    repaint();
  }

  private double shareAcrossChart(double x) {
    double slot = getWidth() / Math.max(1, history.titles().size());
    return Math.max(0, Math.min(1, (x % slot - margin()) / (slot - 2 * margin())));
  }

  void show(CostHistory next) {
    history = next;
    setAccessibleText(next.summary());
    repaint();
  }

  /** The tick whose values are shown. */
  int tickRead() {
    return pointer < 0
        ? history.lastTick()
        : Math.min(history.lastTick(), history.firstTick() + (int) (pointer * CostHistory.SPAN));
  }

  private void key(KeyEvent event) {
    if (history.costs().isEmpty() || event.isShortcutDown()) {
      return;
    }
    int stride = event.isShiftDown() ? 10 : 1;
    switch (event.getCode()) {
      case LEFT -> read(tickRead() - stride);
      case RIGHT -> read(tickRead() + stride);
      case HOME -> read(history.firstTick());
      case END -> pointer = -1;
      default -> {
        return;
      }
    }
    event.consume();
    repaint();
  }

  private void read(int tick) {
    int offset = Math.max(0, Math.min(history.lastTick(), tick) - history.firstTick());
    pointer = (offset + 0.5) / CostHistory.SPAN;
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    Pen pen = new Pen(g, palette);
    pen.box(Ink.SURFACE, 0, 0, width, height);
    if (history.costs().isEmpty()) {
      return;
    }
    List<CostMetric> measures = List.copyOf(history.titles().keySet());
    double slot = width / measures.size();
    int tick = tickRead();
    for (int i = 0; i < measures.size(); i++) {
      g.save();
      g.translate(Math.rint(i * slot + margin()), 0);
      paintWords(pen, measures.get(i), tick, slot - 2 * margin(), height);
      paintPlot(pen, measures.get(i), tick, slot - 2 * margin(), height);
      g.restore();
    }
  }

  private void paintWords(Pen pen, CostMetric measure, int tick, double width, double height) {
    GraphicsContext g = pen.g();
    double em = palette.em();
    pen.text(Ink.TEXT, history.titles().getOrDefault(measure, ""), 0, em, width);
    String value = Names.figure((double) history.at(measure, tick));
    g.setFont(Font.font(palette.font().getFamily(), FontWeight.BOLD, em * 1.15));
    g.fillText(value, 0, 2.3 * em, width);
    g.setFont(palette.font());
    pen.text(Ink.MUTED, Names.figure(history.firstTick()), 0, height - 0.8 * em);
    g.setTextAlign(TextAlignment.RIGHT);
    g.fillText(Names.figure(history.firstTick() + CostHistory.SPAN - 1), width, height - 0.8 * em);
    String note =
        pointer < 0 ? "mean " + Names.figure(history.mean(measure)) : "tick " + Names.figure(tick);
    if (palette.width(note) + palette.width(value) * 1.35 + em / 2 < width) {
      g.fillText(note, width, 2.3 * em);
    }
    g.setTextAlign(TextAlignment.CENTER);
    g.fillText("ticks", width / 2, height - 0.8 * em);
    g.setTextAlign(TextAlignment.LEFT);
  }

  private void paintPlot(Pen pen, CostMetric measure, int tick, double width, double height) {
    double em = palette.em();
    double top = Math.round(3.8 * em);
    double bottom = Math.round(height - 1.6 * em);
    if (bottom - top < em) {
      return;
    }
    long ceiling = history.ceiling(measure);
    String scale = Names.figure((double) ceiling);
    int count = history.costs().size();
    double step = width / CostHistory.SPAN;
    // Each pixel column spans the lowest and highest value of its ticks, so that no spike or dip is
    // lost.
    double[] tops = new double[(int) Math.ceil(count * step)];
    double[] lows = new double[tops.length];
    Arrays.fill(lows, bottom - top);
    for (int i = 0; i < count; i++) {
      double level =
          (bottom - top) * (double) measure.of(history.costs().get(i)) / (double) ceiling;
      for (int x = (int) (i * step); x < Math.min(tops.length, Math.ceil((i + 1) * step)); x++) {
        tops[x] = Math.max(tops[x], level);
        lows[x] = Math.min(lows[x], level);
      }
    }
    pen.box(Ink.GRID, palette.width(scale) + em / 3, top, width - palette.width(scale) - em / 3, 1);
    pen.box(Ink.GRID, 0, bottom, width, 1);
    Color wash = palette.get(Ink.ACCENT, 0.3);
    for (int x = 0; x < tops.length; x++) {
      pen.box(wash, x, bottom - tops[x], 1, tops[x]);
      pen.box(Ink.ACCENT, x, bottom - tops[x] - 1, 1, 2 + Math.max(0, tops[x] - lows[x]));
    }
    pen.text(Ink.MUTED, scale, 0, top - 0.2 * em);
    if (pointer >= 0) {
      double x = Math.floor((tick - history.firstTick() + 0.5) * step);
      pen.box(Ink.MUTED, x, top, 1, bottom - top);
    }
  }

  private double margin() {
    return palette.em() * 0.9;
  }
}
