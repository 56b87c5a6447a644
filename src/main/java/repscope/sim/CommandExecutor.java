package repscope.sim;

import java.util.List;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityHost;
import repscope.model.ability.AbilityRunner;
import repscope.model.command.Command;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.Player;
import repscope.model.world.Problem;
import repscope.model.world.Subobject;
import repscope.model.world.World;
import repscope.net.rpc.SubobjectProblems;
import repscope.replication.NetDriver;
import repscope.util.CommandException;

/** Carries out one tick's commands, key presses and ability requests. */
final class CommandExecutor implements AbilityHost {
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
      if (!(clients.run(command) || actors.run(command) || runAbilityCommand(command))) {
        runWorldCommand(command);
      }
    } catch (CommandException failure) {
      world.report(
          Problem.Code.STEP_FAILED,
          "The step " + command.verb() + " failed: " + failure.getMessage() + ".",
          command.actorName(),
          command.clientName());
    }
    world.resolveRelations();
  }

  /** Runs a server RPC. Only key presses do anything more than arrive. */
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
    }
  }

  @Override
  public Actor spawn(ActorDef def) {
    Actor actor = world.spawn(def);
    world.resolveRelations();
    sim.driver().add(actor);
    actor.subobjects().forEach(part -> SubobjectProblems.check(world, actor, part));
    return actor;
  }

  @Override
  public void destroy(Actor actor) {
    if (actor.alive() && abilities.retire(actor)) {
      world.destroy(actor);
      sim.server.destroyed(actor);
      world.resolveRelations();
    }
  }

  @Override
  public void call(Actor actor, AbilityAction.Rpc rpc) {
    if (rpc.kind() == RpcKind.SERVER) {
      throw new CommandException("abilities run on the server, so they cannot call a server RPC");
    }
    sim.server.rpcs().callClients(actor, null, rpc.name(), rpc.kind(), rpc.reliable());
  }

  private boolean runAbilityCommand(Command command) {
    if (command instanceof Command.Activate c) {
      Actor actor = world.require(c.actor());
      if (!abilities.activate(actor, c.tag())) {
        throw new CommandException(
            "no ability of " + actor.name() + " has an activation tag that matches " + c.tag());
      }
    } else if (command instanceof Command.EndAbility c) {
      abilities.end(world.require(c.actor()), sim.abilities.require(c.ability())::equals);
    } else if (command instanceof Command.Message c) {
      abilities.message(world.require(c.actor()), c.tag());
    } else if (command instanceof Command.SetAbilities c) {
      sim.abilities.setList(world.require(c.actor()), c.abilities());
    } else {
      return false;
    }
    return true;
  }

  private void runWorldCommand(Command command) {
    if (command instanceof Command.Spawn c) {
      spawn(c.actor());
    } else if (command instanceof Command.Destroy c) {
      destroy(world.require(c.actor()));
    } else if (command instanceof Command.SetGraph c) {
      sim.server.setGraph(c.graph());
    } else if (command instanceof Command.SetClass c) {
      sim.server.reclassed(world.setClass(c.className(), c.settings()));
    } else if (command instanceof Command.Rpc c) {
      callRpc(c);
    } else {
      throw new IllegalArgumentException("no handler for " + command);
    }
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
