package repscope.analysis.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import repscope.frame.Explainer;
import repscope.frame.Frame;
import repscope.frame.FrameCursor;
import repscope.frame.HidingScope;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Presence;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;
import repscope.replication.registry.ReplicationSystems;

/**
 * Finds leaks by watching what clients decode. Call {@link #observe} after every tick, from the
 * first.
 *
 * <p>The scene's own graph decides what is hidden, also after the run has swapped it for another.
 */
public final class LeakAudit {
  private record Pair(String client, int actor) {}

  private record Route(String client, int actor, int via) {}

  /**
   * A finding that lasted until the latest tick.
   *
   * @param index its place in the list
   * @param updatedAt the replica's last update
   * @param fastSent whether the fast path has sent the actor since it was last relevant
   */
  private record Ongoing(int index, int updatedAt, boolean fastSent) {}

  private final Scene scene;
  private final HidingScope scope;
  private final ActorsInPlay inPlay = new ActorsInPlay();
  private final List<Leak> found = new ArrayList<>();

  private Map<Route, Ongoing> ongoing = new HashMap<>();
  private Map<Route, Ongoing> ongoingBefore = Map.of();
  private Map<Pair, Integer> hiddenSince = new HashMap<>();

  // These are kept until the tags, the relations or the graph change.
  private List<Object> basis = List.of();
  private Map<Integer, List<Integer>> hidden = Map.of();
  private Map<Integer, List<Actor>> tied = Map.of();

  public LeakAudit(Scene scene) {
    this.scene = scene;
    scope = ReplicationSystems.hidingScope(scene.graph());
  }

  /** Audits a run from its start through a tick. */
  public static LeakAudit of(FrameCursor run, int lastTick) {
    LeakAudit audit = new LeakAudit(run.frame().scene());
    while (audit.canHide() && run.tick() < lastTick) {
      run.step();
      audit.observe(run.frame());
    }
    return audit;
  }

  /** Whether the scene's graph has a node that hides actors. If not, there is nothing to find. */
  public boolean canHide() {
    return scope != HidingScope.NONE;
  }

  /** In the order of their first ticks. */
  public List<Leak> leaks() {
    return found.stream().filter(leak -> !leak.isNote()).toList();
  }

  /** The old copies that received no new data. */
  public List<Leak> notes() {
    return found.stream().filter(Leak::isNote).toList();
  }

  /** Looks at the latest tick. */
  public void observe(Frame frame) {
    if (!canHide()) {
      return;
    }
    WorldView world = frame.world();
    List<Object> now =
        List.of(world, world.tagsRevision(), world.relationsRevision(), frame.replication());
    if (!now.equals(basis) || scope == HidingScope.ANY) {
      basis = now;
      hidden = HiddenActors.hidden(frame, scope, inPlay);
      tied = HiddenActors.tiedTo(world, hidden.values().stream().flatMap(List::stream));
    }
    ongoingBefore = ongoing;
    Map<Pair, Integer> hiddenBefore = hiddenSince;
    ongoing = new HashMap<>();
    hiddenSince = new HashMap<>();
    for (ConnectionView connection : frame.connections()) {
      for (int id : hidden.getOrDefault(connection.player().index(), List.of())) {
        Actor actor = world.actor(id);
        Pair pair = new Pair(connection.name(), id);
        int since = hiddenBefore.getOrDefault(pair, frame.tick());
        hiddenSince.put(pair, since);
        look(frame, connection, actor, actor, since);
        tied.getOrDefault(id, List.of()).forEach(via -> look(frame, connection, actor, via, since));
      }
    }
  }

