package repscope.ui.compare;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.explain.compare.Measure;
import repscope.graph.GraphDef;

/**
 * What a finished plan found, ready to show. All of it is judged by one figure, of which less is
 * better.
 */
sealed interface Findings permits SideBySide, Swept {
  /**
   * One run.
   *
   * @param value the swept quantity, or 0 if there is none
   * @param passedOver whether it is out of the running, for the reason in its remark
   */
  record Line(Measure measure, double value, boolean best, boolean passedOver, String remark) {}

  /**
   * Which to pick, and what to bear in mind.
   *
   * @param graph the pick, if the live run can be switched to it
   */
  record Pick(String headline, String detail, @Nullable GraphDef graph) {}

  Plan plan();

  List<Line> lines(Measure.Metric by);

  Pick pick(Measure.Metric by);

  String csv(Measure.Metric by);

  ObjectNode json(Measure.Metric by);
}
