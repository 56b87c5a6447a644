package repscope.analysis.why;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ClientView.ReceivedRpc;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.connection.SentPacket;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.util.Names;

/**
 * What one tick did with one actor for one client. Immutable, so it may be kept or passed to
 * another thread.
 */
public final class TickObservation {
  final int tick;
  final String client;
  final String actorName;
  final int actorId;
  final boolean connected;
  final Reason reason;
  final boolean has;
  public final Presence presence;

  /** Null unless the client is connected and the actor alive, and always for a log. */
  public final @Nullable Decision decision;

  final @Nullable CauseText obstacle;

  /** Why it is sent although it is really out of range, if it is. */
  final @Nullable CauseText outOfRange;

  /** Whether it is torn off, and its last send has gone out on this connection. */
  final boolean hadLastSend;

  /** The reason of the actor that it is sent with: its own, unless it is a dependent. */
  final Reason pace;

  /** Whether it, or the actor that it is sent with, passed the filter. */
  final boolean candidate;

  final List<PropertyComparison> properties;

  /** The properties in the state from which packets are written. */
  private final List<PropertyComparison> sendable;

  final List<RpcEvent> rpcEvents;
  final List<String> rpcArrivals;

  /** The node that keeps it secret from this client, if one does. */
  final @Nullable NodeDecision hider;

  final int packets;
  final int packetsLost;

  /** The ticks within which a packet that is not lost or held back arrives. */
  final int delay;

  /** Null unless the frame is a log's, which has no explanations of its own. */
  final @Nullable LoggedObservation logged;

  /** Reads a frame. The actor and the client need not exist. */
  public TickObservation(Frame frame, String client, String actorName) {
    ConnectionView connection = frame.connection(client);
    Actor actor = frame.world().find(actorName);
    ClientView view = connection == null ? null : connection.client();
    ReplicaView replica = view == null || actor == null ? null : view.replica(actor.id());
    this.client = client;
    this.actorName = actorName;
    tick = frame.tick();
    actorId = actor == null ? Actor.NONE : actor.id();
    connected = connection != null;
    // The client may hold an older actor of the same name. That needs a search, and is possible
    // only if this one spawned during the run.
    boolean spawnedLater = actor != null && actor.spawnedAt() > 0;
    has = replica != null || (view != null && spawnedLater && view.find(actorName) != null);
    presence = frame.presence(client, actorName);
    logged = frame.has(FrameData.DECISIONS) ? null : LoggedObservation.of(frame, client, actorName);
    if (logged != null) {
      decision = null;
      reason = logged.reason();
      obstacle = null;
      outOfRange = null;
      pace = reason;
      candidate = logged.passed();
    } else if (connection == null || actor == null || !actor.alive()) {
      decision = null;
      reason = frame.reason(client, actorName);
      obstacle =
          connection == null || actor == null
              ? absence(frame, client, reason)
              : new BlockingCauses(frame, connection).ofDestroyed(actor, presence);
      outOfRange = null;
      pace = reason;
      candidate = false;
    } else {
      BlockingCauses obstacles = new BlockingCauses(frame, connection);
      decision = frame.decision(connection, actor);
      reason = decision.reason();
      obstacle = obstacles.of(actor, decision);
      outOfRange =
          obstacle != null
              ? null
              : frame.replication().explainer().explainSentOutOfRange(connection, actor, decision);
      Decision head =
          decision.isDependent() ? frame.decision(connection, obstacles.head(actor)) : decision;
      pace = head.reason();
      candidate = head.candidate() != null;
    }
    hider =
        connection == null
                || actor == null
                || decision == null
                || actor.connection() == connection.player().index()
            ? null
            : decision.hider();
    hadLastSend = connection != null && actor != null && connection.hadLastSend(actor.id());
    properties =
        actor == null || !actor.alive()
            ? List.of()
            : PropertyComparison.all(
                actor, replica, connection == null ? null : connection.player());
    Actor state =
        actor == null || properties.isEmpty() ? null : frame.replication().sendableState(actor);
    sendable =
        state == null || state == actor ? properties : PropertyComparison.all(state, null, null);

    rpcEvents =
        frame.rpcs().stream().filter(event -> Names.same(event.actor(), actorName)).toList();
    List<ReceivedRpc> received = view == null ? List.of() : view.rpcs();
    rpcArrivals =
        received.stream()
            .filter(rpc -> Names.same(rpc.actor(), actorName))
            .map(ReceivedRpc::name)
            .toList();
    List<SentPacket> sent =
        connection == null || connection.bytes() == 0 ? List.of() : connection.newPackets();
    packets = sent.size();
    packetsLost =
        (int) sent.stream().filter(packet -> packet.fate() == SentPacket.Fate.LOST).count();
    LinkDef link = connection == null ? LinkDef.PERFECT : connection.link();
    delay = LinkDef.ticks(link.latencyMs() + link.jitterMs(), frame.world().tickRate());
  }

  /** Whether the actor only waited for its turn or its period in this tick. */
  public boolean isIdle() {
    return pace.isWaiting() || reason == Reason.NOT_DUE;
  }

  /** Whether the client's copy came over the link, and not from the map. */
  public boolean hasArrived() {
    return presence.isCopy() && presence != Presence.FROM_MAP;
  }

  /**
   * Whether the client has a copy of an actor that is hidden from it, and the copy is not about to
   * time out.
   */
  boolean isLeak() {
    return hider != null
        && decision != null
        && presence != Presence.LACKS
        && !(presence == Presence.STALE
            && (decision.closeTick() != null || decision.channel() == ChannelState.CLOSING));
  }

  /** Whether a send in this tick would carry the server's present value of the property. */
  @SuppressWarnings("ReferenceEquality")
  boolean canSend(PropertyComparison reading) {
    return sendable == properties
        || Objects.equals(
            reading.server(),
            sendable.stream()
                .filter(each -> Names.same(each.path(), reading.path()))
                .findFirst()
                .map(PropertyComparison::server)
                .orElse(null));
  }

  ChannelState channel() {
    return decision == null ? ChannelState.NONE : decision.channel();
  }

  public @Nullable PropertyComparison property(String path) {
    return properties.stream()
        .filter(reading -> Names.same(reading.path(), path))
        .findFirst()
        .orElse(null);
  }

  private static CauseText absence(Frame frame, String client, Reason reason) {
    if (reason == Reason.NOT_CONNECTED) {
      boolean known = frame.world().players().find(client) != null;
      String text = known ? "the client is not connected" : "there is no such client in this tick";
      return CauseText.of(Cause.NOT_CONNECTED, text);
    }
    return CauseText.of(Cause.NOT_SPAWNED, "it has not spawned");
  }
}
