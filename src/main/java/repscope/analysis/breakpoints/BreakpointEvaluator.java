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
import repscope.frame.FrameData;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.connection.RpcEvent;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.model.world.WorldView;
import repscope.util.Names;

/** Finds the breakpoints that each tick hits. It checks only the kinds that are set. */
public final class BreakpointEvaluator {
  /** A breakpoint that was hit: the tick's first matching event, and the number of such events. */
  public record Hit(Breakpoint breakpoint, TickEvent first, int count) {}

  /** The replicas that a client had when its set of replicas last changed. */
  private record Holdings(ClientView client, long revision, BitSet ids) {}

  private final List<Breakpoint> breakpoints;
  private final Set<Kind> kinds;
  private final @Nullable LeakAudit audit;
  private final List<TickEvent> events = new ArrayList<>();
  private final Map<String, Integer> starvedAt = new HashMap<>();
  private Map<String, Holdings> holdings = new LinkedHashMap<>();
  private Map<Integer, List<GameplayTag>> tags = new TreeMap<>();
  private int tagsRevision = -1;
  private final LoggedHoldings logged = new LoggedHoldings();
  private final Map<String, String> clientNames = new HashMap<>();
  private int leaks;
  private int tick;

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
      List<TickEvent> met = events.stream().filter(byName(frame, breakpoint)::matches).toList();
      if (!met.isEmpty()) {
        hits.add(new Hit(breakpoint, met.get(0), met.size()));
      }
    }
    return hits;
  }

  /**
   * The breakpoint with its client's own name, since a log's connection also answers to its index.
   */
  private Breakpoint byName(Frame frame, Breakpoint breakpoint) {
    String given = breakpoint.client();
    if (given == null) {
      return breakpoint;
    }
    ConnectionView connection = frame.connection(given);
    if (connection != null) {
      clientNames.put(given, connection.name());
    }
    return new Breakpoint(
        breakpoint.kind(),
        clientNames.getOrDefault(given, given),
        breakpoint.actor(),
        breakpoint.tag());
  }

  private void look(Frame frame) {
    events.clear();
    tick = frame.tick();
    if (kinds.contains(Kind.GAINS) || kinds.contains(Kind.LOSES)) {
      if (frame.has(FrameData.DECISIONS)) {
        replicas(frame);
      } else {
        events.addAll(
            logged.observe(
                frame,
                connection ->
                    breakpoints.stream()
                        .map(each -> byName(frame, each).client())
                        .anyMatch(
                            client -> client == null || Names.same(client, connection.name()))));
      }
    }
    if (kinds.contains(Kind.TAG_CHANGES) && tagsRevision != frame.world().tagsRevision()) {
      tags(frame);
    }
    if (kinds.contains(Kind.LINK_STARVES)) {
      links(frame);
    }
    if (kinds.contains(Kind.RPC_DROPPED)) {
      for (RpcEvent rpc : frame.rpcs()) {
        if (rpc.fate() == RpcEvent.Fate.DROPPED
            || rpc.fate() == RpcEvent.Fate.LOST
            || isReliableOutOfScope(frame, rpc)) {
          String forWhom = rpc.client() == null ? "" : " for " + rpc.client();
          String message =
              "T%s was dropped%s: %s.".formatted(rpc.title().substring(1), forWhom, rpc.detail());
          add(Kind.RPC_DROPPED, rpc.client(), rpc.actor(), message);
        }
      }
    }
    if (kinds.contains(Kind.PROBLEM)) {
      for (Problem problem : frame.problems().at(tick)) {
        add(Kind.PROBLEM, problem.client(), problem.actor(), problem.message());
      }
    }
    if (audit != null && tick > 0) {
      audit.observe(frame);
      List<Leak> all = audit.leaks();
      all.subList(leaks, all.size())
          .forEach(leak -> add(Kind.LEAK, leak.client(), leak.actor(), leak.sentence()));
      leaks = all.size();
    }
  }

  private static boolean isReliableOutOfScope(Frame frame, RpcEvent rpc) {
    return rpc.fate() == RpcEvent.Fate.NOT_RELEVANT
        && rpc.reliable()
        && rpc.client() != null
        && frame.reason(rpc.client(), rpc.actor()).isOutOfScope();
  }

  private void replicas(Frame frame) {
    Map<String, Holdings> before = holdings;
    holdings = new LinkedHashMap<>();
    for (ConnectionView connection : frame.connections()) {
      ClientView client = connection.client();
      Holdings old = before.remove(connection.name());
      if (old != null && old.client == client && old.revision == client.replicasRevision()) {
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
    for (int id : changed.stream().toArray()) {
      String actor = frame.world().actor(id).name();
      String verb = now.get(id) ? " gained " : " lost ";
      add(
          now.get(id) ? Kind.GAINS : Kind.LOSES,
          client,
          actor,
          client + verb + actor + how(frame, client, id) + ".");
    }
  }

  /** How a client came to have an actor, if that was not by a packet. */
  private static String how(Frame frame, String client, int id) {
    ConnectionView connection = frame.connection(client);
    ReplicaView replica = connection == null ? null : connection.client().replica(id);
    return replica != null && replica.fromMap() ? " from the map" : "";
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
    for (GameplayTag tag : these) {
      if (actor.alive() && !without.contains(tag)) {
        String message = actor.name() + verb + tag + ".";
        events.add(new TickEvent(Kind.TAG_CHANGES, tick, null, actor.name(), tag, message));
      }
    }
  }

  /**
   * Starvation within a second of the last counts as the same event, so a starved link does not
   * pause the run in every tick.
   */
  private void links(Frame frame) {
    for (ConnectionView connection : frame.connections()) {
      String client = connection.name();
      int starved = connection.starvedCount();
      if (starved > 0) {
        Integer last = starvedAt.put(client, tick);
        if (last == null || tick - last > frame.world().tickRate()) {
          String message =
              "The link to %s starved: %s of %s candidates went unsent."
                  .formatted(client, starved, connection.candidates().size());
          add(Kind.LINK_STARVES, client, null, message);
        }
      }
    }
  }

  private void add(Kind kind, @Nullable String client, @Nullable String actor, String message) {
    events.add(new TickEvent(kind, tick, client, actor, null, message));
  }
}
