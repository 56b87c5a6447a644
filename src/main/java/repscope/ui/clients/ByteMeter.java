package repscope.ui.clients;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import repscope.net.Connection;
import repscope.sim.Command;
import repscope.sim.Simulation;
import repscope.ui.session.TickObserver;

/** One client's bytes over the last second of the simulation's time. */
final class ByteMeter implements TickObserver {
  private final String client;
  private final Deque<Long> recent = new ArrayDeque<>();
  private long sum;

  ByteMeter(String client) {
    this.client = client;
  }

  @Override
  public void ticked(Simulation simulation, List<Command> live) {
    Connection connection = simulation.connection(client);
    long bytes = connection == null ? 0 : connection.bytes();
    recent.addLast(bytes);
    sum += bytes;
    while (recent.size() > simulation.world().tickRate()) {
      sum -= recent.removeFirst();
    }
  }

  @Override
  public void jumped(Simulation simulation) {
    recent.clear();
    sum = 0;
  }

  double perSecond(int tickRate) {
    return recent.isEmpty() ? 0 : (double) sum * tickRate / recent.size();
  }
}
