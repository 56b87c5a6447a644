package repscope.ui.panels.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import repscope.analysis.compare.GraphComparison;
import repscope.analysis.compare.RunCost;
import repscope.io.report.CompareReport;
import repscope.ui.controls.UiText;

/** The results of one scene under several graphs. The first graph is the baseline. */
record GraphComparisonResult(ComparePlan plan, GraphComparison comparison)
    implements CompareResult {
  /**
   * An actor that a client has under only one of two graphs, in the last tick in which that client
   * differs.
   */
  record Mismatch(GraphComparison.Difference difference, String actor, boolean extra) {}

  List<Mismatch> mismatches() {
    return comparison.differences().stream()
        .flatMap(
            difference ->
                Stream.concat(
                    difference.extra().stream().map(actor -> new Mismatch(difference, actor, true)),
                    difference.missing().stream()
                        .map(actor -> new Mismatch(difference, actor, false))))
        .toList();
  }

  String baseline() {
    return comparison.graphs().get(0).name();
  }

  @Override
  public List<Line> lines(RunCost.Metric by) {
    double least = by.of(ranked(by).get(0));
    boolean decided = comparison.graphs().stream().anyMatch(measure -> by.of(measure) > least);
    return comparison.graphs().stream()
        .map(
            measure ->
                new Line(
                    measure, 0, decided && by.of(measure) == least, false, remark(measure.name())))
        .toList();
  }

  @Override
  public Pick pick(RunCost.Metric by) {
    List<RunCost> ranked = ranked(by);
    RunCost best = ranked.get(0);
    if (ranked.size() == 1) {
      return new Pick(
          "One graph: nothing to choose between",
          CompareText.amount(by, best) + ". Choose a second graph to compare it with.",
          null);
    }
    RunCost next = ranked.get(1);
    String figures = CompareText.against(by, best, next, CompareText.graph(next.name()));
    if (!CompareText.beats(by, best, next)) {
      return new Pick(
          "Nothing to choose between "
              + CompareText.graph(best.name())
              + " and "
              + CompareText.graph(next.name()),
          figures
              + (differing(best.name()) + differing(next.name()) > 0
                  ? " Decide by what the clients should have, below."
                  : ""),
          null);
    }
    long differing = differing(best.name());
    return new Pick(
        "Pick "
            + CompareText.graph(best.name())
            + (differing > 0 ? ", if the differences below are harmless" : ""),
        figures
            + (differing > 0
                ? " It gives "
                    + UiText.count(differing, "client")
                    + " other actors than "
                    + CompareText.graph(baseline())
                    + " does."
                : ""),
        plan.under(best.name()).graph());
  }

  @Override
  public String csv(RunCost.Metric by) {
    return CompareReport.csv(comparison);
  }

  @Override
  public ObjectNode json(RunCost.Metric by) {
    return CompareReport.json(comparison);
  }

  private List<RunCost> ranked(RunCost.Metric by) {
    return comparison.graphs().stream().sorted(Comparator.comparingDouble(by::of)).toList();
  }

  private long differing(String graph) {
    return comparison.differences().stream()
        .filter(difference -> difference.graph().equals(graph))
        .count();
  }

  private String remark(String graph) {
    if (graph.equals(baseline())) {
      return "baseline";
    }
    return differing(graph) == 0
        ? "same actors"
        : "other actors on " + UiText.count(differing(graph), "client");
  }
}
