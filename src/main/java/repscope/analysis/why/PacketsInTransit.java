package repscope.analysis.why;

import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.FigureText;
import repscope.model.world.LinkDef;

/** The packets sent to a client since something was put on its link. */
final class PacketsInTransit {
  int sentAt;
  int packets;
  int lost;
  private boolean firstLost;
  private boolean overdue;

  void start(TickObservation now) {
    sentAt = now.tick;
    packets = 0;
    lost = 0;
    firstLost = now.packets > 0 && now.packetsLost == now.packets;
    note(now);
  }

  void note(TickObservation now) {
    packets += now.packets;
    lost += now.packetsLost;
    overdue = now.tick >= sentAt + now.delay;
  }

  /** Whether loss, and not the link's delay, is why it has not arrived. */
  boolean isLost() {
    return firstLost || (overdue && lost > 0);
  }

  /** Why what was sent has not arrived; the subject is "it" or "the change". */
  CauseText clause(String subject, LinkDef link, int tickRate) {
    String sent = subject + " was sent in tick " + sentAt;
    if (!isLost()) {
      return new CauseText(
          Cause.IN_FLIGHT, "", sent + " and is on its way", FigureText.delay(link, tickRate));
    }
    String text = sent + ", but the link has lost packets, and the server has to send it again";
    return new CauseText(Cause.LOST, "", text, lost + " of " + packets + " lost since then");
  }
}
