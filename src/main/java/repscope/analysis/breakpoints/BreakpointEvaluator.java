package repscope.analysis.breakpoints;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.analysis.audit.Leak;
import repscope.analysis.audit.LeakAudit;
import repscope.analysis.breakpoints.Breakpoint.Kind;
import repscope.frame.RpcEvent;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.World;
import repscope.net.client.ClientWorld;
import repscope.replication.NetConnection;
import repscope.sim.Simulation;

/** Tells which breakpoints each tick of a run meets. It looks only for the kinds that are set. */
public final class BreakpointEvaluator {
  /** A breakpoint that was met: the first incident of the tick, and how many there were. */
  public record Hit(Breakpoint breakpoint, TickEvent first, int count) {}

  /** What a client had when its replicas last came or went. */
  private record Holdings(ClientWorld client, long round, BitSet ids) {}

  private final List<Breakpoint> breakpoints;
  private final Set<Kind> kinds;
  private final @Nullable LeakAudit audit;
  private final List<TickEvent> incidents = new ArrayList<>();
  private final Map<String, Integer> starvedAt = new HashMap<>();
  private Map<String, Holdings> holdings = new LinkedHashMap<>();
  private Map<Integer, List<GameplayTag>> tags = new TreeMap<>();
  private int tagsRound = -1;
  private int leaks;

  /** Starts from the simulation's latest tick; what is so already meets no breakpoint. */
  public BreakpointEvaluator(Simulation sim, List<Breakpoint> breakpoints) {
    this.breakpoints = List.copyOf(breakpoints);
    kinds = breakpoints.stream().map(Breakpoint::kind).collect(Collectors.toSet());
    audit = kinds.contains(Kind.LEAK) ? new LeakAudit(sim.scene()) : null;
    look(sim);
  }

  /** Call after each tick. */
  public List<Hit> observe(Simulation sim) {
    look(sim);
    List<Hit> hits = new ArrayList<>();
    for (Breakpoint breakpoint : breakpoints) {
      List<TickEvent> met = incidents.stream().filter(breakpoint::matches).toList();
      if (!met.isEmpty()) {
        hits.add(new Hit(breakpoint, met.get(0), met.size()));
      }
    }
    return hits;
  }

  private void look(Simulation sim) {
    incidents.clear();
    if (kinds.contains(Kind.GAINS) || kinds.contains(Kind.LOSES)) {
      replicas(sim);
    }
    if (kinds.contains(Kind.TAG_CHANGES) && tagsRound != sim.world().tagsRevision()) {
      tags(sim);
    }
    if (kinds.contains(Kind.LINK_STARVES)) {
      links(sim);
    }
    if (kinds.contains(Kind.RPC_DROPPED)) {
      sim.rpcLog().at(sim.tick()).stream()
          .filter(
              event -> event.fate() == RpcEvent.Fate.DROPPED || event.fate() == RpcEvent.Fate.LOST)
          .forEach(
              event ->
                  add(
                      sim,
                      Kind.RPC_DROPPED,
                      event.client(),
                      event.actor(),
                      "T"
                          + event.title().substring(1)
                          + " was dropped"
                          + (event.client() == null ? "" : " for " + event.client())
                          + ": "
                          + event.detail()
                          + "."));
    }
    if (kinds.contains(Kind.PROBLEM)) {
      sim.problems()
          .at(sim.tick())
          .forEach(
              problem ->
                  add(sim, Kind.PROBLEM, problem.client(), problem.actor(), problem.message()));
    }
    if (audit != null && sim.tick() > 0) {
      audit.observe(sim);
      List<Leak> all = audit.leaks();
      all.subList(leaks, all.size())
          .forEach(leak -> add(sim, Kind.LEAK, leak.client(), leak.actor(), leak.sentence()));
      leaks = all.size();
    }
  }

  private void replicas(Simulation sim) {
    Map<String, Holdings> before = holdings;
    holdings = new LinkedHashMap<>();
    for (NetConnection connection : sim.connections()) {
      ClientWorld client = connection.client();
      Holdings old = before.remove(connection.name());
      if (old != null && old.client == client && old.round == client.membershipRound()) {
        holdings.put(connection.name(), old);
        continue;
      }
      BitSet ids = new BitSet();
      client.forEachReplica(replica -> ids.set(replica.id()));
      holdings.put(connection.name(), new Holdings(client, client.membershipRound(), ids));
      compare(sim, connection.name(), old == null ? new BitSet() : old.ids, ids);
    }
    before.forEach((client, old) -> compare(sim, client, old.ids, new BitSet()));
  }

  private void compare(Simulation sim, String client, BitSet before, BitSet now) {
    BitSet changed = (BitSet) before.clone();
    changed.xor(now);
    changed.stream()
        .forEach(
            id -> {
              String actor = sim.world().actor(id).name();
              add(
                  sim,
                  now.get(id) ? Kind.GAINS : Kind.LOSES,
                  client,
                  actor,
                  client + (now.get(id) ? " gained " : " lost ") + actor + ".");
            });
  }

  private void tags(Simulation sim) {
    World world = sim.world();
    Map<Integer, List<GameplayTag>> before = tags;
    tagsRound = world.tagsRevision();
    tags = new TreeMap<>();
    for (int id : world.tagged().toArray()) {
      tags.put(id, world.actor(id).tags().tags());
    }
    tags.forEach(
        (id, now) ->
            difference(world, id, now, before.getOrDefault(id, List.of()), " gained the tag "));
    before.forEach(
        (id, old) ->
            difference(world, id, old, tags.getOrDefault(id, List.of()), " lost the tag "));
  }

  private void difference(
      World world, int id, List<GameplayTag> these, List<GameplayTag> without, String verb) {
    Actor actor = world.actor(id);
    these.stream()
        .filter(tag -> actor.alive() && !without.contains(tag))
        .forEach(
            tag ->
                incidents.add(
                    new TickEvent(
                        Kind.TAG_CHANGES,
                        world.tick(),
                        null,
                        actor.name(),
                        tag,
                        actor.name() + verb + tag + ".")));
  }

  /**
   * A link that starves again within a second has not recovered, so it does not pause the run at
   * every tick.
   */
  private void links(Simulation sim) {
    for (NetConnection connection : sim.connections()) {
      if (connection.starvedCount() > 0) {
        Integer last = starvedAt.put(connection.name(), sim.tick());
        if (last == null || sim.tick() - last > sim.world().tickRate()) {
          add(
              sim,
              Kind.LINK_STARVES,
              connection.name(),
              null,
              "The link to "
                  + connection.name()
                  + " starved: "
                  + connection.starvedCount()
                  + " of "
                  + connection.candidates().size()
                  + " candidates went unsent.");
        }
      }
    }
  }

  private void add(
      Simulation sim, Kind kind, @Nullable String client, @Nullable String actor, String message) {
    incidents.add(new TickEvent(kind, sim.tick(), client, actor, null, message));
  }
}
