package repscope.replication;

import java.util.ArrayDeque;
import java.util.List;
import repscope.frame.connection.RpcEvent;

/** The latest RPC events of a run, oldest first. Those of the latest tick are all kept. */
public final class RpcLog {
  private static final int KEPT = 1000;

  private final ArrayDeque<RpcEvent> events = new ArrayDeque<>();

  public List<RpcEvent> latest() {
    return List.copyOf(events);
  }

  public List<RpcEvent> at(int tick) {
    return events.isEmpty() || events.getLast().tick() < tick
        ? List.of()
        : events.stream().filter(event -> event.tick() == tick).toList();
  }

  public void add(RpcEvent event) {
    while (events.size() >= KEPT && events.getFirst().tick() < event.tick()) {
      events.removeFirst();
    }
    events.add(event);
  }

  public RpcLog copy() {
    RpcLog copy = new RpcLog();
    copy.events.addAll(events);
    return copy;
  }
}
