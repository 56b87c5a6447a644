package repscope.analysis.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import repscope.analysis.compare.RunCost;
import repscope.analysis.quality.Quality;
import repscope.model.graph.NodeDef;
import repscope.model.scene.Budget;
import repscope.model.scene.Scene;

/** Chooses what to vary when the user does not say. */
public final class SensibleKnobs {
  private static final int MOST_CLASSES = 3;

  private SensibleKnobs() {}

  /**
   * A class is varied only in what its budget limits, because the search would otherwise choose the
   * extreme. If no class has a limit, the costliest are varied.
   */
  public static List<Knob> of(Scene scene, Quality asItIs, RunCost.Metric by) {
    List<Knob> knobs = new ArrayList<>();
    List<Budget.OfClass> limited = scene.budget() == null ? List.of() : scene.budget().classes();
    List<Double> rates =
        DoubleStream.of(1, 2, 3, 6, 15)
            .map(period -> Math.rint(100 * scene.tickRate() / period) / 100)
            .boxed()
            .toList();
    for (Budget.OfClass limits : limited) {
      Double seenWithin = limits.seenWithin();
      if (limits.placeError() != null || limits.updateAgeMs() != null) {
        add(scene, limits.name() + ".updateHz", rates, knobs);
      }
      if (seenWithin != null) {
        add(
            scene,
            limits.name() + ".cullDistance",
            DoubleStream.of(1, 1.1, 1.3)
                .map(share -> Math.max(1, Math.ceil(share * seenWithin / 100)) * 100)
                .boxed()
                .toList(),
            knobs);
      }
    }
    if (knobs.isEmpty()) {
      asItIs.classes().stream()
          .limit(MOST_CLASSES)
          .forEach(each -> add(scene, each.name() + ".updateHz", rates, knobs));
    }
    for (NodeDef node : scene.graph().allNodes()) {
      add(scene, node.name() + ".buckets", List.of(1.0, 2.0, 3.0), knobs);
      // The size of a cell hardly changes what is sent.
      if (by != RunCost.Metric.BYTES && by != RunCost.Metric.WORST_CLIENT_BYTES_PER_SECOND) {
        add(scene, node.name() + ".cellSize", List.of(5000.0, 10000.0, 20000.0), knobs);
      }
    }
    if (scene.graph().iris() != null) {
      add(scene, "sphere.outsidePriority", List.of(0.1, 0.2, 0.34, 1.0), knobs);
    }
    return List.copyOf(knobs);
  }

  private static void add(Scene scene, String name, List<Double> values, List<Knob> knobs) {
    Knob knob = Knob.find(scene, name);
    if (knob != null) {
      double current =
          name.endsWith(".updateHz") ? Math.min(knob.current(), scene.tickRate()) : knob.current();
      knobs.add(
          knob.trying(
              Stream.concat(values.stream(), Stream.of(current))
                  .filter(value -> knob.flaw(value) == null)
                  .toList()));
    }
  }
}
