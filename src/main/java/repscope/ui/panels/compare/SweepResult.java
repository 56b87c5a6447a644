package repscope.ui.panels.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.Sweep;
import repscope.analysis.compare.SweepParameter;
import repscope.io.report.CompareReport;
import repscope.model.scene.Scene;
import repscope.ui.controls.UiText;
import repscope.util.Names;

/** The results of a sweep. */
record SweepResult(ComparePlan plan, Sweep sweep) implements CompareResult {
  @Override
  public List<Line> lines(RunCost.Metric by) {
    Sweep.Point best = sweep.best(by);
    return sweep.points().stream()
        .map(
            point ->
                new Line(
                    point.measure(),
                    point.value(),
                    point.equals(best),
                    point.trouble() != null,
                    remark(point)))
        .toList();
  }

  @Override
  public Pick pick(RunCost.Metric by) {
    // A crowd size is a load, not a setting that the user chooses, so the graphs are ranked at the
    // largest size.
    double largest = Collections.max(plan.values());
    List<Sweep.Point> field =
        sweep.points().stream().filter(point -> !isLoad() || point.value() == largest).toList();
    Sweep.Point best = new Sweep(sweep.parameter(), sweep.ticks(), field).best(by);
    if (best == null) {
      return new Pick(
          "None of these will do",
          "Every run is passed over: " + field.get(0).trouble() + ".",
          null);
    }
    String graph = best.measure().name();
    Optional<Sweep.Point> next =
        field.stream()
            .filter(point -> point.trouble() == null && !name(point).equals(name(best)))
            .min(Comparator.comparingDouble(point -> by.of(point.measure())));
    String headline =
        next.filter(point -> !CompareText.beats(by, best.measure(), point.measure()))
            .map(point -> "Nothing to choose between " + name(best) + " and " + name(point))
            .orElse(
                (isLoad() && plan.graphs().size() == 1 ? "The cost of " : "Pick ") + name(best));
    String figures =
        next.map(point -> CompareText.against(by, best.measure(), point.measure(), name(point)))
            .orElse(CompareText.amount(by, best.measure()) + ".");
    Scene picked = plan.under(graph);
    return new Pick(
        headline + (isLoad() ? " at " + quantity(largest) : ""),
        figures + caution(best, field, by),
        sweep.parameter() == SweepParameter.CULL_DISTANCE
            ? null
            : (plan.varies(graph) ? sweep.parameter().apply(picked, best.value()) : picked)
                .graph());
  }

  @Override
  public String csv(RunCost.Metric by) {
    return CompareReport.csv(sweep, by);
  }

  @Override
  public ObjectNode json(RunCost.Metric by) {
    return CompareReport.json(sweep, by);
  }

  private String caution(Sweep.Point best, List<Sweep.Point> field, RunCost.Metric by) {
    String cheaper =
        field.stream()
            .filter(point -> by.of(point.measure()) < by.of(best.measure()))
            .findFirst()
            .map(
                point ->
                    " The figure is lower for "
                        + name(point)
                        + ", but there "
                        + point.trouble()
                        + ".")
            .orElse("");
    return cheaper
        + (sweep.parameter() == SweepParameter.CULL_DISTANCE
            ? " A shorter cull distance also shows the players less of the world."
            : "");
  }

  private String remark(Sweep.Point point) {
    if (point.trouble() != null) {
      return "passed over: " + point.trouble();
    }
    String graph = point.measure().name();
    return plan.varies(graph) ? "" : "not varied: " + sweep.parameter().obstacle(plan.under(graph));
  }

  /** The name of the choice that this run represents. */
  private String name(Sweep.Point point) {
    String graph = point.measure().name();
    if (isLoad() || !plan.varies(graph)) {
      return CompareText.graph(graph);
    }
    return (plan.graphs().size() > 1 ? CompareText.graph(graph) + " with " : "")
        + quantity(point.value());
  }

  private String quantity(double value) {
    return switch (sweep.parameter()) {
      case CELL_SIZE -> "cell size " + Names.figure(value);
      case CULL_DISTANCE -> "cull distance " + Names.figure(value);
      case BUCKETS -> UiText.count((long) value, "bucket");
      case PLAYERS -> UiText.count((long) value, "player");
      case ACTORS -> UiText.count((long) value, "actor");
    };
  }

  private boolean isLoad() {
    return sweep.parameter() == SweepParameter.PLAYERS
        || sweep.parameter() == SweepParameter.ACTORS;
  }
}
