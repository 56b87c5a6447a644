package repscope.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.ability.Abilities;
import repscope.graph.Driver;
import repscope.graph.Graph;
import repscope.graph.GraphDef;
import repscope.graph.GridNode;
import repscope.graph.LegacyDriver;
import repscope.graph.NodeDescription;
import repscope.graph.Reason;
import repscope.net.Connection;
import repscope.net.LinkDef;
import repscope.net.Presence;
import repscope.net.Replicator;
import repscope.net.RpcLog;
import repscope.net.SubobjectProblems;
import repscope.net.Verdict;
import repscope.world.Actor;
import repscope.world.ActorDef;
import repscope.world.ClassTable;
import repscope.world.Player;
import repscope.world.Problems;
import repscope.world.Roster;
import repscope.world.Shares;
import repscope.world.World;

/**
 * A server and its clients, advanced one tick at a time.
 *
 * <p>Only {@link #step} changes a run. The objects that the other methods return are the engine's
 * own: read them between steps, on the thread that steps, and keep only what is immutable.
 */
public final class Simulation {
  private final Scene scene;

  /** The script by tick, in file order within one. Never changed, so copies share it. */
  private final Map<Integer, List<Command>> script;

  final World world;
  final Abilities abilities;
  final Replicator server;

  /** Each client's definition by player index, with its present link. */
  final List<ClientDef> clients = new ArrayList<>();

  private final Churner churner;
  private Replicator.Threads threads = Replicator.Threads.AUTOMATIC;
  private Cost cost = Cost.NONE;

  /** The scene as loaded, at tick 0. A scene that names what it lacks is a {@link Refusal}. */
  public Simulation(Scene scene) {
    this.scene = scene;
    script =
        scene.script().stream()
            .collect(
                Collectors.groupingBy(
                    Step::tick, Collectors.mapping(Step::command, Collectors.toList())));
    world = new World(new ClassTable(scene.classes(), scene.tickRate()), scene.tickRate());
    abilities = new Abilities(scene.abilities());
    churner = new Churner(scene.seed());
    Cast cast = Cast.of(scene);
    for (ClientDef client : cast.clients()) {
      Player player = declare(client);
      if (client.joinTick() <= 0) {
        world.players().connect(player);
      }
    }
    for (ActorDef def : cast.actors()) {
      Actor actor = world.spawn(def);
      actor.subobjects().forEach(part -> SubobjectProblems.check(world, actor, part));
    }
    world.settle();
    server = new Replicator(world, scene.graph(), scene.seed());
    world.players().connected().forEach(player -> server.connect(player, link(player)));
    server.prepare();
  }

  private Simulation(Simulation other) {
    scene = other.scene;
    script = other.script;
    world = new World(other.world);
    abilities = other.abilities.copy();
    server = other.server.copy(world);
    clients.addAll(other.clients);
    churner = other.churner.copy();
    threads = other.threads;
    cost = other.cost;
  }

  /**
   * An independent run that goes on exactly as this one would. It does not carry the record of the
   * latest tick (gathered lists, candidates, reasons, the packet log), so step it before asking for
   * those. The first copy of a run must be made on the thread that steps it; a copy that nobody
   * steps may be copied from any thread.
   */
  public Simulation copy() {
    return new Simulation(this);
  }

  /** Runs the next tick with no live commands. */
  public void step() {
    step(List.of());
  }

  /** Runs the next tick; the live commands come after the script's steps. */
  public void step(List<Command> live) {
    world.beginTick();
    Director director = new Director(this);
    server.receive(threads, director::run);
    for (int index = 0; index < clients.size(); index++) {
      if (clients.get(index).joinTick() == tick()) {
        director.joinOnSchedule(world.players().get(index));
      }
    }
    script.getOrDefault(tick(), List.of()).forEach(director::run);
    live.forEach(director::run);
    director.advanceWorld();
    churner.run(world, scene.crowds().churn());
    server.prepare();
    server.replicate(threads);
    cost = count();
  }

