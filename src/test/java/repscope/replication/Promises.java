package repscope.replication;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Presence;
import repscope.model.scene.Scene;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Property;
import repscope.net.client.Replica;
import repscope.net.wire.WireFormat;
import repscope.replication.channel.NetConnection;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;

/** Runs a random scene until it is calm, and throws if the network broke one of its promises. */
final class Promises {
  private static final int END = RandomScenes.LAST_STEP + 110;

  /** What has been seen of one connection. */
  private static final class Seen {
    final List<String> sentDown = new ArrayList<>();
    final List<String> receivedDown = new ArrayList<>();
    final List<String> sentUp = new ArrayList<>();
    final List<String> receivedUp = new ArrayList<>();
    final Map<String, Integer> actorOfCall = new HashMap<>();

    /** The calls on actors whose level the client unloaded afterwards. They may not arrive. */
    final Set<String> excused = new HashSet<>();

    final Set<String> unreliable = new HashSet<>();
    final Map<String, Integer> lastCall = new HashMap<>();
    final Map<Integer, List<Object>> looked = new HashMap<>();
    final Map<String, Double> counts = new HashMap<>();
    final Map<Integer, Map<String, Object>> asleepWith = new HashMap<>();
    final Map<Integer, Map<String, Object>> tornOffWith = new HashMap<>();
  }

  private final Simulation sim;
  private final Map<NetConnection, Seen> seen = new HashMap<>();
  private final Set<List<Object>> entitled = new HashSet<>();
  private final Map<Integer, Integer> owners = new HashMap<>();
  private final Map<Integer, List<Value>> secrets = new HashMap<>();

  private final Map<Integer, Map<String, Object>> inMap = new HashMap<>();

  private Promises(Scene scene) {
    sim = new Simulation(scene);
    sim.world().actors().stream()
        .filter(Actor::loadsOnClient)
        .forEach(actor -> inMap.put(actor.id(), ReplicatedState.inMap(actor)));
  }

  /**
   * Checks a scene from {@link RandomScenes#calmed}, and returns how many replicas it compared at
   * the end.
   */
  static int check(Scene scene) {
    Promises promises = new Promises(scene);
    promises.noteOwners();
    while (promises.sim.tick() < END) {
      promises.sim.step();
      // No owner or secret changes after the script.
      if (promises.sim.tick() <= RandomScenes.LAST_STEP) {
        promises.noteOwners();
      }
      promises.sim.connections().forEach(promises::watch);
    }
    return promises.sim.connections().stream().mapToInt(promises::converged).sum();
  }

  /** Entitles an actor's owner at either end of the tick to its secrets at either end. */
  private void noteOwners() {
    for (int id = 0; id < sim.world().idLimit(); id++) {
      Actor actor = sim.world().actor(id);
      if (!actor.alive() && actor.destroyedAt() < sim.tick()) {
        continue;
      }
      List<Value> now =
          Stream.concat(
                  actor.properties().stream(),
                  actor.subobjects().stream().flatMap(part -> part.properties().stream()))
              .filter(property -> property.name().equals("Secret"))
              .map(Property::value)
              .toList();
      List<Integer> players = List.of(actor.connection(), owners.getOrDefault(id, Actor.NONE));
      for (int player : players) {
        Stream.concat(now.stream(), secrets.getOrDefault(id, List.of()).stream())
            .forEach(value -> entitled.add(List.of(player, value)));
      }
      owners.put(id, actor.connection());
      // Iris sends a new owner its snapshot, which may be older than the change of owner.
      secrets.put(
          id,
          sim.graphDef().iris() == null
              ? now
              : Stream.concat(now.stream(), secrets.getOrDefault(id, List.of()).stream())
                  .distinct()
                  .toList());
    }
  }

