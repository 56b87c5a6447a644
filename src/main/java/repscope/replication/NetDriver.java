package repscope.replication;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.TickCost;
import repscope.frame.connection.RpcEvent;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ActorIdList;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.Problem;
import repscope.model.world.World;
import repscope.net.client.ClientMap;
import repscope.net.link.NetLink;
import repscope.net.wire.ServerRpc;
import repscope.replication.channel.ActorChannel;
import repscope.replication.channel.MapCooker;
import repscope.replication.channel.NetConnection;
import repscope.replication.gather.NetViewer;
import repscope.util.Names;
import repscope.util.ParallelFor;
import repscope.util.TickLog;

/** The server's network side: the replication system, and a connection for each client. */
public final class NetDriver {
  /** Below this many gathered entries per tick, using more threads costs more than it saves. */
  private static final int MIN_ENTRIES_FOR_THREADS = 20_000;

  /**
   * Neighbouring connections are batched, because clients that joined together often stay together
   * and read the same actors.
   */
  private static final int CONNECTIONS_PER_BATCH = 4;

  /** A server RPC that has arrived from its actor's owner. */
  public record Arrival(Player caller, ServerRpc call) {}

  /**
   * Whether actors move, and connections take their turns, on several threads. The result is the
   * same.
   */
  public enum Threads {
    AUTOMATIC,
    ONE,
    MANY
  }

  private final World world;
  private final long seed;
  private final List<NetConnection> connections = new ArrayList<>();
  private final List<NetViewer> viewers = new ArrayList<>();
  private final TickLog<RpcEvent> rpcLog;
  private final RpcRouter rpcs;
  private final ClientMap map;

  /** The destroyed actors that a client would still load with the map. */
  private final ActorIdList destroyedInMap;

  private ReplicationSystem system;
  private int joins;
  private long entries;

  /** A driver for a world at tick 0, whose placed actors make the map. */
  public NetDriver(World world, ReplicationSystem system, long seed) {
    this(
        world,
        system,
        seed,
        new TickLog<>(RpcEvent::tick),
        MapCooker.cook(world),
        new ActorIdList());
  }

  private NetDriver(
      World world,
      ReplicationSystem system,
      long seed,
      TickLog<RpcEvent> rpcLog,
      ClientMap map,
      ActorIdList destroyedInMap) {
    this.map = map;
    this.destroyedInMap = destroyedInMap;
    this.world = world;
    this.system = system;
    this.seed = seed;
    this.rpcLog = rpcLog;
    rpcs = new RpcRouter(world, this, rpcLog);
  }

  /** A copy that works on a copy of the world. */
  public NetDriver copy(World other) {
    NetDriver copy =
        new NetDriver(other, system.copy(other), seed, rpcLog.copy(), map, destroyedInMap.copy());
    connections.forEach(connection -> copy.add(connection.copy(other)));
    copy.joins = joins;
    copy.entries = entries;
    return copy;
  }

  public ReplicationSystem system() {
    return system;
  }

  /** In the order of joining. */
  public List<NetConnection> connections() {
    return Collections.unmodifiableList(connections);
  }

  public @Nullable NetConnection connection(Player player) {
    return connections.stream()
        .filter(connection -> connection.player() == player)
        .findFirst()
        .orElse(null);
  }

  public RpcRouter rpcs() {
    return rpcs;
  }

  public TickLog<RpcEvent> rpcLog() {
    return rpcLog;
  }

  /** The work of the latest tick. */
  public TickCost cost() {
    long sends = 0;
    long bytes = 0;
    long channels = 0;
    for (NetConnection connection : connections) {
      sends += connection.sentCount();
      bytes += connection.bytes();
      channels += connection.openChannels();
    }
    return system.countWork(
        new TickCost(0, 0, 0, sends, bytes, channels), connections.size(), entries);
  }

  public void connect(Player player, LinkDef link) {
    NetConnection connection =
        new NetConnection(world, player, new NetLink(link, seed, ++joins, world.tickRate()), map);
    connection.load(map.actorsOf(player.levels()), destroyedInMap);
    add(connection);
  }

  /** Makes the client load and unload levels, after its list changed from this one. */
  public void levelsChanged(NetConnection connection, List<String> before) {
    BitSet had = map.actorsOf(before);
    BitSet has = map.actorsOf(connection.player().levels());
    BitSet unloaded = (BitSet) had.clone();
    unloaded.andNot(has);
    has.andNot(had);
    connection.unload(unloaded);
    connection.load(has, destroyedInMap);
    for (int id = connection.channels.kept.nextSetBit(0);
        id >= 0;
        id = connection.channels.kept.nextSetBit(id + 1)) {
      Actor actor = world.actor(id);
      String level = actor.def().level();
      if (level != null
          && connection.player().hasLevelOf(actor)
          && before.stream().noneMatch(level::equalsIgnoreCase)) {
        connection.flush(actor);
      }
    }
  }

  public void disconnect(Player player) {
    connections.removeIf(connection -> connection.player() == player);
    viewers.removeIf(viewer -> viewer.player() == player);
    system.disconnected(player);
  }

  public void setLink(NetConnection connection, LinkDef link) {
    connection.link.change(link);
  }

