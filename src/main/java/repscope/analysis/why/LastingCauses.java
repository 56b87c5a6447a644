package repscope.analysis.why;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import repscope.frame.Frame;

/**
 * Finds the lasting causes for pairs of a client and an actor that are known only after a run. A
 * cause needs the ticks before it, so the run is played twice: the first asks, and the second is
 * observed and asks again.
 */
public final class LastingCauses {
  private final Map<List<String>, RelevancyTracker> trackers = new LinkedHashMap<>();
  private boolean observing;

  /**
   * The cause in the latest observed tick. Before any is observed, it notes the pair and gives the
   * tick's reason.
   */
  public String codeOf(Frame frame, String client, String actor) {
    RelevancyTracker tracker =
        trackers.computeIfAbsent(
            List.of(client, actor), pair -> new RelevancyTracker(client, actor));
    return observing ? tracker.answer(frame).cause().code() : frame.reason(client, actor).code();
  }

  /** Whether a cause was asked for. */
  public boolean isAsked() {
    return !trackers.isEmpty();
  }

  /** Takes each frame of the second run, in order. */
  public void observe(Frame frame) {
    observing = true;
    trackers.values().forEach(tracker -> tracker.observe(frame));
  }
}
