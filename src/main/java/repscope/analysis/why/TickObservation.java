package repscope.analysis.why;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Decision;
import repscope.frame.Presence;
import repscope.frame.Reason;
import repscope.frame.RpcEvent;
import repscope.frame.SentPacket;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.net.client.ClientWorld;
import repscope.net.client.Replica;
import repscope.replication.NetConnection;
import repscope.replication.channel.ActorChannel;
import repscope.sim.Simulation;
import repscope.util.Names;

/**
 * What one tick did with one actor for one client. Immutable, so it may be kept or passed to
 * another thread.
 */
public final class TickObservation {
  final int tick;
  final int actorId;
  final boolean connected;
  final Reason reason;
  final boolean has;
  public final Presence presence;

  /** Null unless the client is connected and the actor alive. */
  public final @Nullable Decision decision;

  final @Nullable CauseText obstacle;

  /** The reason of the actor whose turns it shares: its own, unless it is a dependent. */
  final Reason pace;

  /** Whether it, or the actor that it is sent with, passed the filter. */
  final boolean candidate;

  final List<PropertyComparison> readings;
  final List<RpcEvent> rpcEvents;
  final List<String> rpcArrivals;
  final int packets;
  final int packetsLost;

  /** The ticks within which a packet that is not lost or held back arrives. */
  final int delay;

  /** Reads the latest tick. The actor need not exist, nor the client. */
  public TickObservation(Simulation sim, String client, String actorName) {
    NetConnection connection = sim.connection(client);
    Actor actor = sim.world().find(actorName);
    Replica replica =
        connection == null || actor == null ? null : connection.client().replica(actor.id());
    tick = sim.tick();
    actorId = actor == null ? Actor.NONE : actor.id();
    connected = connection != null;
    // Only an actor spawned during the run can have an older namesake, which takes a search to
    // find.
    has =
        replica != null
            || (connection != null
                && actor != null
                && actor.spawnedAt() > 0
                && connection.client().find(actorName) != null);
    presence = sim.presence(client, actorName);
    if (connection == null || actor == null || !actor.alive()) {
      decision = null;
      reason = sim.reason(client, actorName);
      obstacle = absence(sim, client, actor, reason);
      pace = reason;
      candidate = false;
    } else {
      BlockingCauses obstacles = new BlockingCauses(sim, connection);
      decision = sim.decision(connection, actor);
      reason = decision.reason();
      obstacle = obstacles.of(actor, decision);
      Decision head =
          BlockingCauses.isDependent(decision)
              ? sim.decision(connection, obstacles.head(actor))
              : decision;
      pace = head.reason();
      candidate = head.candidate() != null;
    }
    readings =
        actor == null || !actor.alive()
            ? List.of()
            : PropertyComparison.all(
                actor,
                replica,
                connection != null && actor.connection() == connection.player().index());
    rpcEvents =
        sim.rpcLog().at(tick).stream()
            .filter(event -> Names.same(event.actor(), actorName))
            .toList();
    rpcArrivals =
        connection == null
            ? List.of()
            : connection.client().rpcs().stream()
                .filter(rpc -> Names.same(rpc.actor(), actorName))
                .map(ClientWorld.ReceivedRpc::name)
                .toList();
    List<SentPacket> sent =
        connection == null || connection.bytes() == 0 ? List.of() : connection.newPackets();
    packets = sent.size();
    packetsLost =
        (int) sent.stream().filter(packet -> packet.fate() == SentPacket.Fate.LOST).count();
    delay =
        connection == null
            ? 0
            : LinkDef.ticks(
                connection.link().latencyMs() + connection.link().jitterMs(),
                sim.world().tickRate());
  }

  public int tick() {
    return tick;
  }

  /** Whether the actor only waited for its turn or its period in this tick. */
  public boolean isIdle() {
    return pace == Reason.NOT_ITS_TURN || pace == Reason.NOT_DUE || reason == Reason.NOT_DUE;
  }

  ActorChannel.State channel() {
    return decision == null ? ActorChannel.State.NONE : decision.channel();
  }

  public @Nullable PropertyComparison reading(String path) {
    return readings.stream()
        .filter(reading -> Names.same(reading.path(), path))
        .findFirst()
        .orElse(null);
  }

  private static CauseText absence(
      Simulation sim, String client, @Nullable Actor actor, Reason reason) {
    if (reason == Reason.NOT_CONNECTED) {
      return CauseText.of(
          Cause.NOT_CONNECTED,
          sim.world().players().find(client) == null
              ? "there is no such client in this tick"
              : "the client is not connected");
    }
    return actor == null
        ? CauseText.of(Cause.NOT_SPAWNED, "it has not spawned")
        : CauseText.of(Cause.DESTROYED, "it was destroyed in tick " + actor.destroyedAt());
  }
}
