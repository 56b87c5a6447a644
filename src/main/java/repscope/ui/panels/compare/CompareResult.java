package repscope.ui.panels.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.analysis.compare.RunCost;
import repscope.model.graph.GraphDef;

/** The results of a finished plan, ranked by one metric. Lower is better. */
sealed interface CompareResult permits GraphComparisonResult, SweepResult {
  /**
   * One run.
   *
   * @param value the swept quantity, or 0 if there is none
   * @param passedOver whether it cannot be recommended, for the reason in its remark
   */
  record Line(RunCost measure, double value, boolean best, boolean passedOver, String remark) {}

  /**
   * The recommendation, with any caveats.
   *
   * @param graph the recommended graph, if the live run can be switched to it
   */
  record Pick(String headline, String detail, @Nullable GraphDef graph) {}

  ComparePlan plan();

  List<Line> lines(RunCost.Metric by);

  Pick pick(RunCost.Metric by);

  String csv(RunCost.Metric by);

  ObjectNode json(RunCost.Metric by);
}
