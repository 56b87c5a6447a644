package repscope.sim;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityHost;
import repscope.model.ability.AbilityRunner;
import repscope.model.classes.ClassTable;
import repscope.model.command.Command;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.Player;
import repscope.model.world.Problem;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectProblems;
import repscope.model.world.World;
import repscope.replication.NetDriver;
import repscope.replication.registry.GraphPresets;
import repscope.replication.registry.ReplicationSystems;
import repscope.util.CommandException;

/** Carries out one tick's commands, key presses and ability requests. */
final class CommandExecutor implements AbilityHost {
  /** The handler of each record of {@link Command}. A test checks that none is missing. */
  static final Map<Class<?>, BiConsumer<CommandExecutor, Command>> HANDLERS =
      Map.ofEntries(
          on(Command.Activate.class, (e, c) -> e.activate(c)),
          on(Command.EndAbility.class, (e, c) -> e.endAbility(c)),
          on(
              Command.Message.class,
              (e, c) -> e.abilities.message(e.world.require(c.actor()), c.tag())),
          on(
              Command.SetAbilities.class,
              (e, c) -> e.sim.abilities.setList(e.world.require(c.actor()), c.abilities())),
          on(Command.Spawn.class, (e, c) -> e.spawn(c.actor())),
          on(Command.Destroy.class, (e, c) -> e.destroy(e.world.require(c.actor()))),
          on(Command.SetGraph.class, (e, c) -> e.setGraph(c)),
          on(Command.TearOff.class, (e, c) -> e.sim.server.tearOff(e.world.require(c.actor()))),
          on(
              Command.SetClass.class,
              (e, c) -> e.sim.server.reclassed(e.world.setClass(c.className(), c.settings()))),
          on(Command.Rpc.class, (e, c) -> e.callRpc(c)),
          on(Command.AddTag.class, (e, c) -> e.actors.addTag(c)),
          on(Command.RemoveTag.class, (e, c) -> e.actors.removeTag(c)),
          on(Command.Move.class, (e, c) -> e.actors.move(c)),
          on(Command.SetActor.class, (e, c) -> e.actors.setActor(c)),
          on(Command.Reroute.class, (e, c) -> e.actors.reroute(c)),
          on(Command.Flush.class, (e, c) -> e.actors.flush(c)),
          on(Command.ForceUpdate.class, (e, c) -> e.actors.forceUpdate(c)),
          on(Command.SetOwner.class, (e, c) -> e.actors.setOwner(c)),
          on(Command.SetDormant.class, (e, c) -> e.actors.setDormant(c)),
          on(Command.SetProperty.class, (e, c) -> e.actors.setProperty(c)),
          on(Command.AddSubobject.class, (e, c) -> e.actors.addSubobject(c)),
          on(Command.RemoveSubobject.class, (e, c) -> e.actors.removeSubobject(c)),
          on(Command.CopySubobject.class, (e, c) -> e.actors.copySubobject(c)),
          on(Command.SetSubobject.class, (e, c) -> e.actors.setSubobject(c)),
          on(Command.SetTeam.class, (e, c) -> e.clients.setTeam(c)),
          on(Command.Join.class, (e, c) -> e.clients.join(c)),
          on(Command.Leave.class, (e, c) -> e.clients.leave(c)),
          on(Command.AddClient.class, (e, c) -> e.clients.addClient(c)),
          on(Command.RemoveClient.class, (e, c) -> e.clients.removeClient(c)),
          on(Command.SetClient.class, (e, c) -> e.clients.setClient(c)),
          on(Command.Press.class, (e, c) -> e.clients.press(c)));

  private final Simulation sim;
  private final World world;
  private final AbilityRunner abilities;
  private final ClientCommands clients;
  private final ActorCommands actors;

  CommandExecutor(Simulation sim) {
    this.sim = sim;
    world = sim.world;
    abilities = new AbilityRunner(sim.abilities, world, this);
    clients = new ClientCommands(sim);
    actors = new ActorCommands(world, sim.server);
  }