  private void watch(NetConnection connection) {
    Seen own = seen.computeIfAbsent(connection, key -> new Seen());
    watchRpcs(connection, own);
    watchGhostsAndTearOffs(connection, own);
    for (Replica replica : connection.client().replicas()) {
      if (replica.fromMap()) {
        // Loading a level again starts its actors anew.
        own.counts.keySet().removeIf(where -> (where + "/").startsWith(replica.name() + "/"));
      }

      List<Object> before =
          own.looked.put(replica.id(), List.of(replica.properties(), replica.subobjects()));
      if (List.of(replica.properties(), replica.subobjects()).equals(before)) {
        continue;
      }
      watchValues(connection, own, replica.name(), replica.value("Secret"), replica.value("Count"));
      for (ReplicaView.Part part : replica.subobjects()) {
        watchValues(
            connection,
            own,
            replica.name() + "/" + part.id(),
            part.value("Secret"),
            part.value("Count"));
      }
    }
    for (Actor actor : sim.world().actors()) {
      if (!connection.isDormant(actor.id())) {
        own.asleepWith.remove(actor.id());
      } else if (connection.channelState(actor.id()) == ChannelState.OPEN) {
        // A client RPC opened a channel, which carried the values of some moment in that tick.
        own.asleepWith.put(actor.id(), Map.of());
      } else if (!connection.channels.wasDormantAtGather(actor.id(), sim.tick())
          || !own.asleepWith.containsKey(actor.id())) {
        own.asleepWith.put(actor.id(), ReplicatedState.of(actor, connection.player()));
      }
    }
    require(
        connection.bytes() <= WireFormat.MAX_PACKET
            || connection.packets().stream()
                .allMatch(packet -> packet.size() <= WireFormat.MAX_PACKET),
        connection,
        "a packet is too large");
  }

  /**
   * A ghost stays only while every viewer is too far away to be told. A torn-off copy keeps the
   * values of its last send.
   */
  private void watchGhostsAndTearOffs(NetConnection connection, Seen own) {
    for (int id = 0; id < sim.world().idLimit(); id++) {
      Actor actor = sim.world().actor(id);
      if (connection.channels.isGhost(id)) {
        double limit = sim.replication().destructionDistance(actor);
        require(
            !actor.alive()
                && limit > 0
                && connection.viewpoints().stream()
                    .allMatch(
                        viewer ->
                            Math.hypot(viewer.at().x() - actor.x(), viewer.at().y() - actor.y())
                                >= limit),
            connection,
            "should have been told that " + actor.name() + " is destroyed");
      }
    }
    for (int id : connection.closed()) {
      Actor actor = sim.world().actor(id);
      if (actor.alive() && actor.tornOff() && connection.channels.lastSent(id) == sim.tick()) {
        own.tornOffWith.put(id, ReplicatedState.of(actor, connection.player()));
      }
    }
    own.tornOffWith.keySet().removeIf(id -> isUnloaded(connection, id));
  }

  private boolean isUnloaded(NetConnection connection, int id) {
    return inMap.containsKey(id) && !connection.player().hasLevelOf(sim.world().actor(id));
  }

  private void watchValues(
      NetConnection connection, Seen own, String where, Value secret, Value count) {
    require(
        secret == null || entitled.contains(List.of(connection.player().index(), secret)),
        connection,
        "has the owner-only value of " + where);
    if (count instanceof Value.Num now) {
      Double before = own.counts.put(where, now.value());
      require(
          before == null || before <= now.value(),
          connection,
          "had a newer Count of " + where + " overwritten");
    }
  }

