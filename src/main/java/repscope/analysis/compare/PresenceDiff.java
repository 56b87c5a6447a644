package repscope.analysis.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    long baseRound = -1;
    long otherRound = -1;
    boolean differs;
    int firstTick;
    int lastTick;
    int ticks;
    List<String> extra = List.of();
    List<String> missing = List.of();
  }

  private final String graph;
  private final Simulation base;
  private final Simulation other;
  private final Map<String, Tally> tallies = new LinkedHashMap<>();

  PresenceDiff(String graph, Simulation base, Simulation other) {
    this.graph = graph;
    this.base = base;
    this.other = other;
  }

  void observe() {
    // Joins and leaves do not depend on the graph, so both runs have the same connections.
    for (int i = 0; i < base.connections().size(); i++) {
      NetConnection connection = base.connections().get(i);
      ClientWorld first = connection.client();
      ClientWorld second = other.connections().get(i).client();
      Tally tally = tallies.computeIfAbsent(connection.name(), key -> new Tally());
      if (tally.baseRound != first.replicasRevision()
          || tally.otherRound != second.replicasRevision()
          || connection.joinedAt() == base.tick()) {
        recount(tally, first, second);
      }
      if (tally.differs) {
        tally.firstTick = tally.ticks++ == 0 ? base.tick() : tally.firstTick;
        tally.lastTick = base.tick();
      }
    }
  }

  List<GraphComparison.Difference> differences() {
    return tallies.entrySet().stream()
        .filter(entry -> entry.getValue().ticks > 0)
        .map(
            entry -> {
              Tally tally = entry.getValue();
              return new GraphComparison.Difference(
                  graph,
                  entry.getKey(),
                  tally.firstTick,
                  tally.lastTick,
                  tally.ticks,
                  tally.extra.stream().sorted().toList(),
                  tally.missing.stream().sorted().toList());
            })
        .toList();
  }

  private void recount(Tally tally, ClientWorld first, ClientWorld second) {
    tally.baseRound = first.replicasRevision();
    tally.otherRound = second.replicasRevision();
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
}
