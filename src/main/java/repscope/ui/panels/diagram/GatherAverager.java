package repscope.ui.panels.diagram;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.replication.GatheredList;
import repscope.replication.NetConnection;
import repscope.replication.graph.grid.GridNode;
import repscope.sim.Simulation;
import repscope.ui.session.TickObserver;

/**
 * What each node returned to each connection, averaged over one turn of the buckets so that it
 * stands still.
 */
final class GatherAverager implements TickObserver {
  private static final int MAX_TICKS = 256;
  private static final int MAX_LOOK_AHEAD = 16;

  private record Pair(String node, String client) {}

  private final Deque<Map<Pair, Integer>> ticks = new ArrayDeque<>();
  private final Map<Pair, Integer> sums = new HashMap<>();
  private @Nullable GraphDef graph;
  private int lastTick = -1;

  @Override
  public void ticked(Simulation simulation, List<Command> live) {
    if (simulation.tick() != lastTick + 1 || !simulation.graphDef().equals(graph)) {
      forget();
    }
    graph = simulation.graphDef();
    lastTick = simulation.tick();
    Map<Pair, Integer> sizes = new HashMap<>();
    for (NetConnection connection : simulation.connections()) {
      for (GatheredList list : connection.gathered().lists()) {
        sizes.merge(new Pair(list.node(), connection.name()), list.size(), Integer::sum);
      }
    }
    ticks.addLast(sizes);
    sizes.forEach((pair, size) -> sums.merge(pair, size, Integer::sum));
    int cycle = cycle(simulation);
    while (ticks.size() > cycle) {
      ticks.removeFirst().forEach((pair, size) -> sums.merge(pair, -size, Integer::sum));
    }
  }

  @Override
  public void jumped(Simulation simulation) {
    forget();
    if (simulation.tick() > 0) {
      ticked(simulation, List.of());
    }
  }

  /**
   * This meter or, when it has seen only part of a turn, one that has seen the rest on a copy of
   * the run.
   */
  GatherAverager overWholeTurn(Simulation simulation) {
    int cycle = cycle(simulation);
    if (ticks.isEmpty() || ticks.size() >= cycle || cycle > MAX_LOOK_AHEAD) {
      return this;
    }
    GatherAverager ahead = new GatherAverager();
    ahead.ticks.addAll(ticks);
    ahead.sums.putAll(sums);
    ahead.graph = graph;
    ahead.lastTick = lastTick;
    Simulation copy = simulation.copy();
    for (int seen = ticks.size(); seen < cycle; seen++) {
      copy.step();
      if (!copy.graphDef().equals(graph)) {
        return this;
      }
      ahead.ticked(copy, List.of());
    }
    return ahead;
  }

  /** Actors a tick. */
  double rate(String node, String client) {
    return sums.getOrDefault(new Pair(node, client), 0) / (double) Math.max(1, ticks.size());
  }

  private void forget() {
    ticks.clear();
    sums.clear();
  }

  /**
   * The ticks after which every bucket, or under the legacy driver every class, has had its turn.
   */
  private static int cycle(Simulation simulation) {
    IntStream turns =
        simulation.graphDef().isLegacy()
            ? simulation.world().classes().all().stream().mapToInt(ActorClass::period)
            : simulation.graphDef().allNodes().stream()
                .filter(GridNode.TYPE::is)
                .mapToInt(grid -> grid.get(GridNode.BUCKETS));
    return turns.reduce(
        1,
        (a, b) ->
            (int)
                Math.min(
                    MAX_TICKS,
                    (long) a * b / BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).intValue()));
  }
}