  private void watchRpcs(NetConnection connection, Seen own) {
    for (RpcEvent event : sim.rpcs()) {
      if (connection.name().equals(event.client()) && event.name().startsWith("Reliable")) {
        if (event.fate() == RpcEvent.Fate.SENT) {
          (event.kind() == RpcKind.SERVER ? own.sentUp : own.sentDown).add(event.name());
          own.actorOfCall.put(event.name(), event.actorId());
        } else if (event.kind() == RpcKind.SERVER && own.sentUp.contains(event.name())) {
          own.receivedUp.add(event.name());
        }
      }
    }
    own.sentDown.stream()
        .filter(name -> isUnloaded(connection, own.actorOfCall.get(name)))
        .forEach(own.excused::add);
    for (ClientView.ReceivedRpc rpc : connection.client().rpcs()) {
      if (rpc.name().startsWith("Reliable")) {
        own.receivedDown.add(rpc.name());
        int number = Integer.parseInt(rpc.name().substring("Reliable".length()));
        Integer before = own.lastCall.put(rpc.actor(), number);
        require(
            before == null || before < number,
            connection,
            "received " + rpc.name() + " out of the order of calling");
      } else if (rpc.name().startsWith("Unreliable")) {
        require(own.unreliable.add(rpc.name()), connection, "received " + rpc.name() + " twice");
      }
    }
  }

  private int converged(NetConnection connection) {
    Seen own = seen.get(connection);
    own.sentDown.removeIf(name -> own.excused.contains(name) && !own.receivedDown.contains(name));
    require(
        own.receivedDown.equals(own.sentDown),
        connection,
        "was sent " + own.sentDown + " but received " + own.receivedDown);
    require(
        own.receivedUp.equals(own.sentUp),
        connection,
        "called " + own.sentUp + " but the server received " + own.receivedUp);
    require(connection.waitingRpcs.isEmpty(), connection, "still has RPCs waiting");
    // Abilities that grant and start each other as they end cannot be calmed.
    if (sim.world().actors().stream()
        .anyMatch(actor -> !sim.abilities().running(actor).isEmpty())) {
      return 0;
    }
    return IntStream.range(0, sim.world().idLimit())
        .map(id -> converged(connection, own, sim.world().actor(id)))
        .sum();
  }

  /** Returns 1 if it compared the values of the client's copy, else 0. */
  private int converged(NetConnection connection, Seen own, Actor actor) {
    int id = actor.id();
    Replica replica = connection.client().replica(id);
    boolean open = connection.channelState(id) == ChannelState.OPEN;
    boolean ghost = connection.channels.isGhost(id);
    boolean tornOff = own.tornOffWith.containsKey(id);
    boolean loaded =
        actor.alive() && inMap.containsKey(id) && connection.player().hasLevelOf(actor);
    require(
        (replica != null)
            == (open || connection.channels.kept.get(id) || ghost || tornOff || loaded),
        connection,
        (replica == null ? "lacks " : "still has ") + actor.name());
    if (replica == null) {
      return 0;
    }
    require(actor.alive() || ghost || tornOff, connection, "has the destroyed " + actor.name());
    Presence presence = sim.presence(connection, actor);
    require(
        (presence == Presence.GHOST) == ghost && (presence == Presence.TORN_OFF) == tornOff,
        connection,
        "has " + actor.name() + " as " + presence);
    Map<String, Object> wanted =
        switch (presence) {
          case TORN_OFF -> own.tornOffWith.get(id);
          case FROM_MAP -> inMap.get(id);
          case GHOST -> replica.fromMap() ? inMap.get(id) : null;
          case HAS -> open ? ReplicatedState.of(actor, connection.player()) : null;
          case DORMANT -> open ? Map.of() : own.asleepWith.get(id);
          default -> null;
        };
    if (wanted == null) {
      return 0;
    }
    Map<String, Object> actual = ReplicatedState.of(replica, wanted);
    wanted = ReplicatedState.required(wanted);
    require(
        actual.equals(wanted),
        connection,
        "has " + actual + " for " + actor.name() + ", not " + wanted);
    return 1;
  }

  private void require(boolean holds, NetConnection connection, String complaint) {
    if (!holds) {
      throw new AssertionError("tick " + sim.tick() + ": " + connection.name() + " " + complaint);
    }
  }
}
