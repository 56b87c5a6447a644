package repscope.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.TickCost;
import repscope.frame.TrialRun;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.RpcEvent;
import repscope.frame.connection.SentPacket;
import repscope.frame.decision.Decision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.ability.AbilitySystem;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.InitialSpawns;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.PlayerRegistry;
import repscope.model.world.SubobjectProblems;
import repscope.model.world.World;
import repscope.net.wire.PacketContents;
import repscope.replication.NetDriver;
import repscope.replication.ReplicationSystem;
import repscope.replication.channel.NetConnection;
import repscope.replication.registry.GraphPresets;
import repscope.replication.registry.ReplicationSystems;
import repscope.util.ParallelFor;

/**
 * A server and its clients, advanced one tick at a time. It is also the {@link Frame} of its latest
 * tick.
 *
 * <p>Only {@link #step} changes a run.
 */
public final class Simulation implements TrialRun {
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

  /**
   * The scene as loaded, at tick 0. Throws a {@link CommandException} if the scene refers to
   * something that it does not declare.
   */
  public Simulation(Scene given) {
    scene = GraphPresets.apply(given.graph(), given);
    script =
        scene.script().stream()
            .collect(
                Collectors.groupingBy(
                    ScriptStep::tick,
                    Collectors.mapping(ScriptStep::command, Collectors.toList())));
    world = scene.emptyWorld();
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
    server = new NetDriver(world, ReplicationSystems.create(scene.graph(), world), scene.seed());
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
   * An independent run that continues exactly as this one would. It lacks the latest tick's
   * gathered lists, candidates, reasons and packets, so step it before reading those. Make the
   * first copy of a run on the thread that steps the run; a copy that is never stepped may be
   * copied from any thread.
   */
  public Simulation copy() {
    return new Simulation(this);
  }

  /** Runs the next tick with no live commands. */
  public void step() {
    step(List.of());
  }

  /** Runs the next tick; the live commands come after the script's steps. */
  @Override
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
    cost = server.cost();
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
          case ONE -> ParallelFor.NO_THREADS;
          case MANY -> 1;
          case AUTOMATIC -> ParallelFor.ACTOR_BATCH;
        });
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public AbilitySystem abilities() {
    return abilities;
  }

  @Override
  public ReplicationSystem replication() {
    return server.system();
  }

  @Override
  public List<NetConnection> connections() {
    return server.connections();
  }

  @Override
  public @Nullable NetConnection connection(String client) {
    Player player = world.players().find(client);
    return player == null ? null : server.connection(player);
  }

  @Override
  public LinkDef link(Player player) {
    return clients.get(player.index()).link();
  }

  @Override
  public TickCost cost() {
    return cost;
  }

  @Override
  public List<RpcEvent> recentRpcs() {
    return server.rpcLog().latest();
  }

  @Override
  public List<RpcEvent> rpcs() {
    return server.rpcLog().at(tick());
  }

  @Override
  public List<PacketEntry> decode(SentPacket packet, List<SentPacket> others) {
    return PacketContents.of(packet, others, world);
  }

  @Override
  public BiPredicate<Player, Actor> hiddenByScene() {
    if (graphDef().equals(scene.graph())) {
      return replication()::hides;
    }
    // A system changes its world, so the scene's own system is built over a copy.
    World copy = new World(world);
    ReplicationSystem original = ReplicationSystems.create(scene.graph(), copy);
    original.prepare(List.of());
    // The copy's actors have the class settings of the scene's graph, and the live ones may not.
    return (player, actor) ->
        original.hides(copy.players().get(player.index()), copy.actor(actor.id()));
  }

  @Override
  public Simulation copyForTrial() {
    return copy();
  }

  @Override
  public Presence presence(ConnectionView connection, Actor actor) {
    return replication().presence((NetConnection) connection, actor);
  }

  @Override
  public Reason reason(ConnectionView connection, Actor actor) {
    return replication().reason((NetConnection) connection, actor);
  }

  @Override
  public Decision decision(ConnectionView connection, Actor actor) {
    return replication().decision((NetConnection) connection, actor);
  }

  /** Makes a client known to the server, not yet connected. */
  Player declare(ClientDef client) {
    Player player = world.addPlayer(client.name());
    PlayerRegistry players = world.players();
    players.setTeam(player, client.team());
    players.possess(player, client.pawn());
    players.setViewers(player, client.viewers());
    players.setNetGroups(player, client.netGroups());
    players.setLevels(player, client.levels());
    clients.add(client);
    return player;
  }
}
