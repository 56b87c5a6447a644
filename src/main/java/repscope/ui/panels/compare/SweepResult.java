package repscope.ui.panels.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import repscope.analysis.compare.Recommendation;
import repscope.analysis.compare.RunCost;
import repscope.analysis.compare.Sweep;
import repscope.analysis.compare.Sweep.Point;
import repscope.analysis.compare.SweepParameter;
import repscope.io.report.CompareReport;
import repscope.model.scene.Scene;
import repscope.ui.controls.UiText;
import repscope.util.Names;

/** The results of a sweep. */
record SweepResult(ComparePlan plan, Sweep sweep) implements CompareResult {
  @Override
  public List<Line> lines(RunCost.Metric by) {
    Recommendation pick = sweep.recommendation(by);
    return sweep.points().stream()
        .map(point -> line(point, pick.recommends(point.measure())))
        .toList();
  }

  private Line line(Point point, boolean best) {
    return new Line(
        point.measure(),
        point.value(),
        best,
        point.trouble() != null || Recommendation.saturation(point.measure()) != null,
        CompareText.remark(point.measure(), remark(point)));
  }

  @Override
  public Pick pick(RunCost.Metric by) {
    // A crowd size is a load, not a setting that the user chooses, so the graphs are ranked at the
    // largest size.
    double largest = Collections.max(plan.values());
    List<Point> field =
        sweep.points().stream().filter(point -> !isLoad() || point.value() == largest).toList();
    Point best = sweep.best(by);
    if (best == null) {
      String detail = "Every run is rejected: " + field.get(0).trouble() + ".";
      return new Pick("None of these can be recommended", detail, null);
    }
    String graph = best.measure().name();
    Point next =
        field.stream()
            .filter(point -> point.trouble() == null && !name(point).equals(name(best)))
            .min(Comparator.comparingDouble(point -> by.of(point.measure())))
            .orElse(null);
    String headline = "Pick " + name(best);
    boolean recommended = sweep.recommendation(by).doubt() == null;
    if (Recommendation.saturation(best.measure()) != null) {
      headline = "None of these can be recommended";
    } else if (!recommended && next == null) {
      headline = "The cost of " + name(best);
    } else if (!recommended && next != null) {
      headline = "Nothing to choose between " + name(best) + " and " + name(next);
    }
    headline += isLoad() ? " at " + quantity(largest) : "";
    String detail =
        next == null
            ? CompareText.amount(by, best.measure()) + "."
            : CompareText.against(by, best.measure(), next.measure(), name(next));
    detail += CompareText.saturation(best.measure()) + passedOver(best, field, by);
    if (!recommended) {
      return new Pick(headline, detail, null);
    }
    if (sweep.parameter() == SweepParameter.CULL_DISTANCE) {
      detail += " A shorter cull distance also shows the players less of the world.";
      return new Pick(headline, detail, null);
    }
    Scene scene = plan.under(graph);
    Scene picked = plan.varies(graph) ? sweep.parameter().apply(scene, best.value()) : scene;
    return new Pick(headline, detail, picked.graph());
  }

  @Override
  public String csv(RunCost.Metric by) {
    return CompareReport.csv(sweep, by);
  }

  @Override
  public ObjectNode json(RunCost.Metric by) {
    return CompareReport.json(sweep, by);
  }

  /** A sentence on the first run that is cheaper than the best, or nothing. */
  private String passedOver(Point best, List<Point> field, RunCost.Metric by) {
    for (Point point : field) {
      if (by.of(point.measure()) < by.of(best.measure())) {
        return " The figure is lower for " + name(point) + ", but there " + point.trouble() + ".";
      }
    }
    return "";
  }

  private String remark(Point point) {
    if (point.trouble() != null) {
      return "rejected: " + point.trouble();
    }
    String graph = point.measure().name();
    return plan.varies(graph) ? "" : "not varied: " + sweep.parameter().obstacle(plan.under(graph));
  }

  /** The name of the choice that this run represents. */
  private String name(Point point) {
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
