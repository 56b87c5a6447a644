package repscope.ui.panels.compare;

import java.util.Locale;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.Recommendation;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.RunCost.Metric;
import repscope.util.Names;

/** Builds the sentences that describe the results. */
final class CompareText {

  private CompareText() {}

  static String graph(String name) {
    return name.equals(GraphComparison.OWN) ? "the scene's graph" : name;
  }

  static String amount(Metric metric, RunCost measure) {
    return metric.show(measure) + " " + metric.unit();
  }

  /**
   * The sentence on why the run is not recommended, with a space before it; empty if its link is
   * not saturated.
   */
  static String saturation(RunCost run) {
    String cause = Recommendation.saturation(run);
    return cause == null ? "" : " But " + cause + ".";
  }

  /** Marks a run whose link is saturated. */
  static String remark(RunCost run, String other) {
    return Names.joinPresent(
        "; ", Recommendation.saturation(run) == null ? "" : "saturated", other);
  }

  /** As in "40.0 bytes per tick, against 80.0 for legacy (2.0 times as much)." */
  static String against(Metric metric, RunCost best, RunCost other, String otherName) {
    double ratio = metric.of(other) / metric.of(best);
    String gap = "";
    if (metric.isWithinNoise(best, other)) {
      gap =
          metric == Metric.MS_PER_TICK
              ? " (within timing noise; judge by another figure)"
              : " (within noise)";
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
