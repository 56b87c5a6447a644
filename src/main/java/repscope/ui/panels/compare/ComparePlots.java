package repscope.ui.panels.compare;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.Chart;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart.Data;
import javafx.scene.chart.XYChart.Series;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import javafx.util.converter.NumberStringConverter;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.SweepParameter;
import repscope.ui.panels.compare.CompareResult.Line;
import repscope.util.AxisScale;
import repscope.util.Names;

/** Plots one metric: one bar per graph or, for a sweep, one line per graph. */
final class ComparePlots {
  private static final PseudoClass BEST = PseudoClass.getPseudoClass("best");
  private static final PseudoClass PASSED_OVER = PseudoClass.getPseudoClass("passed-over");

  private ComparePlots() {}

  static Chart of(CompareResult findings, RunCost.Metric by) {
    SweepParameter parameter = findings.plan().parameter();
    List<Line> lines = findings.lines(by);
    NumberAxis figure = axis(by.title());
    space(figure, lines.stream().mapToDouble(line -> by.of(line.measure())).max().orElse(0));
    Chart chart =
        parameter == null
            ? bars(lines, figure, by)
            : lines(lines, axis(parameter.heading()), figure, by);
    chart.setId("compare-plot");
    chart.setAccessibleText("Plot of " + figure.getLabel());
    chart.setMinSize(0, 0);
    return chart;
  }

  /** Styles a bar, a point or a row by the outcome of its run. */
  static void mark(Node node, @Nullable Line line) {
    node.pseudoClassStateChanged(BEST, line != null && line.best());
    node.pseudoClassStateChanged(PASSED_OVER, line != null && line.passedOver());
  }

  private static Chart bars(List<Line> lines, NumberAxis figure, RunCost.Metric by) {
    CategoryAxis names = new CategoryAxis();
    BarChart<Number, String> chart = new BarChart<>(figure, names);
    chart.setAnimated(false);
    chart.setLegendVisible(false);
    chart.setHorizontalGridLinesVisible(false);
    chart.setBarGap(0);
    chart.setCategoryGap(6);
    Series<Number, String> series = new Series<>();
    for (Line line : lines) {
      String name = (line.best() ? "★ " : "") + line.measure().name();
      Data<Number, String> bar = new Data<>(by.of(line.measure()), name);
      bar.setNode(shape(line, by));
      // The axis runs upwards, and the table downwards.
      series.getData().add(0, bar);
    }
    chart.getData().add(series);
    return chart;
  }

  private static Chart lines(
      List<Line> lines, NumberAxis across, NumberAxis figure, RunCost.Metric by) {
    LineChart<Number, Number> chart = new LineChart<>(across, figure);
    chart.setAnimated(false);
    chart.setLegendSide(Side.RIGHT);
    across.setTickLabelFormatter(
        new NumberAxis.DefaultFormatter(across) {
          @Override
          public String toString(Number value) {
            // Bucket and player counts are whole numbers.
            double number = value.doubleValue();
            return number == Math.rint(number) ? Names.figure(number) : "";
          }
        });
    Map<String, Series<Number, Number>> series = new LinkedHashMap<>();
    for (Line line : lines) {
      Data<Number, Number> point = new Data<>(line.value(), by.of(line.measure()));
      point.setNode(shape(line, by));
      Series<Number, Number> own =
          series.computeIfAbsent(line.measure().name(), name -> new Series<>());
      own.setName(line.measure().name());
      own.getData().add(point);
    }
    chart.getData().addAll(series.values());
    return chart;
  }

  private static Node shape(Line line, RunCost.Metric by) {
    StackPane shape = new StackPane();
    mark(shape, line);
    String amount = CompareText.amount(by, line.measure()) + (line.best() ? ", the best" : "");
    String remark = line.remark().isEmpty() ? "" : "\n" + line.remark();
    String words = line.measure().name() + ": " + amount + remark;
    shape.setAccessibleText(words);
    Tooltip.install(shape, new Tooltip(words));
    return shape;
  }

  private static NumberAxis axis(String label) {
    NumberAxis axis = new NumberAxis();
    axis.setLabel(label);
    axis.setMinorTickVisible(false);
    return axis;
  }

  /** By default an axis has up to twenty steps, and long labels then overlap. */
  private static void space(NumberAxis axis, double largest) {
    AxisScale scale = AxisScale.above(largest);
    axis.setAutoRanging(false);
    axis.setLowerBound(0);
    axis.setUpperBound(scale.top());
    axis.setTickUnit(scale.step());
    axis.setTickLabelFormatter(new NumberStringConverter(Locale.ROOT, "#,##0.######"));
  }
}
