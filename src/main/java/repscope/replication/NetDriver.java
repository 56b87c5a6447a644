package repscope.replication;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.Decision;
import repscope.frame.Presence;
import repscope.frame.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.Problem;
import repscope.model.world.World;
import repscope.net.link.NetLink;
import repscope.net.rpc.RpcLog;
import repscope.net.wire.ServerRpc;
import repscope.replication.channel.ActorChannel;
import repscope.util.Names;
import repscope.util.ParallelFor;

/** The server's network side: the driver, and a connection for each client that has joined. */
public final class NetDriver {
  /**
   * Below this many gathered entries a tick, handing work to other threads costs more than it
   * saves.
   */
  private static final int WORTH_SHARING = 20_000;

  /** Clients that joined together often walk together, and then read the same actors. */
  private static final int TURNS_A_SHARE = 4;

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
  private final RpcLog rpcLog;
  private final RpcRouter rpcs;
  private ReplicationSystem driver;
  private int joins;
  private long entries;

  public NetDriver(World world, GraphDef graph, long seed) {
    this(world, ReplicationSystem.create(graph, world), seed, new RpcLog());
  }

  private NetDriver(World world, ReplicationSystem driver, long seed, RpcLog rpcLog) {
    this.world = world;
    this.driver = driver;
    this.seed = seed;
    this.rpcLog = rpcLog;
    rpcs = new RpcRouter(world, this, rpcLog);
  }

  /** A copy that works on a copy of the world. */
  public NetDriver copy(World other) {
    NetDriver copy = new NetDriver(other, driver.copy(other), seed, rpcLog.copy());
    connections.forEach(connection -> copy.add(connection.copy(other)));
    copy.joins = joins;
    copy.entries = entries;
    return copy;
  }

  public ReplicationSystem driver() {
    return driver;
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

  public RpcLog rpcLog() {
    return rpcLog;
  }

  /** The entries in all lists gathered in the latest tick. */
  public long entries() {
    return entries;
  }

  public Decision decision(NetConnection connection, Actor actor) {
    return new DecisionReader(world, driver, connection).of(actor);
  }

  public Reason reason(NetConnection connection, Actor actor) {
    return new DecisionReader(world, driver, connection).reason(actor);
  }

  public Presence presence(NetConnection connection, Actor actor) {
    return new DecisionReader(world, driver, connection).presence(actor);
  }

  public void connect(Player player, LinkDef link) {
    add(new NetConnection(world, player, new NetLink(link, seed, ++joins, world.tickRate())));
  }

  public void disconnect(Player player) {
    connections.removeIf(connection -> connection.player() == player);
    viewers.removeIf(viewer -> viewer.player() == player);
    driver.left(player);
  }

  public void setLink(NetConnection connection, LinkDef link) {
    connection.link.def = link;
  }

  /** Routes every actor again. Channels stay, and time out by the new driver's rule. */
  public void setGraph(GraphDef graph) {
    ReplicationSystem old = driver;
    driver = ReplicationSystem.create(graph, world);
    for (NetConnection connection : connections) {
      for (int slot = 0; slot < connection.channels.count(); slot++) {
        ActorChannel channel = connection.channels.at(slot);
        ActorClass type = world.actor(channel.actor).type();
        if (channel.lastCandidate > 0 && old.linger(type) != driver.linger(type)) {
          channel.closeTick = channel.lastCandidate + driver.linger(type);
        }
      }
    }
  }

  /**
   * Routes again the actors whose class has changed, and times their channels by its new settings.
   */
  public void reclassed(List<Actor> actors) {
    actors.forEach(driver::remove);
    actors.forEach(driver::add);
    for (NetConnection connection : connections) {
      for (Actor actor : actors) {
        ActorChannel channel = connection.channels.find(actor.id());
        if (channel != null && channel.lastCandidate > 0) {
          channel.closeTick = channel.lastCandidate + driver.linger(actor.type());
        }
      }
    }
  }

  public void destroyed(Actor actor) {
    driver.remove(actor);
    connections.forEach(connection -> connection.closer.destroyed(actor));
  }

  /** Makes the actor dormant on no connection. */
  public void flush(Actor actor) {
    world.flush(actor);
    connections.forEach(connection -> connection.flush(actor.id()));
  }

  /**
   * Step 1 of a tick: takes in what the clients sent, and hands on the server RPCs that may run.
   */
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
    viewers.forEach(viewer -> viewer.look(world));
    driver.prepare(world.tick() == 0 ? List.of() : viewers);
  }

  /** Steps 5 and 6 of a tick. */
  public void replicate(Threads threads) {
    forEach(threads, connection -> connection.takeTurn(driver));
    entries = 0;
    for (NetConnection connection : connections) {
      entries += connection.gathered().entries();
      rpcs.logLosses(connection);
      if (connection.starvedCount() > 0) {
        reportStarved(connection);
      }
    }
  }

  /** Does work that touches no connection but its own. */
  private void forEach(Threads threads, Consumer<NetConnection> work) {
    int share =
        switch (threads) {
          case ONE -> ParallelFor.WHOLE;
          case MANY -> 1;
          case AUTOMATIC -> entries >= WORTH_SHARING ? TURNS_A_SHARE : ParallelFor.WHOLE;
        };
    ParallelFor.run(
        connections.size(), share, (from, to) -> connections.subList(from, to).forEach(work));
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
                + " bytes a second left "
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
