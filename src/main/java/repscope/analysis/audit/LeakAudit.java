package repscope.analysis.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import repscope.frame.Presence;
import repscope.frame.RpcEvent;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.model.world.World;
import repscope.net.client.Replica;
import repscope.replication.NetConnection;
import repscope.sim.Simulation;

/**
 * Finds leaks by watching what clients decode. Show it a run after every tick, from the first.
 *
 * <p>What is hidden is decided by the scene's own graph, also after the run has swapped it.
 */
public final class LeakAudit {
  private record Pair(String client, int actor) {}

  private record Route(String client, int actor, int via) {}

  /** A stretch that reached the latest tick: its index in the list, and how new the replica was. */
  private record Ongoing(int index, int updatedAt) {}

  private final Scene scene;
  private final boolean canHide;
  private final List<Leak> found = new ArrayList<>();

  private Map<Route, Ongoing> ongoing = new HashMap<>();
  private Map<Pair, Integer> hiddenSince = new HashMap<>();

  // These depend only on tags, ties and the graph, so they are kept until one of those changes.
  private List<Object> basis = List.of();
  private Map<Integer, List<Integer>> hidden = Map.of();
  private Map<Integer, List<Actor>> tied = Map.of();

  public LeakAudit(Scene scene) {
    this.scene = scene;
    canHide = HiddenActors.canHide(scene.graph());
  }

  /** Audits the first ticks of a scene. */
  public static LeakAudit of(Scene scene, int ticks) {
    LeakAudit audit = new LeakAudit(scene);
    Simulation sim = new Simulation(scene);
    while (audit.canHide && sim.tick() < ticks) {
      sim.step();
      audit.observe(sim);
    }
    return audit;
  }

  /**
   * Whether the scene's graph has a tag filter or a team node. If not, there is nothing to find.
   */
  public boolean canHide() {
    return canHide;
  }

  /** In the order of their first ticks. */
  public List<Leak> leaks() {
    return found.stream().filter(leak -> !leak.isNote()).toList();
  }

  /** Old copies that learn nothing new. */
  public List<Leak> notes() {
    return found.stream().filter(Leak::isNote).toList();
  }

  /** Looks at the latest tick. */
  public void observe(Simulation sim) {
    if (!canHide) {
      return;
    }
    World world = sim.world();
    List<Object> now =
        List.of(world, world.tagsRevision(), world.relationsRevision(), sim.driver());
    if (!now.equals(basis)) {
      basis = now;
      hidden = HiddenActors.hidden(sim);
      tied = HiddenActors.tiedTo(world);
    }
    Map<Route, Ongoing> before = ongoing;
    Map<Pair, Integer> hiddenBefore = hiddenSince;
    ongoing = new HashMap<>();
    hiddenSince = new HashMap<>();
    for (NetConnection connection : sim.connections()) {
      for (int id : hidden.getOrDefault(connection.player().index(), List.of())) {
        Actor actor = world.actor(id);
        Pair pair = new Pair(connection.name(), id);
        int since = hiddenBefore.getOrDefault(pair, sim.tick());
        hiddenSince.put(pair, since);
        look(sim, connection, actor, actor, since, before);
        tied.getOrDefault(id, List.of())
            .forEach(via -> look(sim, connection, actor, via, since, before));
      }
    }
  }

  private void look(
      Simulation sim,
      NetConnection connection,
      Actor actor,
      Actor via,
      int since,
      Map<Route, Ongoing> before) {
    Replica replica = connection.client().replica(via.id());
    boolean called = ranRpc(sim, connection, via, since);
    if (replica == null && !called) {
      return;
    }
    Route route = new Route(connection.name(), actor.id(), via.id());
    Ongoing old = before.get(route);
    int updatedAt = replica == null ? 0 : replica.updatedAt();
    boolean fed = sim.presence(connection, via) == Presence.HAS;
    boolean learned = updatedAt >= since && (old == null || updatedAt > old.updatedAt);
    Leak.Kind kind = Leak.Kind.STALE_COPY;
    if (fed || learned || called) {
      kind = kind(sim, actor, via, !fed && (called || (replica != null && replica.openedForRpc())));
    }
    if (old != null && found.get(old.index).kind() == kind) {
      found.set(old.index, found.get(old.index).until(sim.tick()));
      ongoing.put(route, new Ongoing(old.index, updatedAt));
    } else {
      ongoing.put(route, new Ongoing(found.size(), updatedAt));
      found.add(
          new Leak(connection.name(), actor.name(), via.name(), sim.tick(), sim.tick(), kind));
    }
  }

  private Leak.Kind kind(Simulation sim, Actor actor, Actor via, boolean byRpc) {
    if (via != actor) {
      return via.relations().leader() != Actor.NONE ? Leak.Kind.FOLLOWER : Leak.Kind.OWNED_ACTOR;
    }
    if (byRpc) {
      return Leak.Kind.RPC;
    }
    return sim.graphDef().equals(scene.graph()) ? Leak.Kind.OTHER_NODE : Leak.Kind.GRAPH_SWAPPED;
  }

  /** Whether the client just ran an RPC on the actor that was sent after the hiding began. */
  private static boolean ranRpc(Simulation sim, NetConnection connection, Actor via, int since) {
    return connection.client().rpcs().stream()
        .anyMatch(
            rpc ->
                rpc.actor().equals(via.name())
                    && sim.rpcLog().latest().stream()
                        .anyMatch(
                            event ->
                                event.tick() >= since
                                    && event.fate() == RpcEvent.Fate.SENT
                                    && event.actorId() == via.id()
                                    && event.name().equals(rpc.name())
                                    && connection.name().equals(event.client())));
  }
}