  /**
   * Swaps the system. Channels stay open, and time out by the new system's rule.
   *
   * @param oldClasses the classes as they were under the old system
   */
  public void setSystem(ReplicationSystem next, ClassTable oldClasses) {
    ReplicationSystem old = system;
    system = next;
    for (NetConnection connection : connections) {
      for (int slot = 0; slot < connection.channels.count(); slot++) {
        ActorChannel channel = connection.channels.at(slot);
        Actor actor = world.actor(channel.actor);
        ActorClass type = actor.type();
        if (!old.hasCloseTicks()) {
          channel.setLastRelevant(world.tick() - 1);
          channel.setCloseTick(channel.lastRelevant() + system.channelLifetime(type));
        } else if (channel.lastRelevant() > 0
            && old.channelLifetime(
                    requireNonNull(oldClasses.find(type.name(), actor.def().ownSettings())))
                != system.channelLifetime(type)) {
          channel.setCloseTick(channel.lastRelevant() + system.channelLifetime(type));
        }
      }
      if (old.queuesRpcs()) {
        rpcs.takeOver(connection);
      }
    }
  }

  /**
   * Routes the actors again after their class changed, and recomputes when their channels close.
   */
  public void reclassed(List<Actor> actors) {
    actors.forEach(system::remove);
    actors.forEach(system::add);
    for (NetConnection connection : connections) {
      for (Actor actor : actors) {
        ActorChannel channel = connection.channels.find(actor.id());
        if (channel != null && channel.lastRelevant() > 0) {
          channel.setCloseTick(channel.lastRelevant() + system.channelLifetime(actor.type()));
        }
      }
    }
  }

  /**
   * Changes an actor's own values. No channel closes earlier for it, and a longer period puts a
   * close off.
   */
  public void redefine(Actor actor, ActorDef def) {
    ActorDef before = actor.def();
    int lifetime = system.channelLifetime(actor.type());
    world.redefine(actor, def);
    world.updateRelations();
    system.redefined(actor, before);
    int now = system.channelLifetime(actor.type());
    for (NetConnection connection : connections) {
      connection.filter.revisit(actor.id());
      ActorChannel channel = connection.channels.find(actor.id());
      if (now > lifetime && channel != null && channel.lastRelevant() > 0) {
        channel.setCloseTick(Math.max(channel.closeTick(), channel.lastRelevant() + now));
      }
    }
  }

  /** Gives the actor a route of its own or, with null, routes it as if it had just spawned. */
  public void reroute(Actor actor, @Nullable RouteDef route) {
    if (route != null) {
      system.checkRoute(route);
    }
    world.setOwnRoute(actor, route);
    system.remove(actor);
    system.add(actor);
  }

  public void destroyed(Actor actor) {
    system.remove(actor);
    if (actor.loadsOnClient()) {
      destroyedInMap.add(actor.id());
    }
    double distance = system.destructionDistance(actor);
    for (NetConnection connection : connections) {
      system.beforeDestroy(connection, actor);
      connection.closer.destroyed(actor, distance);
      rpcs.logEvents(connection);
    }
  }

  /** Takes the actor out of the system. Each open channel gets one more send. */
  public void tearOff(Actor actor) {
    world.tearOff(actor);
    system.remove(actor);
    connections.forEach(connection -> connection.tearOff(actor));
  }

  /** Clears the actor's dormant flag on every connection. An initially dormant actor is routed. */
  public void flush(Actor actor) {
    boolean wasInitial = actor.initiallyDormant();
    world.flush(actor);
    if (wasInitial) {
      system.add(actor);
    }
    system.flushed(actor);
    connections.forEach(connection -> connection.flush(actor));
  }

  /** Step 1 of a tick: reads what the clients sent, and passes on the server RPCs that may run. */
  public void receive(Threads threads, Consumer<Arrival> run) {
    forEach(threads, NetConnection::beginTick);
    List<Arrival> arrivals = new ArrayList<>();

    for (NetConnection connection : connections) {
      connection.calls.forEach(call -> arrivals.add(new Arrival(connection.player(), call)));
    }
    connections.forEach(rpcs::release);
    for (Arrival arrival : arrivals) {
      if (rpcs.admit(requireNonNull(connection(arrival.caller)), arrival.call)) {
        run.accept(arrival);
      }
    }
  }

  /** Step 4 of a tick. */
  public void prepare() {
    viewers.forEach(viewer -> viewer.update(world));
    system.prepare(world.tick() == 0 ? List.of() : viewers);
  }

  /** Steps 5 and 6 of a tick. */
  public void replicate(Threads threads) {
    forEach(
        threads,
        connection -> {
          system.takeTurn(connection);
          connection.endTick();
        });
    system.finish();
    entries = 0;
    for (NetConnection connection : connections) {
      entries += connection.gatheredCount;
      rpcs.logLosses(connection);
      if (connection.starvedCount() > 0) {
        reportStarved(connection);
      }
    }
  }

  /**
   * Runs the work for each connection, perhaps in parallel. The work must not touch another
   * connection.
   */
  private void forEach(Threads threads, Consumer<NetConnection> work) {
    int batchSize =
        switch (threads) {
          case ONE -> ParallelFor.NO_THREADS;
          case MANY -> 1;
          case AUTOMATIC ->
              entries >= MIN_ENTRIES_FOR_THREADS ? CONNECTIONS_PER_BATCH : ParallelFor.NO_THREADS;
        };
    ParallelFor.run(
        connections.size(), batchSize, (from, to) -> connections.subList(from, to).forEach(work));
  }

  private void reportStarved(NetConnection connection) {
    world.reportOnce(
        Problem.Code.LINK_STARVED,
        "",
        null,
        connection.name(),
        () ->
            "The link to "
                + connection.name()
                + " is starved: its "
                + Names.figure(connection.link().bytesPerSecond())
                + " bytes per second left "
                + connection.starvedCount()
                + " of "
                + connection.candidates().size()
                + " candidates unsent.");
  }

  private void add(NetConnection connection) {
    connections.add(connection);
    viewers.add(connection.viewer);
  }
}
