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
import repscope.frame.Frame;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.RpcEvent;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;

/** Finds the breakpoints that each tick hits. It checks only the kinds that are set. */
public final class BreakpointEvaluator {
  /** A breakpoint that was hit: the tick's first matching event, and the number of such events. */
  public record Hit(Breakpoint breakpoint, TickEvent first, int count) {}

  /** The replicas that a client had when its set of replicas last changed. */
  private record Holdings(ClientView client, long round, BitSet ids) {}

  private final List<Breakpoint> breakpoints;
  private final Set<Kind> kinds;
  private final @Nullable LeakAudit audit;
  private final List<TickEvent> events = new ArrayList<>();
  private final Map<String, Integer> starvedAt = new HashMap<>();
  private Map<String, Holdings> holdings = new LinkedHashMap<>();
  private Map<Integer, List<GameplayTag>> tags = new TreeMap<>();
  private int tagsRevision = -1;
  private int leaks;

  /** Starts from this frame. A condition that already holds in it hits no breakpoint. */
  public BreakpointEvaluator(Frame frame, List<Breakpoint> breakpoints) {
    this.breakpoints = List.copyOf(breakpoints);
    kinds = breakpoints.stream().map(Breakpoint::kind).collect(Collectors.toSet());
    audit = kinds.contains(Kind.LEAK) ? new LeakAudit(frame.scene()) : null;
    look(frame);
  }

  /** Call after each tick. */
  public List<Hit> observe(Frame frame) {
    look(frame);
    List<Hit> hits = new ArrayList<>();
    for (Breakpoint breakpoint : breakpoints) {
      List<TickEvent> met = events.stream().filter(breakpoint::matches).toList();
      if (!met.isEmpty()) {
        hits.add(new Hit(breakpoint, met.get(0), met.size()));
      }
    }
    return hits;
  }

  private void look(Frame frame) {
    events.clear();
    if (kinds.contains(Kind.GAINS) || kinds.contains(Kind.LOSES)) {
      replicas(frame);
    }
    if (kinds.contains(Kind.TAG_CHANGES) && tagsRevision != frame.world().tagsRevision()) {
      tags(frame);
    }
    if (kinds.contains(Kind.LINK_STARVES)) {
      links(frame);
    }
    if (kinds.contains(Kind.RPC_DROPPED)) {
      frame.rpcs().stream()
          .filter(
              event -> event.fate() == RpcEvent.Fate.DROPPED || event.fate() == RpcEvent.Fate.LOST)
          .forEach(
              event ->
                  add(
                      frame,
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
      frame
          .problems()
          .at(frame.tick())
          .forEach(
              problem ->
                  add(frame, Kind.PROBLEM, problem.client(), problem.actor(), problem.message()));
    }
    if (audit != null && frame.tick() > 0) {
      audit.observe(frame);
      List<Leak> all = audit.leaks();
      all.subList(leaks, all.size())
          .forEach(leak -> add(frame, Kind.LEAK, leak.client(), leak.actor(), leak.sentence()));
      leaks = all.size();
    }
  }

  private void replicas(Frame frame) {
    Map<String, Holdings> before = holdings;
    holdings = new LinkedHashMap<>();
    for (ConnectionView connection : frame.connections()) {
      ClientView client = connection.client();
      Holdings old = before.remove(connection.name());
      if (old != null && old.client == client && old.round == client.replicasRevision()) {
        holdings.put(connection.name(), old);
        continue;
      }
      BitSet ids = new BitSet();
      client.forEachReplica(replica -> ids.set(replica.id()));
      holdings.put(connection.name(), new Holdings(client, client.replicasRevision(), ids));
      compare(frame, connection.name(), old == null ? new BitSet() : old.ids, ids);
    }
    before.forEach((client, old) -> compare(frame, client, old.ids, new BitSet()));
  }

  private void compare(Frame frame, String client, BitSet before, BitSet now) {
    BitSet changed = (BitSet) before.clone();
    changed.xor(now);
    changed.stream()
        .forEach(
            id -> {
              String actor = frame.world().actor(id).name();
              add(
                  frame,
                  now.get(id) ? Kind.GAINS : Kind.LOSES,
                  client,
                  actor,
                  client + (now.get(id) ? " gained " : " lost ") + actor + ".");
            });
  }

  private void tags(Frame frame) {
    WorldView world = frame.world();
    Map<Integer, List<GameplayTag>> before = tags;
    tagsRevision = world.tagsRevision();
    tags = new TreeMap<>();
    world.taggedActors().forEach(actor -> tags.put(actor.id(), actor.tags().tags()));
    tags.forEach(
        (id, now) ->
            difference(world, id, now, before.getOrDefault(id, List.of()), " gained the tag "));
    before.forEach(
        (id, old) ->
            difference(world, id, old, tags.getOrDefault(id, List.of()), " lost the tag "));
  }

  private void difference(
      WorldView world, int id, List<GameplayTag> these, List<GameplayTag> without, String verb) {
    Actor actor = world.actor(id);
    these.stream()
        .filter(tag -> actor.alive() && !without.contains(tag))
        .forEach(
            tag ->
                events.add(
                    new TickEvent(
                        Kind.TAG_CHANGES,
                        world.tick(),
                        null,
                        actor.name(),
                        tag,
                        actor.name() + verb + tag + ".")));
  }

  /**
   * Starvation within a second of the last counts as the same event, so a starved link does not
   * pause the run in every tick.
   */
  private void links(Frame frame) {
    for (ConnectionView connection : frame.connections()) {
      if (connection.starvedCount() > 0) {
        Integer last = starvedAt.put(connection.name(), frame.tick());
        if (last == null || frame.tick() - last > frame.world().tickRate()) {
          add(
              frame,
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
      Frame frame, Kind kind, @Nullable String client, @Nullable String actor, String message) {
    events.add(new TickEvent(kind, frame.tick(), client, actor, null, message));
  }
}
