package repscope.ui.panels.budget;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import repscope.analysis.tune.Tradeoff;
import repscope.analysis.tune.TuneRun;
import repscope.analysis.tune.Tuning;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.util.AxisScale;

/** Each run's cost against its quality. A click, or Enter after the arrow keys, chooses a run. */
final class TradeoffPlot extends CanvasPane {
  private final Consumer<@Nullable TuneRun> pointedAt;
  private final Consumer<TuneRun> chosen;
  private @Nullable Tuning tuning;
  private @Nullable Double limit;

  /** By cost. */
  private List<Tradeoff.Point> points = List.of();

  private AxisScale across = AxisScale.above(0);
  private AxisScale up = AxisScale.above(0);
  private int pointed = -1;
  private @Nullable TuneRun live;

  TradeoffPlot(Palette palette, Consumer<@Nullable TuneRun> pointedAt, Consumer<TuneRun> chosen) {
    super(palette);
    this.pointedAt = pointedAt;
    this.chosen = chosen;
    setId("budget-plot");
    setAccessibleText(
        "Plot of cost against quality. Left and Right go through the runs, and Enter tries one.");
    setFocusTraversable(true);
    setOnMouseMoved(event -> point(indexAt(event)));
    setOnMouseExited(event -> point(-1));
    setOnMouseClicked(
        event -> {
          requestFocus();
          point(indexAt(event));
          choose();
        });
    setOnKeyPressed(this::key);
  }

  void show(Tuning result, @Nullable Tradeoff tradeoff) {
    tuning = result;
    limit = tradeoff == null ? null : tradeoff.limit();
    points =
        tradeoff == null
            ? List.of()
            : tradeoff.points().stream()
                .sorted(Comparator.comparingDouble(Tradeoff.Point::cost))
                .toList();
    across = AxisScale.above(points.stream().mapToDouble(Tradeoff.Point::cost).max().orElse(0));
    up =
        AxisScale.above(
            points.stream()
                .mapToDouble(Tradeoff.Point::figure)
                .reduce(limit == null ? 0 : limit, Math::max));
    point(-1);
  }

  /** Marks the run whose settings the live run has. */
  void markLive(TuneRun run) {
    live = run;
    repaint();
  }

  /** Where a run is drawn. */
  Point2D placeOf(Tradeoff.Point point) {
    return new Point2D(x(point.cost()), y(point.figure()));
  }

  private void point(int index) {
    pointed = index;
    setCursor(index < 0 ? null : Cursor.HAND);
    pointedAt.accept(index < 0 ? null : points.get(index).run());
    repaint();
  }

  private void choose() {
    if (pointed >= 0) {
      chosen.accept(points.get(pointed).run());
    }
  }

  private void key(KeyEvent event) {
    if (points.isEmpty() || event.isShortcutDown()) {
      return;
    }
    switch (event.getCode()) {
      case LEFT -> point(Math.max(0, pointed - 1));
      case RIGHT -> point(Math.min(points.size() - 1, pointed + 1));
      case ENTER -> choose();
      default -> {
        return;
      }
    }
    event.consume();
  }

  /** The nearest point in reach, or -1. A named point wins over others that lie under its ring. */
  private int indexAt(MouseEvent event) {
    IntToDoubleFunction distance = i -> placeOf(points.get(i)).distance(event.getX(), event.getY());
    return IntStream.range(0, points.size())
        .filter(i -> distance.applyAsDouble(i) <= palette.em())
        .boxed()
        .min(
            Comparator.comparingDouble(
                i -> distance.applyAsDouble(i) - (nameOf(points.get(i).run()).isEmpty() ? 0 : 3)))
        .orElse(-1);
  }

  private String nameOf(TuneRun run) {
    return tuning == null
        ? ""
        : run.equals(tuning.before())
            ? "before"
            : !run.equals(tuning.leader()) ? "" : run.meets() ? "best" : "nearest";
  }

  private double x(double cost) {
    double left = palette.width(up.label(up.steps())) + 1.5 * palette.em();
    return left + (getWidth() - 3 * palette.em() - left) * cost / across.top();
  }

