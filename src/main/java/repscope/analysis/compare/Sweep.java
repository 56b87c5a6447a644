package repscope.analysis.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.scene.Scene;

/**
 * One scene run at several values of one quantity, under one or more graphs.
 *
 * @param unvaried the graphs that the quantity has no effect on
 */
public record Sweep(SweepParameter parameter, int ticks, List<Point> points, Set<String> unvaried) {
  /**
   * One run. Its cost has the name of its graph.
   *
   * @param trouble why this run's cost is misleading, or null
   */
  public record Point(double value, RunCost measure, @Nullable String trouble) {}

  /**
   * Runs each graph at each value. A graph with nothing to vary gives a flat line to compare with.
   */
  public static Sweep run(
      Scene scene,
      List<GraphComparison.Entry> graphs,
      SweepParameter parameter,
      List<Double> values,
      int ticks,
      RunClock watch) {
    List<Point> points = new ArrayList<>();
    double work = (double) graphs.size() * values.size() * ticks;
    for (GraphComparison.Entry graph : graphs) {
      Scene base = GraphComparison.withoutSwaps(scene).withGraph(graph.graph());
      for (double value : values) {
        Scene varied = parameter.obstacle(base) == null ? parameter.apply(base, value) : base;
        CostMeter meter =
            new CostMeter(graph.name(), varied, watch)
                .warmedUp((double) points.size() * ticks / work);
        while (meter.sim.tick() < ticks) {
          meter.step();
          watch.progress(((double) points.size() * ticks + meter.sim.tick()) / work);
        }
        points.add(new Point(value, meter.measure(), meter.trouble()));
      }
    }
    return new Sweep(
        parameter,
        ticks,
        List.copyOf(points),
        graphs.stream()
            .filter(graph -> parameter.obstacle(scene.withGraph(graph.graph())) != null)
            .map(GraphComparison.Entry::name)
            .collect(Collectors.toUnmodifiableSet()));
  }

  /**
   * The run with the lowest value of the metric, ignoring runs with trouble; null if all have
   * trouble. A crowd's size is not a setting to choose, so in such a sweep only the runs at the
   * largest size are compared.
   */
  public @Nullable Point best(RunCost.Metric metric) {
    return rivals().min(Comparator.comparingDouble(point -> metric.of(point.measure))).orElse(null);
  }

  /** Whether the best run can be recommended. */
  public Recommendation recommendation(RunCost.Metric metric) {
    // A graph that the quantity does not change has one run several times, and is no rival to
    // itself.
    Set<String> seen = new HashSet<>();
    return Recommendation.among(
        rivals()
            .sorted(Comparator.comparingDouble(point -> metric.of(point.measure)))
            .filter(
                point -> !unvaried.contains(point.measure.name()) || seen.add(point.measure.name()))
            .map(Point::measure)
            .toList(),
        metric);
  }

  private Stream<Point> rivals() {
    double least =
        parameter == SweepParameter.PLAYERS || parameter == SweepParameter.ACTORS
            ? points.stream().mapToDouble(Point::value).max().orElse(0)
            : 0;
    return points.stream().filter(point -> point.trouble == null && point.value >= least);
  }
}
