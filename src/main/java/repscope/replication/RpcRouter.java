package repscope.replication;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Phrase;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.FigureText;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectProblems;
import repscope.model.world.World;
import repscope.net.client.Replica;
import repscope.net.wire.ServerRpc;
import repscope.net.wire.WireMessage;
import repscope.replication.channel.NetConnection;
import repscope.util.TickLog;

/** Decides where each RPC goes, at the moment of its call. */
public final class RpcRouter {
  private final World world;
  private final NetDriver server;
  private final TickLog<RpcEvent> log;

  RpcRouter(World world, NetDriver server, TickLog<RpcEvent> log) {
    this.world = world;
    this.server = server;
    this.log = log;
  }

  /** Calls a client RPC or a multicast on the server. */
  public void callClients(
      Actor actor, @Nullable Subobject part, String name, RpcKind kind, boolean reliable) {
    RpcEvent call = event(actor, part == null ? null : part.name(), name, kind, reliable);
    if (runsLocally(call, part, null)) {
      return;
    }
    if (actor.tornOff()) {
      log.add(call.then(world.tick(), null, RpcEvent.Fate.DROPPED, tornOff(actor)));
    } else if (server.system().queuesRpcs()
        && (kind == RpcKind.MULTICAST || actor.connection() != Actor.NONE)) {
      queue(actor, call);
    } else if (kind == RpcKind.MULTICAST) {
      multicast(actor, call);
    } else if (actor.connection() == Actor.NONE) {
      drop(
          call,
          null,
          Problem.Code.NO_OWNING_CONNECTION,
          actor.name() + " has no owning connection");
    } else {
      NetConnection owner =
          requireNonNull(server.connection(world.players().get(actor.connection())));
      if (isClosing(owner, actor) && !reliable) {
        note(
            call,
            owner,
            RpcEvent.Fate.DROPPED,
            "the channel was closing, and the call is not reliable");
      } else if (!reliable && owner.link.isSpent(owner.bytes())) {
        note(
            call,
            owner,
            RpcEvent.Fate.DROPPED,
            "the link had no bandwidth left, and the call is not reliable");
      } else {
        deliver(actor, call, owner);
      }
    }
  }

  /** Makes a client call a server RPC. With a key, the call is a key press. */
  public void callServer(
      NetConnection caller,
      Actor actor,
      @Nullable Subobject part,
      String name,
      @Nullable String key,
      boolean reliable) {
    RpcEvent call = event(actor, part == null ? null : part.name(), name, RpcKind.SERVER, reliable);
    if (runsLocally(call, part, caller.name())) {
      return;
    }
    Replica replica = caller.client().replica(actor.id());
    if (replica == null || (part != null && replica.subobject(part.name()) == null)) {
      drop(
          call,
          caller.name(),
          Problem.Code.CALLER_LACKS_ACTOR,
          caller.name() + " does not have " + (replica == null ? actor.name() : call.subobject()));
    } else if (replica.tornOff()) {
      note(call, caller, RpcEvent.Fate.DROPPED, tornOff(actor));
    } else if (replica.fromMap()) {
      drop(
          call,
          caller.name(),
          Problem.Code.CALLER_LACKS_ACTOR,
          caller.name()
              + " has "
              + actor.name()
              + " only from the map, "
              + server.system().explainer().say(Phrase.NO_WAY_TO_CALL));
    } else {
      caller.client().uplink.call(actor.id(), call.subobject(), name, key, reliable);
      note(call, caller, RpcEvent.Fate.SENT, "");
    }
  }

  /** Returns whether a server RPC that has arrived may run. */
  boolean admit(NetConnection caller, ServerRpc arrived) {
    Actor actor = world.actor(arrived.actor());
    RpcEvent call = event(arrived);
    if (!actor.alive()) {
      note(call, caller, RpcEvent.Fate.DROPPED, actor.name() + " was destroyed before it arrived");
    } else if (actor.tornOff()) {
      note(call, caller, RpcEvent.Fate.DROPPED, tornOff(actor));
    } else if (actor.connection() != caller.player().index()) {
      drop(
          call,
          caller.name(),
          actor.connection() == Actor.NONE
              ? Problem.Code.NO_OWNING_CONNECTION
              : Problem.Code.CALLER_NOT_OWNER,
          caller.name() + " does not own " + actor.name());
    } else if (arrived.subobject() != null && actor.subobject(arrived.subobject()) == null) {
      note(
          call,
          caller,
          RpcEvent.Fate.DROPPED,
          arrived.subobject() + " was removed before it arrived");
    } else {
      note(call, caller, RpcEvent.Fate.RAN, "");
      return true;
    }
    return false;
  }

