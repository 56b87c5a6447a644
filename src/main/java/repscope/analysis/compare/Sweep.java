package repscope.analysis.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.scene.Scene;
import repscope.model.world.Problem;
import repscope.replication.graph.ReplicationGraph;
import repscope.replication.graph.grid.GridNode;
import repscope.sim.Simulation;

/** One scene run at several values of one quantity, under one or more graphs. */
public record Sweep(SweepParameter parameter, int ticks, List<Point> points) {
  /**
   * One run. Its measure is named for its graph.
   *
   * @param trouble what makes this run's low cost no gain, or null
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
   * The run with the least of the metric, passing over those in trouble; null if all are. A crowd's
   * size is not the tuner's to choose, so there only the graphs at the largest size compete.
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
    int buckets =
        sim.graphDef().allNodes().stream()
            .filter(GridNode.TYPE::is)
            .mapToInt(node -> node.get(GridNode.BUCKETS))
            .max()
            .orElse(1);
    ReplicationGraph graph = sim.driver() instanceof ReplicationGraph own ? own : null;
    boolean flickers =
        graph != null
            && sim.world().actors().stream()
                .anyMatch(
                    actor ->
                        actor.type().channelTimeout() > 0
                            && !actor.def().placed()
                            && buckets > graph.linger(actor.type())
                            && !graph.places().isPinned(actor.id())
                            && graph.grids().stream()
                                .anyMatch(grid -> grid.blockOf(actor) != null));
    return flickers ? "channels time out between a bucket's turns, so actors flicker" : null;
  }
}
