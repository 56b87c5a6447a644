package repscope.replication.iris;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.ChannelState;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.model.world.Subobject;
import repscope.model.world.World;
import repscope.replication.channel.NetConnection;

/** One connection's RPCs during its turn. Each waits for the next send of its actor. */
final class RpcQueue {
  private final World world;
  private final NetConnection connection;
  private final Map<Integer, List<RpcEvent>> byActor = new LinkedHashMap<>();

  /** Takes the connection's waiting calls. {@link #finish} gives back those that are left. */
  RpcQueue(World world, NetConnection connection) {
    this.world = world;
    this.connection = connection;
    connection.waitingRpcs.forEach(
        call -> byActor.computeIfAbsent(call.actorId(), id -> new ArrayList<>()).add(call));
    connection.waitingRpcs.clear();
  }

  /** The actors that have calls. */
  Set<Integer> actors() {
    return byActor.keySet();
  }

  boolean has(int actor) {
    return !byActor.isEmpty() && byActor.containsKey(actor);
  }

  /** The bytes of the actor's calls, at most. */
  int sizeOf(int actor) {
    return byActor.getOrDefault(actor, List.of()).stream()
        .mapToInt(
            call ->
                3 * (call.name().length() + Objects.toString(call.subobject(), "").length()) + 16)
        .sum();
  }

  /** Drops this tick's calls on actors that are not in scope. */
  void dropOutOfScope(Scope scope, Function<Actor, String> why) {
    byActor.forEach(
        (id, calls) -> {
          ScopeEntry entry = scope.find(id);
          if (entry == null || !entry.isInScope()) {
            calls.removeIf(
                call -> {
                  boolean isNew = call.tick() == world.tick();
                  if (isNew || entry == null || !entry.held) {
                    connection.rpcs.note(
                        call,
                        isNew ? RpcEvent.Fate.NOT_RELEVANT : RpcEvent.Fate.DROPPED,
                        "Iris drops a call on an actor that is out of scope, even a reliable one, and "
                            + why.apply(world.actor(id)));
                    return true;
                  }
                  return false;
                });
          }
        });
    byActor.values().removeIf(List::isEmpty);
  }

  /** Sends the actor's calls after its state. */
  void send(Actor snapshot) {
    take(snapshot.id()).forEach(call -> send(snapshot, call));
  }

  /** Sends the reliable calls of an actor that is about to go, and drops the rest. */
  void end(Actor actor, boolean mayArrive, String event) {
    for (RpcEvent call : take(actor.id())) {
      if (call.reliable()
          && mayArrive
          && connection.channelState(actor.id()) == ChannelState.OPEN) {
        send(actor, call);
      } else {
        connection.rpcs.note(
            call, RpcEvent.Fate.DROPPED, actor.name() + " " + event + " before its next send");
      }
    }
  }

  /** Puts the calls that were not sent back in the connection's queue. */
  void finish(boolean endOfTurn) {
    for (List<RpcEvent> calls : byActor.values()) {
      for (RpcEvent call : calls) {
        connection.waitingRpcs.add(call);
        if (endOfTurn && call.tick() == world.tick()) {
          connection.rpcs.note(call, RpcEvent.Fate.QUEUED, "it leaves with the actor's next send");
        }
      }
    }
  }

  private List<RpcEvent> take(int actor) {
    return has(actor) ? requireNonNull(byActor.remove(actor)) : List.of();
  }

  private void send(Actor actor, RpcEvent call) {
    Subobject part = call.subobject() == null ? null : actor.subobject(call.subobject());
    if (call.kind() == RpcKind.CLIENT && actor.connection() != connection.player().index()) {
      connection.rpcs.note(
          call, RpcEvent.Fate.DROPPED, actor.name() + " changed owner while it waited");
    } else if (part != null
        && connection.rpcs.reaches(actor, part.name())
        && !connection.channels.obtain(actor.id()).carries(part)) {
      connection.rpcs.note(
          call,
          RpcEvent.Fate.DROPPED,
          part.name() + " was not sent to this client before " + actor.name() + " left it");
    } else {
      connection.rpcs.send(actor, call);
    }
  }
}