  /** Sends the RPCs whose channel has finished closing. */
  void release(NetConnection connection) {
    if (connection.waitingRpcs.isEmpty() || server.system().queuesRpcs()) {
      return;
    }
    List<RpcEvent> waiting = List.copyOf(connection.waitingRpcs);
    connection.waitingRpcs.clear();
    for (RpcEvent call : waiting) {
      Actor actor = world.actor(call.actorId());
      if (!actor.alive()) {
        note(
            call,
            connection,
            RpcEvent.Fate.DROPPED,
            actor.name() + " was destroyed while it waited");
      } else if (actor.tornOff()) {
        note(
            call,
            connection,
            RpcEvent.Fate.DROPPED,
            actor.name() + " was torn off while it waited");
      } else if (call.kind() == RpcKind.CLIENT
          && actor.connection() != connection.player().index()) {
        note(
            call,
            connection,
            RpcEvent.Fate.DROPPED,
            actor.name() + " changed owner while it waited");
      } else if (isClosing(connection, actor)) {
        connection.waitingRpcs.add(call);
      } else {
        if (call.kind() == RpcKind.MULTICAST && isDormant(actor, connection)) {
          server.flush(actor);
        }
        deliver(actor, call, connection);
      }
    }
  }

  /** Routes the calls that an earlier system had queued, before any newer call can pass them. */
  void takeOver(NetConnection connection) {
    if (server.system().queuesRpcs()) {
      return;
    }
    connection.waitingRpcs.removeIf(
        call -> {
          String obstacle =
              call.kind() == RpcKind.MULTICAST
                  ? obstacle(world.actor(call.actorId()), call, connection)
                  : null;
          if (obstacle != null) {
            note(call, connection, RpcEvent.Fate.NOT_RELEVANT, obstacle);
          }
          return obstacle != null;
        });
    release(connection);
  }

  /** Logs what the connection has done with its calls since it was last asked. */
  void logEvents(NetConnection connection) {
    connection.rpcs.events.forEach(log::add);
    connection.rpcs.events.clear();
  }

  /** Logs the RPCs that this tick's packets lost, and those that came too late for the client. */
  void logLosses(NetConnection connection) {
    logEvents(connection);
    String lost = "its packet was lost, and the call is not reliable";
    connection.packetWriter.lostRpcs.forEach(
        call -> note(call, connection, RpcEvent.Fate.LOST, lost));
    connection.lostCalls.forEach(call -> note(event(call), connection, RpcEvent.Fate.LOST, lost));
    for (WireMessage.Rpc late : connection.client().discardedRpcs) {
      RpcEvent call =
          log.latest().stream()
              .filter(
                  sent ->
                      sent.actorId() == late.actor()
                          && sent.name().equals(late.name())
                          && connection.name().equals(sent.client()))
              .reduce((older, newer) -> newer)
              .orElseGet(
                  () ->
                      event(
                          world.actor(late.actor()),
                          late.subobject(),
                          late.name(),
                          RpcKind.MULTICAST,
                          false));
      log.add(call.thenTooLate(world.tick(), connection.name()));
    }
  }

  private void queue(Actor actor, RpcEvent call) {
    // The subobject may be too new to be in what the system would send.
    if (actor.dormant() || call.subobject() != null) {
      server.flush(actor);
    }
    server.connections().stream()
        .filter(
            connection ->
                call.kind() == RpcKind.MULTICAST
                    || connection.player().index() == actor.connection())
        .forEach(connection -> connection.waitingRpcs.add(call));
  }

  private void multicast(Actor actor, RpcEvent call) {
    // The flush comes first, because it would cancel the dormancy markers of earlier connections.
    if (server.connections().stream()
        .anyMatch(
            connection ->
                isDormant(actor, connection)
                    && !isClosing(connection, actor)
                    && obstacle(actor, call, connection) == null)) {
      server.flush(actor);
    }
    server.connections().forEach(connection -> multicast(actor, call, connection));
  }

