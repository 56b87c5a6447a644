package repscope.ui.panels.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.Recommendation;
import repscope.analysis.compare.RunCost;
import repscope.io.report.CompareReport;
import repscope.ui.controls.UiText;
import repscope.util.Names;

/** The results of one scene under several graphs. The first graph is the baseline. */
record GraphComparisonResult(ComparePlan plan, GraphComparison comparison)
    implements CompareResult {
  /**
   * An actor that a client has under only one of two graphs, in the last tick in which that client
   * differs.
   */
  record Mismatch(GraphComparison.Difference difference, String actor, boolean extra) {
    String period() {
      String ticks = UiText.count(difference.ticks(), "tick");
      return "in " + ticks + ", from tick " + Names.figure(difference.firstTick());
    }
  }

  List<Mismatch> mismatches() {
    List<Mismatch> rows = new ArrayList<>();
    for (GraphComparison.Difference difference : comparison.differences()) {
      difference.extra().forEach(actor -> rows.add(new Mismatch(difference, actor, true)));
      difference.missing().forEach(actor -> rows.add(new Mismatch(difference, actor, false)));
    }
    return rows;
  }

  String baseline() {
    return comparison.graphs().get(0).name();
  }

  @Override
  public List<Line> lines(RunCost.Metric by) {
    Recommendation pick = comparison.recommendation(by);
    return comparison.graphs().stream()
        .map(
            run ->
                new Line(
                    run,
                    0,
                    pick.recommends(run),
                    Recommendation.saturation(run) != null,
                    CompareText.remark(run, remark(run.name()))))
        .toList();
  }

  @Override
  public Pick pick(RunCost.Metric by) {
    List<RunCost> ranked = ranked(by);
    RunCost best = ranked.get(0);
    if (ranked.size() == 1) {
      String detail = CompareText.amount(by, best) + ". Choose a second graph to compare it with.";
      return new Pick("One graph: nothing to choose between", detail, null);
    }
    RunCost next = ranked.get(1);
    String bestName = CompareText.graph(best.name());
    String nextName = CompareText.graph(next.name());
    String detail = CompareText.against(by, best, next, nextName);
    long differing = differing(best.name());
    if (Recommendation.saturation(best) != null) {
      return new Pick(
          "None of these can be recommended",
          StringUtils.capitalize(bestName) + " has " + detail + CompareText.saturation(best),
          null);
    }
    if (comparison.recommendation(by).doubt() != null) {
      if (differing + differing(next.name()) > 0) {
        detail += " Decide by what the clients should have, below.";
      }
      return new Pick("Nothing to choose between " + bestName + " and " + nextName, detail, null);
    }
    String headline = "Pick " + bestName;
    if (differing > 0) {
      headline += ", if the differences below are harmless";
      detail +=
          " It gives %s different actors than %s does."
              .formatted(UiText.count(differing, "client"), CompareText.graph(baseline()));
    }
    return new Pick(headline, detail, plan.under(best.name()).graph());
  }

  @Override
  public String csv(RunCost.Metric by) {
    return CompareReport.csv(comparison, by);
  }

  @Override
  public ObjectNode json(RunCost.Metric by) {
    return CompareReport.json(comparison, by);
  }

  private List<RunCost> ranked(RunCost.Metric by) {
    return comparison.graphs().stream().sorted(Comparator.comparingDouble(by::of)).toList();
  }

  private long differing(String graph) {
    return comparison.differences().stream().filter(each -> each.graph().equals(graph)).count();
  }

  private String remark(String graph) {
    if (graph.equals(baseline())) {
      return "baseline";
    }
    long clients = differing(graph);
    return clients == 0 ? "same actors" : "different actors on " + UiText.count(clients, "client");
  }
}
