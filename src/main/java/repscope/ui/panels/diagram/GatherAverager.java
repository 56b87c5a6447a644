package repscope.ui.panels.diagram;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.TrialRun;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.ui.session.TickObserver;

/**
 * What each node returned to each connection, averaged over one turn of the buckets so that the
 * value is steady.
 */
final class GatherAverager implements TickObserver {
  private static final int MAX_TICKS = 256;
  private static final int MAX_LOOK_AHEAD = 16;

  private record Pair(String node, String client) {}

  /** In place of a node's name, which cannot be empty. */
  private static final String FAST_SENDS = "";

  private final Deque<Map<Pair, Integer>> ticks = new ArrayDeque<>();
  private final Map<Pair, Integer> sums = new HashMap<>();
  private @Nullable GraphDef graph;
  private int lastTick = -1;

  @Override
  public void ticked(Frame frame, List<Command> live) {
    if (frame.tick() != lastTick + 1 || !frame.graphDef().equals(graph)) {
      forget();
    }
    graph = frame.graphDef();
    lastTick = frame.tick();
    Map<Pair, Integer> sizes = new HashMap<>();
    for (ConnectionView connection : frame.connections()) {
      for (GatheredListView list : connection.gathered()) {
        sizes.merge(new Pair(list.node(), connection.name()), list.size(), Integer::sum);
      }
      sizes.put(new Pair(FAST_SENDS, connection.name()), connection.fastSent().length);
    }
    ticks.addLast(sizes);
    sizes.forEach((pair, size) -> sums.merge(pair, size, Integer::sum));
    int cycle = cycle(frame);
    while (ticks.size() > cycle) {
      ticks.removeFirst().forEach((pair, size) -> sums.merge(pair, -size, Integer::sum));
    }
  }

  @Override
  public void jumped(Frame frame) {
    forget();
    if (frame.tick() > 0) {
      ticked(frame, List.of());
    }
  }

  /** An averager that has seen a whole turn. Missing ticks are run on a copy of the run. */
  GatherAverager overWholeTurn(Frame frame) {
    int cycle = cycle(frame);
    if (ticks.isEmpty() || ticks.size() >= cycle || cycle > MAX_LOOK_AHEAD) {
      return this;
    }
    GatherAverager ahead = new GatherAverager();
    ahead.ticks.addAll(ticks);
    ahead.sums.putAll(sums);
    ahead.graph = graph;
    ahead.lastTick = lastTick;
    TrialRun copy = frame.copyForTrial();
    if (copy == null) {
      return this;
    }
    for (int seen = ticks.size(); seen < cycle; seen++) {
      copy.step(List.of());
      if (!copy.graphDef().equals(graph)) {
        return this;
      }
      ahead.ticked(copy, List.of());
    }
    return ahead;
  }

  /** Actors per tick. */
  double rate(String node, String client) {
    return sums.getOrDefault(new Pair(node, client), 0) / (double) Math.max(1, ticks.size());
  }

  /** Sends of the fast path per tick. */
  double fastRate(String client) {
    return rate(FAST_SENDS, client);
  }

  private void forget() {
    ticks.clear();
    sums.clear();
  }

  /** The ticks after which the sizes of all gathered lists repeat. */
  private static int cycle(Frame frame) {
    int cycle = 1;
    for (int period : frame.replication().gatherCycles()) {
      int shared = BigInteger.valueOf(cycle).gcd(BigInteger.valueOf(period)).intValue();
      cycle = (int) Math.min(MAX_TICKS, (long) cycle * period / shared);
    }
    return cycle;
  }
}
