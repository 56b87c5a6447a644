package repscope.analysis.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import repscope.analysis.compare.GraphComparison.Difference;
import repscope.model.world.Actor;
import repscope.model.world.World;
import repscope.net.client.ClientWorld;
import repscope.net.client.Replica;
import repscope.replication.channel.NetConnection;
import repscope.sim.Simulation;

/** Tracks where the clients of one run have different actors from those of a baseline run. */
final class PresenceDiff {
  /** One client's difference so far. */
  private static final class Tally {
    long baseRevision = -1;
    long otherRevision = -1;
    boolean differs;
    int firstTick;
    int lastTick;
    int ticks;
    List<String> extra = List.of();
    List<String> missing = List.of();

    Difference difference(String graph, String client) {
      return new Difference(
          graph, client, firstTick, lastTick, ticks, sorted(extra), sorted(missing));
    }
  }

  private final String graph;
  private final Simulation base;
  private final Simulation other;
  private final Map<String, Tally> tallies = new LinkedHashMap<>();

  PresenceDiff(CostMeter base, CostMeter other) {
    graph = other.name;
    this.base = base.sim;
    this.other = other.sim;
  }

  void observe() {
    // Joins and leaves do not depend on the graph, so both runs have the same connections.
    for (int i = 0; i < base.connections().size(); i++) {
      NetConnection connection = base.connections().get(i);
      ClientWorld first = connection.client();
      ClientWorld second = other.connections().get(i).client();
      Tally tally = tallies.computeIfAbsent(connection.name(), key -> new Tally());
      if (tally.baseRevision != first.replicasRevision()
          || tally.otherRevision != second.replicasRevision()
          || connection.joinedAt() == base.tick()) {
        recount(tally, first, second);
      }
      if (tally.differs) {
        tally.firstTick = tally.ticks++ == 0 ? base.tick() : tally.firstTick;
        tally.lastTick = base.tick();
      }
    }
  }

  Stream<Difference> differences() {
    return tallies.entrySet().stream()
        .map(entry -> entry.getValue().difference(graph, entry.getKey()))
        .filter(difference -> difference.ticks() > 0);
  }

  private void recount(Tally tally, ClientWorld first, ClientWorld second) {
    tally.baseRevision = first.replicasRevision();
    tally.otherRevision = second.replicasRevision();
    List<String> extra = only(second, first, base.world());
    List<String> missing = only(first, second, other.world());
    tally.differs = !extra.isEmpty() || !missing.isEmpty();
    if (tally.differs) {
      tally.extra = extra;
      tally.missing = missing;
    }
  }

  /**
   * Matches by name, because a key press that worked in only one run can give later actors
   * different ids.
   */
  private static List<String> only(ClientWorld has, ClientWorld lacks, World worldOfLacks) {
    List<String> names = new ArrayList<>();
    has.forEachReplica(
        replica -> {
          Replica twin = lacks.replica(replica.id());
          if (twin == null || !twin.name().equals(replica.name())) {
            Actor actor = worldOfLacks.find(replica.name());
            if (actor == null || actor.id() == replica.id() || lacks.replica(actor.id()) == null) {
              names.add(replica.name());
            }
          }
        });
    return names;
  }

  private static List<String> sorted(List<String> names) {
    return names.stream().sorted().toList();
  }
}
