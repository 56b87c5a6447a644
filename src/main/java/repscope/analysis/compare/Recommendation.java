package repscope.analysis.compare;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether the run with the least of a figure can be recommended.
 *
 * @param best that run, or null if there is none
 * @param doubt why it cannot be recommended, as a clause; null if it can
 */
public record Recommendation(@Nullable RunCost best, @Nullable String doubt) {
  static Recommendation among(List<RunCost> runs, RunCost.Metric metric) {
    List<RunCost> sorted = runs.stream().sorted(Comparator.comparingDouble(metric::of)).toList();
    if (sorted.isEmpty()) {
      return new Recommendation(null, "no run works well");
    }
    RunCost best = sorted.get(0);
    return new Recommendation(
        best,
        saturation(best) != null
            ? saturation(best)
            : sorted.size() == 1
                ? "there is no other run to compare it with"
                : metric.isWithinNoise(best, sorted.get(1))
                    ? "its margin over the next run is within noise"
                    : null);
  }

  /** Says that a link of the run is saturated, or is null. */
  public static @Nullable String saturation(RunCost run) {
    String client = run.quality().saturatedClient();
    return client == null
        ? null
        : "the link to " + client + " is saturated, so the run sends less than it needs to";
  }

  @SuppressWarnings("ReferenceEquality") // Two runs can have equal figures.
  public boolean recommends(RunCost run) {
    return doubt == null && run == best;
  }
}