  /** Steps until the tick is reached. */
  public void runTo(int tick) {
    while (tick() < tick) {
      step();
    }
  }

  public void setThreads(Replicator.Threads choice) {
    threads = choice;
    world.setShare(
        switch (choice) {
          case ONE -> Shares.WHOLE;
          case MANY -> 1;
          case AUTOMATIC -> Shares.OF_ACTORS;
        });
  }

  public Scene scene() {
    return scene;
  }

  /** The latest tick that has run; 0 is the scene as loaded. */
  public int tick() {
    return world.tick();
  }

  public World world() {
    return world;
  }

  public Abilities abilities() {
    return abilities;
  }

  /**
   * The present driver: a {@link Graph}, which has the grids and each actor's route, or the legacy
   * one.
   */
  public Driver driver() {
    return server.driver();
  }

  public GraphDef graphDef() {
    return driver().def();
  }

  /** The graph as immutable data. It takes time by the number of cells, not of actors. */
  public List<NodeDescription> describe() {
    return driver().describe();
  }

  /** The grid nodes, at any depth; none under the legacy driver. */
  public List<GridNode> grids() {
    return driver() instanceof Graph graph ? graph.grids() : List.of();
  }

  /** In the order of joining. */
  public List<Connection> connections() {
    return server.connections();
  }

  /** The named client's connection, or null while it has none. */
  public @Nullable Connection connection(String client) {
    Player player = world.players().find(client);
    return player == null ? null : server.connection(player);
  }

  /** The client's link settings, which it keeps while it is not connected. */
  public LinkDef link(Player player) {
    return clients.get(player.index()).link();
  }

  public Cost cost() {
    return cost;
  }

  public Problems problems() {
    return world.problems();
  }

  public RpcLog rpcLog() {
    return server.rpcLog();
  }

  /** What the client has of the actor. It stays steady while the actor only waits for its turn. */
  public Presence presence(Connection connection, Actor actor) {
    return server.presence(connection, actor);
  }

  /** The same by names, either of which may be unknown or gone. */
  public Presence presence(String client, String actor) {
    Connection connection = connection(client);
    Actor found = world.find(actor);
    return connection == null || found == null ? Presence.LACKS : presence(connection, found);
  }

  /** The stage that decided the actor's fate for the client in the latest tick. */
  public Reason reason(Connection connection, Actor actor) {
    return server.reason(connection, actor);
  }

  /** The same by names, either of which may be unknown or gone. */
  public Reason reason(String client, String actor) {
    Connection connection = connection(client);
    Actor found = world.find(actor);
    if (connection == null) {
      return Reason.NOT_CONNECTED;
    }
    return found == null ? Reason.NOT_SPAWNED : reason(connection, found);
  }

  /** The reason with every node's finding and the figures behind it. */
  public Verdict verdict(Connection connection, Actor actor) {
    return server.verdict(connection, actor);
  }

  /** Makes a client known to the server, not yet connected. */
  Player declare(ClientDef client) {
    Player player = world.addPlayer(client.name());
    Roster players = world.players();
    players.setTeam(player, client.team());
    players.possess(player, client.pawn());
    players.setViewAt(player, client.viewAt());
    players.setLevels(player, client.levels());
    clients.add(client);
    return player;
  }

  private Cost count() {
    long sends = 0;
    long bytes = 0;
    long channels = 0;
    for (Connection connection : connections()) {
      sends += connection.sentCount();
      bytes += connection.bytes();
      channels += connection.openChannels();
    }
    long count = connections().size();
    return driver() instanceof LegacyDriver legacy
        ? new Cost(legacy.takenCount() * count, 0, 0, sends, bytes, channels)
        : new Cost(0, graphDef().nodes().size() * count, server.entries(), sends, bytes, channels);
  }
}