  private void look(Frame frame, ConnectionView connection, Actor actor, Actor via, int since) {
    ReplicaView replica = connection.client().replica(via.id());
    boolean called = ranRpc(frame, connection, via, since);
    // The map does not say who owns an actor or whom it follows.
    if (!called && (replica == null || (replica.fromMap() && via != actor))) {
      return;
    }
    Route route = new Route(connection.name(), actor.id(), via.id());
    Ongoing old = ongoingBefore.get(route);
    int updatedAt = replica == null ? 0 : replica.updatedAt();
    boolean fed = !via.tornOff() && frame.presence(connection, via) == Presence.HAS;
    boolean learned = updatedAt >= since && (old == null || updatedAt > old.updatedAt);
    boolean fastSent =
        !fed
            && ((old != null && old.fastSent)
                || Arrays.stream(connection.fastSent()).anyMatch(id -> id == via.id()));
    Leak.Kind kind;
    if (!fed && !learned && !called) {
      kind =
          replica != null && replica.fromMap() && standsAt(actor, replica)
              ? Leak.Kind.FROM_MAP
              : Leak.Kind.STALE_COPY;
    } else if (via != actor) {
      kind = via.relations().leader() != Actor.NONE ? Leak.Kind.FOLLOWER : Leak.Kind.OWNED_ACTOR;
    } else if (!fed && called) {
      kind = Leak.Kind.RPC;
    } else if (actor.tornOff() && updatedAt >= actor.tornOffAt()) {
      kind = Leak.Kind.TEAR_OFF;
    } else if (fastSent) {
      kind = Leak.Kind.FAST_PATH;
    } else {
      kind =
          !fed && replica != null && replica.openedForRpc()
              ? Leak.Kind.RPC
              : ordinarySend(frame, connection, actor);
    }
    if (old != null && found.get(old.index).kind() == kind) {
      found.set(old.index, found.get(old.index).until(frame.tick()));
      ongoing.put(route, new Ongoing(old.index, updatedAt, fastSent));
    } else if (old != null
        && kind == Leak.Kind.STALE_COPY
        && isBetweenFastSends(found.get(old.index), frame)) {
      ongoing.put(route, old);
    } else {
      ongoing.put(route, new Ongoing(found.size(), updatedAt, fastSent));
      found.add(
          new Leak(connection.name(), actor.name(), via.name(), frame.tick(), frame.tick(), kind));
    }
  }

  /** The fast path skips the tick of the actor's own bucket. That gap does not end a leak. */
  private static boolean isBetweenFastSends(Leak leak, Frame frame) {
    return leak.kind() == Leak.Kind.FAST_PATH && frame.tick() == leak.to() + 1;
  }

  private static boolean standsAt(Actor actor, ReplicaView replica) {
    return Actor.whole(actor.x()) == replica.x()
        && Actor.whole(actor.y()) == replica.y()
        && Actor.whole(actor.z()) == replica.z();
  }

  private Leak.Kind ordinarySend(Frame frame, ConnectionView connection, Actor actor) {
    if (!frame.graphDef().equals(scene.graph())) {
      return Leak.Kind.GRAPH_SWAPPED;
    }
    Explainer.Bypass bypass = frame.replication().explainer().bypass(connection, actor);
    if (bypass != Explainer.Bypass.OTHER_NODE) {
      return bypass == Explainer.Bypass.PARENT ? Leak.Kind.DEPENDENT : Leak.Kind.HYSTERESIS;
    }

    if (connection.viewpoints().stream().noneMatch(viewer -> viewer.target() == actor.id())) {
      return Leak.Kind.OTHER_NODE;
    }
    NodeDecision offer = frame.decision(connection, actor).offer();
    return offer != null && offer.ignoresCull() ? Leak.Kind.VIEW_TARGET : Leak.Kind.OTHER_NODE;
  }

  /** Whether the client just ran an RPC on the actor that was sent after the hiding began. */
  private static boolean ranRpc(Frame frame, ConnectionView connection, Actor via, int since) {
    return connection.client().rpcs().stream()
        .filter(rpc -> rpc.actor().equals(via.name()))
        .flatMap(rpc -> frame.recentRpcs().stream().filter(sent -> sent.name().equals(rpc.name())))
        .filter(sent -> sent.tick() >= since && sent.fate() == RpcEvent.Fate.SENT)
        .anyMatch(sent -> sent.actorId() == via.id() && connection.name().equals(sent.client()));
  }
}
