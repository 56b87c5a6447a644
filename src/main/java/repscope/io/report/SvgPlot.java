package repscope.io.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.util.AxisScale;
import repscope.util.Names;

/** A plot for an {@link HtmlPage}, which gives it its colours. */
public final class SvgPlot {
  private static final int WIDTH = 400;
  private static final int TOP = 22;
  private static final int BOTTOM = 230;
  private static final int RIGHT = WIDTH - 34;
  private static final int LONGEST_LABEL = 40;

  /** About how wide a digit is. */
  private static final double DIGIT = 7.5;

  /**
   * A point of a scatter plot.
   *
   * @param passes whether it is a dot, and not a cross
   * @param joined whether the line goes through it
   * @param name a word to write beside it, or the empty text
   * @param tip what pointing at it shows
   */
  public record Dot(double x, double y, boolean passes, boolean joined, String name, String tip) {}

  /** A figure before and after a change. */
  public record BarPair(String label, double before, double after) {}

  private final StringBuilder shapes = new StringBuilder();
  private final int height;

  private SvgPlot(int height) {
    this.height = height;
  }

  /** Both axes start at 0. The limit is drawn as a dashed line across the plot. */
  public static SvgPlot scatter(String xTitle, List<Dot> dots, @Nullable Double limit) {
    SvgPlot plot = new SvgPlot(BOTTOM + 42);
    AxisScale across = AxisScale.above(dots.stream().mapToDouble(Dot::x).max().orElse(0));
    AxisScale up =
        AxisScale.above(
            dots.stream().mapToDouble(Dot::y).reduce(limit == null ? 0 : limit, Math::max));
    double left =
        12
            + DIGIT
                * IntStream.rangeClosed(0, up.steps())
                    .map(mark -> up.label(mark).length())
                    .max()
                    .orElse(1);
    DoubleUnaryOperator x = value -> left + (RIGHT - left) * value / across.top();
    DoubleUnaryOperator y = value -> BOTTOM - (BOTTOM - TOP) * value / up.top();
    for (int mark = 0; mark <= up.steps(); mark++) {
      double at = y.applyAsDouble(mark * up.step());
      plot.line("grid", left, at, RIGHT, at);
      plot.text("", "end", left - 7, at + 4, up.label(mark));
    }
    boolean tight =
        DIGIT * (across.label(across.steps()).length() + 1) * across.steps() > RIGHT - left;
    for (int mark = 0; mark <= across.steps(); mark += tight ? 2 : 1) {
      double at = x.applyAsDouble(mark * across.step());
      plot.line("grid", at, TOP, at, BOTTOM);
      plot.text("", "middle", at, BOTTOM + 18, across.label(mark));
    }
    plot.text("", "middle", (left + RIGHT) / 2, BOTTOM + 36, xTitle);
    if (limit != null) {
      plot.line("limit", left, y.applyAsDouble(limit), RIGHT, y.applyAsDouble(limit));
    }
    plot.add(
        "<polyline class=\"path\" points=\"%s\"/>",
        dots.stream()
            .filter(Dot::joined)
            .sorted(Comparator.comparingDouble(Dot::x))
            .map(
                dot ->
                    String.format(
                        Locale.ROOT, "%.1f,%.1f", x.applyAsDouble(dot.x), y.applyAsDouble(dot.y)))
            .collect(Collectors.joining(" ")));
    dots.stream()
        .sorted(Comparator.comparing(Dot::passes))
        .forEach(dot -> plot.dot(dot, x.applyAsDouble(dot.x), y.applyAsDouble(dot.y)));
    // Names go to alternate sides, so that those of two near points do not overlap.
    boolean toLeft = true;
    for (Dot dot :
        dots.stream()
            .filter(each -> !each.name.isEmpty())
            .sorted(Comparator.comparingDouble(Dot::x))
            .toList()) {
      plot.add(
          "<circle class=\"ring\" cx=\"%.1f\" cy=\"%.1f\" r=\"7\"/>",
          x.applyAsDouble(dot.x), y.applyAsDouble(dot.y));
      plot.text(
          "name",
          toLeft ? "end" : "start",
          Math.min(WIDTH - 66, Math.max(66, x.applyAsDouble(dot.x))) + (toLeft ? -4 : 4),
          y.applyAsDouble(dot.y) - 10,
          dot.name);
      toLeft = !toLeft;
    }
    return plot;
  }

  /** Two bars under each label, with their values and these two names beside them. */
  public static SvgPlot bars(String before, String after, List<BarPair> pairs) {
    int row = 58;
    SvgPlot plot = new SvgPlot(row * pairs.size() + 4);
    double largest =
        pairs.stream().mapToDouble(pair -> Math.max(pair.before, pair.after)).reduce(1, Math::max);
    for (int i = 0; i < pairs.size(); i++) {
      BarPair pair = pairs.get(i);
      plot.text(
          "name", "start", 0, i * row + 20, StringUtils.abbreviate(pair.label, "…", LONGEST_LABEL));
      plot.bar(
          "before", i * row + 26, pair.before / largest, Names.figure(pair.before) + " " + before);
      plot.bar("after", i * row + 42, pair.after / largest, Names.figure(pair.after) + " " + after);
    }
    return plot;
  }

  String svg(String title) {
    return "<svg role=\"img\" aria-label=\""
        + HtmlPage.escape(title)
        + "\" viewBox=\"0 0 "
        + WIDTH
        + " "
        + height
        + "\">\n"
        + shapes
        + "</svg>";
  }

  private void bar(String style, double y, double share, String words) {
    double length = share * (WIDTH - 130);
    add("<rect class=\"%s\" y=\"%.1f\" width=\"%.1f\" height=\"13\"/>", style, y, length);
    text("", "start", length + 5, y + 11, words);
  }

  private void dot(Dot dot, double x, double y) {
    add(
        dot.passes
            ? "<circle class=\"pass\" cx=\"%.1f\" cy=\"%.1f\" r=\"3.5\"><title>%s</title></circle>"
            : "<path class=\"fail\" d=\"M%.1f %.1fm-3-3l6 6m0-6l-6 6\"><title>%s</title></path>",
        x,
        y,
        HtmlPage.escape(dot.tip));
  }

  private void line(String style, double x1, double y1, double x2, double y2) {
    add("<path class=\"%s\" d=\"M%.1f %.1fL%.1f %.1f\"/>", style, x1, y1, x2, y2);
  }

  private void text(String style, String anchor, double x, double y, String text) {
    add(
        "<text class=\"%s\" text-anchor=\"%s\" x=\"%.1f\" y=\"%.1f\">%s</text>",
        style, anchor, x, y, HtmlPage.escape(text));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void add(String format, Object... values) {
    shapes.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
