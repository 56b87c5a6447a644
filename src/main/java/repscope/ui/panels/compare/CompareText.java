package repscope.ui.panels.compare;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.RunCost.Metric;

/** Builds the sentences that describe the results. */
final class CompareText {
  /** Times that differ by less than this fraction may change order in the next run. */
  private static final double TIMING_NOISE = 0.1;

  /** A smaller gap, in milliseconds per tick, is noise too. No server would notice it. */
  private static final double LEAST_TIME_GAP = 0.1;

  private CompareText() {}

  /** The metric's unit, as in "12 bytes". */
  static String unit(Metric metric) {
    return switch (metric) {
      case RELEVANCY_CHECKS -> "relevancy checks";
      case NODE_GATHERS -> "node gathers";
      case ACTORS_CONSIDERED -> "actors considered";
      case SENDS -> "sends";
      case BYTES -> "bytes";
      case CHANNELS -> "open channels";
      case MS_PER_TICK -> "ms";
      case WORST_CLIENT_BYTES_PER_SECOND -> "bytes in the worst client's worst second";
      case STARVED_SHARE -> "of candidates starved";
      case CELL_MOVES -> "cell moves";
    };
  }

  /** The metric's name in a list of choices. */
  static String title(Metric metric) {
    return metric == Metric.MS_PER_TICK ? "Time" : StringUtils.capitalize(unit(metric));
  }

  static String graph(String name) {
    return name.equals(GraphComparison.OWN) ? "the scene's graph" : name;
  }

  static String amount(Metric metric, RunCost measure) {
    return metric.show(measure) + " " + unit(metric) + " per tick";
  }

  /** Whether the difference in the metric is large enough to prefer the best run to the other. */
  static boolean beats(Metric metric, RunCost best, RunCost other) {
    double timingNoise = Math.max(LEAST_TIME_GAP, TIMING_NOISE * metric.of(best));
    double noise = metric == Metric.MS_PER_TICK ? timingNoise : 0;
    return metric.of(other) > metric.of(best) + noise;
  }

  /** As in "40.0 bytes per tick, against 80.0 for legacy (2.0 times as much)." */
  static String against(Metric metric, RunCost best, RunCost other, String otherName) {
    double ratio = metric.of(other) / metric.of(best);
    String gap = "";
    if (!beats(metric, best, other)) {
      gap = metric == Metric.MS_PER_TICK ? " (within timing noise; judge by another figure)" : "";
    } else if (!Double.isInfinite(ratio)) {
      gap =
          ratio >= 2
              ? String.format(Locale.ROOT, " (%,.1f times as much)", ratio)
              : String.format(Locale.ROOT, " (%.1f%% more)", 100 * (ratio - 1));
    }
    return "%s, against %s for %s%s."
        .formatted(amount(metric, best), metric.show(other), otherName, gap);
  }
}
