package repscope.ui.panels.clients;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.ReplayProgress;
import repscope.frame.connection.ConnectionView;
import repscope.model.command.Command;
import repscope.ui.session.ActiveRun;
import repscope.ui.session.TickObserver;

/** Each client's bytes over the last second of the simulation's time. */
final class BandwidthMeter implements TickObserver {
  /** Above this number of actors times clients, replaying a second would make scrubbing slow. */
  private static final long MAX_PAIRS = 5_000;

  private final Deque<Map<String, Long>> recent = new ArrayDeque<>();

  /** The tick at which the last seek arrived. */
  private int arrivedAt;

  @Override
  public void ticked(Frame frame, List<Command> live) {
    if (!frame.has(FrameData.PACKETS)) {
      return; // A rate needs the tick rate, which a log does not tell.
    }
    Map<String, Long> bytes = new HashMap<>();
    for (ConnectionView connection : frame.connections()) {
      bytes.put(connection.name(), (long) connection.bytes());
    }
    recent.addLast(bytes);
    while (recent.size() > frame.world().tickRate()) {
      recent.removeFirst();
    }
  }

  @Override
  public void jumped(Frame frame) {
    recent.clear();
    arrivedAt = frame.has(FrameData.PACKETS) ? frame.tick() : 0;
  }

  /** After a seek in a small scene, replays the preceding second. */
  void catchUp(ActiveRun run) {
    Frame now = run.frame();
    if (recent.isEmpty()
        && now.tick() == arrivedAt
        && (long) now.world().livingCount() * now.connections().size() <= MAX_PAIRS
        && arrivedAt > 0) {
      int from = Math.max(1, arrivedAt - now.world().tickRate() + 1);
      run.source().visit(from, arrivedAt, ReplayProgress.NONE, past -> ticked(past, List.of()));
    }
  }

  /** Empty while no tick has been measured. */
  OptionalDouble perSecond(String client, int tickRate) {
    return recent.stream().mapToLong(bytes -> bytes.getOrDefault(client, 0L) * tickRate).average();
  }
}