  /** Runs a command. One that cannot be carried out is reported, and the run goes on. */
  void run(Command command) {
    try {
      requireNonNull(HANDLERS.get(command.getClass()), "a command has no handler")
          .accept(this, command);
    } catch (CommandException failure) {
      world.report(
          Problem.Code.STEP_FAILED,
          command.verb(),
          "The step " + command.verb() + " failed: " + failure.getMessage() + ".",
          command.actorName(),
          command.clientName());
    }
    world.updateRelations();
  }

  /** Runs a server RPC. Only a key press has any effect. */
  void run(NetDriver.Arrival arrival) {
    String key = arrival.call().key();
    Actor actor = world.actor(arrival.call().actor());
    try {
      if (key != null) {
        abilities.press(actor, key);
      }
    } catch (CommandException failure) {
      world.report(
          Problem.Code.STEP_FAILED,
          "The key press did nothing: " + failure.getMessage() + ".",
          actor.name(),
          arrival.caller().name());
    }
  }

  void joinOnSchedule(Player player) {
    if (!player.connected() && world.players().find(player.name()) == player) {
      run(new Command.Join(player.name()));
    }
  }

  /** Step 3 of a tick: abilities advance, actors move, lifetimes end. */
  void advanceWorld() {
    abilities.advance();
    world.move();
    List<Actor> expired = world.expired();
    if (!expired.isEmpty()) {
      expired.forEach(this::destroy);
      abilities.advance(); // For the instances that their end effects started.
      world.resolveRelations();
    }
  }

  @Override
  public Actor spawn(ActorDef def) {
    Actor actor = world.spawn(def);
    world.updateRelations();
    sim.server.system().add(actor);
    actor.subobjects().forEach(part -> SubobjectProblems.check(world, actor, part));
    return actor;
  }

  @Override
  public void destroy(Actor actor) {
    if (actor.alive() && abilities.retire(actor)) {
      world.destroy(actor);
      sim.server.destroyed(actor);
      world.updateRelations();
    }
  }

  @Override
  public void call(Actor actor, AbilityAction.Rpc rpc) {
    if (rpc.kind() == RpcKind.SERVER) {
      throw new CommandException("abilities run on the server, so they cannot call a server RPC");
    }
    sim.server.rpcs().callClients(actor, null, rpc.name(), rpc.kind(), rpc.reliable());
  }

  private static <C extends Command> Map.Entry<Class<?>, BiConsumer<CommandExecutor, Command>> on(
      Class<C> type, BiConsumer<CommandExecutor, C> handler) {
    return Map.entry(type, (executor, command) -> handler.accept(executor, type.cast(command)));
  }

  private void setGraph(Command.SetGraph c) {
    world.resolveRelations();
    ClassTable before = world.classes();
    sim.server.setSystem(
        ReplicationSystems.create(GraphPresets.resolve(c.graph(), sim.scene()), world), before);
  }

  private void activate(Command.Activate c) {
    Actor actor = world.require(c.actor());
    if (!abilities.activate(actor, c.tag())) {
      throw new CommandException(
          "no ability of " + actor.name() + " has an activation tag that matches " + c.tag());
    }
  }

  private void endAbility(Command.EndAbility c) {
    abilities.end(world.require(c.actor()), sim.abilities.require(c.ability())::equals);
  }

  private void callRpc(Command.Rpc c) {
    Actor actor = world.require(c.actor());
    Subobject part = c.subobject() == null ? null : actor.requireSubobject(c.subobject());
    if (c.kind() != RpcKind.SERVER) {
      sim.server.rpcs().callClients(actor, part, c.name(), c.kind(), c.reliable());
    } else if (c.client() == null) {
      throw new CommandException("a server RPC needs the client that calls it");
    } else {
      sim.server
          .rpcs()
          .callServer(clients.connected(c.client()), actor, part, c.name(), null, c.reliable());
    }
  }
}