  private double y(double figure) {
    double bottom = getHeight() - 3 * palette.em();
    return bottom - (bottom - palette.em()) * figure / up.top();
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    if (tuning == null || points.isEmpty() || height < 6 * palette.em()) {
      return;
    }
    Pen pen = new Pen(g, palette);
    axes(pen, tuning.by().title());
    if (limit != null) {
      limitLine(g, x(0), x(across.top()), y(limit));
    }
    List<Point2D> frontier =
        points.stream().filter(Tradeoff.Point::onFrontier).map(this::placeOf).toList();
    g.setStroke(palette.get(Ink.ACCENT));
    g.setLineWidth(2);
    g.strokePolyline(
        frontier.stream().mapToDouble(Point2D::getX).toArray(),
        frontier.stream().mapToDouble(Point2D::getY).toArray(),
        frontier.size());
    points.stream()
        .sorted(Comparator.comparing(point -> point.run().meets()))
        .forEach(point -> mark(pen, point.run().meets(), placeOf(point)));
    boolean toLeft = true;
    for (int i = 0; i < points.size(); i++) {
      TuneRun run = points.get(i).run();
      Point2D at = placeOf(points.get(i));
      String name = nameOf(run);
      if (!name.isEmpty()) {
        pen.ring(palette.get(Ink.TEXT), 1.5, at.getX(), at.getY(), 6.5);
        double left =
            Math.min(
                width - palette.width(name),
                toLeft ? at.getX() - palette.width(name) - 6 : at.getX() + 6);
        pen.box(
            palette.get(Ink.SURFACE, 0.8),
            left,
            at.getY() - 1.6 * palette.em(),
            palette.width(name),
            palette.em());
        pen.text(Ink.TEXT, name, left, at.getY() - 1.1 * palette.em());
        toLeft = !toLeft;
      }
      if (i == pointed || run.equals(live)) {
        pen.ring(
            palette.get(i == pointed ? Ink.MUTED : Ink.HIGHLIGHT), 2, at.getX(), at.getY(), 9.5);
      }
    }
    legend(pen, height - 0.7 * palette.em());
  }

  private void axes(Pen pen, String title) {
    double em = palette.em();
    int stride = y(0) - y(up.step()) < 1.2 * em ? 2 : 1;
    for (int mark = 0; mark <= up.steps(); mark += stride) {
      double at = Math.rint(y(mark * up.step()));
      pen.box(Ink.GRID, x(0), at, x(across.top()) - x(0), 1);
      pen.text(Ink.MUTED, up.label(mark), x(0) - palette.width(up.label(mark)) - em / 2, at);
    }
    for (int mark = 0; mark <= across.steps(); mark++) {
      double at = Math.rint(x(mark * across.step()));
      pen.box(Ink.GRID, at, y(up.top()), 1, y(0) - y(up.top()));
      pen.text(
          Ink.MUTED,
          across.label(mark),
          at - palette.width(across.label(mark)) / 2,
          y(0) + 1.1 * em);
    }
    pen.text(Ink.TEXT, title, getWidth() - palette.width(title) - em, getHeight() - 0.7 * em);
  }

  private void legend(Pen pen, double y) {
    double em = palette.em();
    double x = x(0);
    mark(pen, true, new Point2D(x, y));
    x = legendText(pen, "meets", x, y);
    mark(pen, false, new Point2D(x, y));
    x = legendText(pen, "misses", x, y);
    pen.box(Ink.ACCENT, x - em / 2, y - 1, em, 2);
    x = legendText(pen, "frontier", x, y);
    pen.ring(palette.get(Ink.HIGHLIGHT), 2, x, y, 5);
    x = legendText(pen, "live", x, y);
    if (limit != null) {
      limitLine(pen.g(), x - em / 2, x + em / 2, y);
      legendText(pen, "limit", x, y);
    }
  }

  /** Writes an entry's word after its mark, and returns where the next mark goes. */
  private double legendText(Pen pen, String text, double x, double y) {
    pen.text(Ink.MUTED, text, x + 0.8 * palette.em(), y);
    return x + palette.width(text) + 2.3 * palette.em();
  }

  private void limitLine(GraphicsContext g, double from, double to, double y) {
    g.setStroke(palette.get(Ink.STALE));
    g.setLineWidth(1);
    g.setLineDashes(4, 4);
    g.strokeLine(from, Math.rint(y) + 0.5, to, Math.rint(y) + 0.5);
    g.setLineDashes((double[]) null);
  }

  private void mark(Pen pen, boolean meets, Point2D at) {
    if (meets) {
      pen.disc(palette.get(Ink.HAS), at.getX(), at.getY(), 3.5);
    } else {
      pen.g().setLineWidth(1.3);
      pen.cross(Ink.STALE, at.getX(), at.getY(), 3);
    }
  }
}