  private void multicast(Actor actor, RpcEvent call, NetConnection connection) {
    String obstacle = obstacle(actor, call, connection);
    if (isClosing(connection, actor) && server.system().dropsMulticastWhileClosing()) {
      String why = "the channel was closing, and a graph skips such a channel";
      if (call.reliable() && obstacle == null) {
        drop(call, connection.name(), Problem.Code.RPC_SKIPPED_CLOSING, why);
      } else {
        note(call, connection, RpcEvent.Fate.DROPPED, why);
      }
    } else if (obstacle != null) {
      note(
          call,
          connection,
          RpcEvent.Fate.NOT_RELEVANT,
          (isOpen(connection, actor)
                  ? "the call is not reliable, and "
                  : "there was no open channel, and ")
              + obstacle);
    } else {
      deliver(actor, call, connection);
    }
  }

  /** Why a multicast is not for this connection, as a clause; null if it is. */
  private @Nullable String obstacle(Actor actor, RpcEvent call, NetConnection connection) {
    if (isOpen(connection, actor) && server.system().multicastsOnOpenChannel(call.reliable())) {
      return null;
    }
    connection.viewer.update(world);
    if (!connection.player().hasLevelOf(actor)) {
      return "the level " + actor.def().level() + " was not loaded";
    }
    return server.system().multicastObstacle(actor, connection.viewer);
  }

  private void deliver(Actor actor, RpcEvent call, NetConnection connection) {
    if (isClosing(connection, actor)) {
      connection.waitingRpcs.add(call);
      note(call, connection, RpcEvent.Fate.WAITING, "the channel is closing");
      return;
    }
    if (!connection.rpcs.reaches(actor, call.subobject())) {
      Subobject part = actor.subobject(requireNonNull(call.subobject()));
      String groups =
          part == null || part.isSharedWith(connection.player().netGroups())
              ? ""
              : ": " + FigureText.netGroups(part, connection.player());
      note(
          call,
          connection,
          RpcEvent.Fate.NOT_RELEVANT,
          call.subobject() + " does not travel to this client" + groups);
      return;
    }
    connection.sender.call(actor, call, server.system().rpcChannelLifetime(actor.type()));
    logEvents(connection);
  }

  private boolean runsLocally(RpcEvent call, @Nullable Subobject part, @Nullable String client) {
    Problem.Code obstacle = part == null ? null : SubobjectProblems.rpcObstacle(part);
    if (obstacle != null) {
      drop(
          call,
          client,
          obstacle,
          "it ran locally, as "
              + SubobjectProblems.cause(obstacle).replaceFirst("^it ", call.subobject() + " "));
    }
    return obstacle != null;
  }

  private static String tornOff(Actor actor) {
    return actor.name() + " was torn off in tick " + actor.tornOffAt();
  }

  private static boolean isDormant(Actor actor, NetConnection connection) {
    return actor.initiallyDormant() || connection.isDormant(actor.id());
  }

  private static boolean isOpen(NetConnection connection, Actor actor) {
    return connection.channelState(actor.id()) == ChannelState.OPEN;
  }

  private static boolean isClosing(NetConnection connection, Actor actor) {
    return connection.channelState(actor.id()) == ChannelState.CLOSING;
  }

  private RpcEvent event(ServerRpc call) {
    return event(
        world.actor(call.actor()),
        call.subobject(),
        call.name(),
        RpcKind.SERVER,
        call.sequence() > 0);
  }

  private RpcEvent event(
      Actor actor, @Nullable String subobject, String name, RpcKind kind, boolean reliable) {
    return new RpcEvent(
        world.tick(),
        actor.id(),
        actor.name(),
        subobject,
        name,
        kind,
        reliable,
        null,
        RpcEvent.Fate.SENT,
        "",
        false);
  }

  private void note(RpcEvent call, NetConnection connection, RpcEvent.Fate fate, String why) {
    log.add(call.then(world.tick(), connection.name(), fate, why));
  }

  private void drop(RpcEvent call, @Nullable String client, Problem.Code code, String why) {
    log.add(call.then(world.tick(), client, RpcEvent.Fate.DROPPED, why));
    String missed =
        client == null || call.kind() == RpcKind.SERVER
            ? " was dropped: "
            : " never reached " + client + ": ";
    world.report(code, "T" + call.title().substring(1) + missed + why + ".", call.actor(), client);
  }
}
