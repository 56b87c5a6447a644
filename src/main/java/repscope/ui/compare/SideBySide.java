package repscope.ui.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import repscope.explain.compare.GraphComparison;
import repscope.explain.compare.Measure;
import repscope.scene.CompareReport;
import repscope.ui.kit.Words;

/** The findings of one scene under several graphs. The first graph is the baseline. */
record SideBySide(Plan plan, GraphComparison comparison) implements Findings {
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
  public List<Line> lines(Measure.Metric by) {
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
  public Pick pick(Measure.Metric by) {
    List<Measure> ranked = ranked(by);
    Measure best = ranked.get(0);
    if (ranked.size() == 1) {
      return new Pick(
          "One graph: nothing to choose between",
          Wording.amount(by, best) + ". Choose a second graph to compare it with.",
          null);
    }
    Measure next = ranked.get(1);
    String figures = Wording.against(by, best, next, Wording.graph(next.name()));
    if (!Wording.beats(by, best, next)) {
      return new Pick(
          "Nothing to choose between "
              + Wording.graph(best.name())
              + " and "
              + Wording.graph(next.name()),
          figures
              + (differing(best.name()) + differing(next.name()) > 0
                  ? " Decide by what the clients should have, below."
                  : ""),
          null);
    }
    long differing = differing(best.name());
    return new Pick(
        "Pick "
            + Wording.graph(best.name())
            + (differing > 0 ? ", if the differences below are harmless" : ""),
        figures
            + (differing > 0
                ? " It gives "
                    + Words.count(differing, "client")
                    + " other actors than "
                    + Wording.graph(baseline())
                    + " does."
                : ""),
        plan.under(best.name()).graph());
  }

  @Override
  public String csv(Measure.Metric by) {
    return CompareReport.csv(comparison);
  }

  @Override
  public ObjectNode json(Measure.Metric by) {
    return CompareReport.json(comparison);
  }

  private List<Measure> ranked(Measure.Metric by) {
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
        : "other actors on " + Words.count(differing(graph), "client");
  }
}
