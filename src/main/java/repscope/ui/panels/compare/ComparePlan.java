package repscope.ui.panels.compare;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.RunClock;
import repscope.analysis.compare.Sweep;
import repscope.analysis.compare.SweepParameter;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.ui.controls.FormNumbers;

/**
 * What the form asks for.
 *
 * @param parameter null to put the graphs side by side
 */
record ComparePlan(
    Scene scene,
    List<GraphComparison.Entry> graphs,
    int ticks,
    @Nullable SweepParameter parameter,
    List<Double> values) {

  /** Reads the form's fields as they were typed. */
  static ComparePlan read(
      Scene scene,
      List<GraphComparison.Entry> graphs,
      String ticks,
      @Nullable SweepParameter parameter,
      String values)
      throws FormNumbers.Refused {

    if (graphs.isEmpty()) {
      throw new FormNumbers.Refused("Choose at least one graph.");
    }
    int count = FormNumbers.ticks(ticks);
    List<Double> swept =
        parameter == null ? List.of() : FormNumbers.values("Values", values, parameter::flaw);
    ComparePlan plan = new ComparePlan(scene, graphs, count, parameter, swept);
    if (parameter != null && graphs.stream().noneMatch(graph -> plan.varies(graph.name()))) {
      String obstacle = parameter.obstacle(plan.under(graphs.get(0).name()));
      throw new FormNumbers.Refused(parameter.heading() + " cannot be varied: " + obstacle + ".");
    }
    return plan;
  }

  /** The parameter's usual values, as text for the form. */
  static String suggestion(Scene scene, SweepParameter parameter) {
    return parameter.suggestions(scene).stream()
        .map(value -> new Value.Num(value).show())
        .collect(Collectors.joining(", "));
  }

  CompareResult run(RunClock watch) {
    return parameter == null
        ? new GraphComparisonResult(this, GraphComparison.run(scene, graphs, ticks, watch))
        : new SweepResult(this, Sweep.run(scene, graphs, parameter, values, ticks, watch));
  }

  /** Whether the parameter has any effect with this graph. */
  boolean varies(String graph) {
    return parameter != null && parameter.obstacle(under(graph)) == null;
  }

  /** The scene with the graph of this name. */
  Scene under(String graph) {
    return scene.withGraph(
        graphs.stream()
            .filter(entry -> entry.name().equals(graph))
            .findFirst()
            .orElseThrow()
            .graph());
  }
}
