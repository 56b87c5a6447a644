package repscope.analysis.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.ReplicationView;
import repscope.model.scene.Scene;
import repscope.model.world.Problem;
import repscope.sim.Simulation;

/** One scene run at several values of one quantity, under one or more graphs. */
public record Sweep(SweepParameter parameter, int ticks, List<Point> points) {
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
            new CostMeter(graph.name(), varied, watch, (double) points.size() * ticks / work);
        while (meter.sim.tick() < ticks) {
          meter.step();
          watch.progress(((double) points.size() * ticks + meter.sim.tick()) / work);
        }
        points.add(new Point(value, meter.measure(), trouble(meter.sim)));
      }
    }
    return new Sweep(parameter, ticks, List.copyOf(points));
  }

  /**
   * The run with the lowest value of the metric, ignoring runs with trouble; null if all have
   * trouble. A crowd's size is not a setting to choose, so in such a sweep only the runs at the
   * largest size are compared.
   */
  public @Nullable Point best(RunCost.Metric metric) {
    double least =
        parameter == SweepParameter.PLAYERS || parameter == SweepParameter.ACTORS
            ? points.stream().mapToDouble(Point::value).max().orElse(0)
            : 0;
    return points.stream()
        .filter(point -> point.trouble == null && point.value >= least)
        .min(Comparator.comparingDouble(point -> metric.of(point.measure)))
        .orElse(null);
  }

  private static @Nullable String trouble(Simulation sim) {
    if (sim.problems().latest().stream()
        .anyMatch(problem -> problem.code() == Problem.Code.TOO_MANY_CELLS)) {
      return "some actors fill too many cells to be kept in them";
    }
    ReplicationView system = sim.replication();
    int buckets = system.mostBuckets();
    List<ReplicationView.Grid> grids = system.grids();
    boolean flickers =
        sim.world().actors().stream()
            .filter(
                actor ->
                    actor.type().channelTimeout() > 0
                        && !actor.def().placed()
                        && actor.def().level() == null)
            .filter(
                actor -> buckets > system.channelLifetime(actor.type()) && !system.isStatic(actor))
            .anyMatch(actor -> grids.stream().anyMatch(grid -> grid.blockOf(actor) != null));
    return flickers ? "channels time out between a bucket's turns, so actors flicker" : null;
  }
}
