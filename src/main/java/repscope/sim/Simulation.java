package repscope.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.Decision;
import repscope.frame.NodeDescription;
import repscope.frame.Presence;
import repscope.frame.Reason;
import repscope.frame.TickCost;
import repscope.model.ability.AbilitySystem;
import repscope.model.classes.ClassTable;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.graph.GraphDef;
import repscope.model.scene.InitialSpawns;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.PlayerRegistry;
import repscope.model.world.ProblemLog;
import repscope.model.world.World;
import repscope.net.rpc.RpcLog;
import repscope.net.rpc.SubobjectProblems;
import repscope.replication.NetConnection;
import repscope.replication.NetDriver;
import repscope.replication.ReplicationSystem;
import repscope.replication.graph.ReplicationGraph;
import repscope.replication.graph.grid.GridNode;
import repscope.replication.legacy.LegacyDriver;
import repscope.util.ParallelFor;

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
  final AbilitySystem abilities;
  final NetDriver server;

  /** Each client's definition by player index, with its present link. */
  final List<ClientDef> clients = new ArrayList<>();

  private final PropertyChurn propertyChurn;
  private NetDriver.Threads threads = NetDriver.Threads.AUTOMATIC;
  private TickCost cost = TickCost.NONE;

  /** The scene as loaded, at tick 0. A scene that names what it lacks is a {@link Refusal}. */
  public Simulation(Scene scene) {
    this.scene = scene;
    script =
        scene.script().stream()
            .collect(
                Collectors.groupingBy(
                    ScriptStep::tick,
                    Collectors.mapping(ScriptStep::command, Collectors.toList())));
    world = new World(new ClassTable(scene.classes(), scene.tickRate()), scene.tickRate());
    abilities = new AbilitySystem(scene.abilities());
    propertyChurn = new PropertyChurn(scene.seed());
    InitialSpawns spawns = InitialSpawns.of(scene);
    for (ClientDef client : spawns.clients()) {
      Player player = declare(client);
      if (client.joinTick() <= 0) {
        world.players().connect(player);
      }
    }
    for (ActorDef def : spawns.actors()) {
      Actor actor = world.spawn(def);
      actor.subobjects().forEach(part -> SubobjectProblems.check(world, actor, part));
    }
    world.resolveRelations();
    server = new NetDriver(world, scene.graph(), scene.seed());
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
    propertyChurn = other.propertyChurn.copy();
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
    CommandExecutor executor = new CommandExecutor(this);
    server.receive(threads, executor::run);
    for (int index = 0; index < clients.size(); index++) {
      if (clients.get(index).joinTick() == tick()) {
        executor.joinOnSchedule(world.players().get(index));
      }
    }
    script.getOrDefault(tick(), List.of()).forEach(executor::run);
    live.forEach(executor::run);
    executor.advanceWorld();
    propertyChurn.run(world, scene.crowds().churn());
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

  public void setThreads(NetDriver.Threads choice) {
    threads = choice;
    world.setBatchSize(
        switch (choice) {
          case ONE -> ParallelFor.WHOLE;
          case MANY -> 1;
          case AUTOMATIC -> ParallelFor.OF_ACTORS;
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

  public AbilitySystem abilities() {
    return abilities;
  }

  /**
   * The present driver: a {@link ReplicationGraph}, which has the grids and each actor's route, or
   * the legacy one.
   */
  public ReplicationSystem driver() {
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
    return driver() instanceof ReplicationGraph graph ? graph.grids() : List.of();
  }

  /** In the order of joining. */
  public List<NetConnection> connections() {
    return server.connections();
  }

  /** The named client's connection, or null while it has none. */
  public @Nullable NetConnection connection(String client) {
    Player player = world.players().find(client);
    return player == null ? null : server.connection(player);
  }

  /** The client's link settings, which it keeps while it is not connected. */
  public LinkDef link(Player player) {
    return clients.get(player.index()).link();
  }

  public TickCost cost() {
    return cost;
  }

  public ProblemLog problems() {
    return world.problems();
  }

  public RpcLog rpcLog() {
    return server.rpcLog();
  }

  /** What the client has of the actor. It stays steady while the actor only waits for its turn. */
  public Presence presence(NetConnection connection, Actor actor) {
    return server.presence(connection, actor);
  }

  /** The same by names, either of which may be unknown or gone. */
  public Presence presence(String client, String actor) {
    NetConnection connection = connection(client);
    Actor found = world.find(actor);
    return connection == null || found == null ? Presence.LACKS : presence(connection, found);
  }

  /** The stage that decided the actor's fate for the client in the latest tick. */
  public Reason reason(NetConnection connection, Actor actor) {
    return server.reason(connection, actor);
  }

  /** The same by names, either of which may be unknown or gone. */
  public Reason reason(String client, String actor) {
    NetConnection connection = connection(client);
    Actor found = world.find(actor);
    if (connection == null) {
      return Reason.NOT_CONNECTED;
    }
    return found == null ? Reason.NOT_SPAWNED : reason(connection, found);
  }

  /** The reason with every node's finding and the figures behind it. */
  public Decision decision(NetConnection connection, Actor actor) {
    return server.decision(connection, actor);
  }

  /** Makes a client known to the server, not yet connected. */
  Player declare(ClientDef client) {
    Player player = world.addPlayer(client.name());
    PlayerRegistry players = world.players();
    players.setTeam(player, client.team());
    players.possess(player, client.pawn());
    players.setViewAt(player, client.viewAt());
    players.setLevels(player, client.levels());
    clients.add(client);
    return player;
  }

  private TickCost count() {
    long sends = 0;
    long bytes = 0;
    long channels = 0;
    for (NetConnection connection : connections()) {
      sends += connection.sentCount();
      bytes += connection.bytes();
      channels += connection.openChannels();
    }
    long count = connections().size();
    return driver() instanceof LegacyDriver legacy
        ? new TickCost(legacy.takenCount() * count, 0, 0, sends, bytes, channels)
        : new TickCost(
            0, graphDef().nodes().size() * count, server.entries(), sends, bytes, channels);
  }
}
