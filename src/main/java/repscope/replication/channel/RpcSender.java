package repscope.replication.channel;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.RpcEvent;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Subobject;
import repscope.model.world.World;
import repscope.net.link.PacketWriter;
import repscope.net.wire.ByteWriter;
import repscope.net.wire.WireFormat;
import repscope.util.Names;

/**
 * Writes one connection's RPCs, and holds its unreliable multicasts until their actor's next
 * ordinary send.
 */
public final class RpcSender {
  /** How many calls of one name may wait on a channel. Unreal's {@code net.MaxRPCPerNetUpdate}. */
  private static final int MOST_QUEUED = 2;

  /** What happened to calls on this connection, until the server takes it for its log. */
  public final List<RpcEvent> events = new ArrayList<>();

  private final World world;
  private final Player player;
  private final PacketWriter packetWriter;
  private final ByteWriter message = new ByteWriter();

  RpcSender(World world, Player player, PacketWriter packetWriter) {
    this.world = world;
    this.player = player;
    this.packetWriter = packetWriter;
  }

  /** Whether the subobject, if there is one, is sent to this client. */
  public boolean reaches(Actor actor, @Nullable String subobject) {
    Subobject part = subobject == null ? null : actor.subobject(subobject);
    return subobject == null
        || (part != null
            && part.travelsTo(actor.connection() == player.index())
            && part.isSharedWith(player.netGroups()));
  }

  /** Sends or queues a call on an open channel. {@code opened} says whether the call opened it. */
  void call(RpcEvent call, ActorChannel channel, boolean opened) {
    if (call.reliable() || call.kind() != RpcKind.MULTICAST) {
      write(call, opened ? "it opened a channel" : "");
    } else if (channel.queuedRpcs.stream()
            .filter(
                other ->
                    Names.same(other.name(), call.name())
                        && Objects.equals(other.subobject(), call.subobject()))
            .count()
        >= MOST_QUEUED) {
      note(call, RpcEvent.Fate.DROPPED, RpcEvent.QUEUE_FULL);
    } else {
      channel.queuedRpcs = Stream.concat(channel.queuedRpcs.stream(), Stream.of(call)).toList();
      channel.updateSteady();
      note(
          call,
          RpcEvent.Fate.QUEUED,
          "an unreliable multicast leaves with the actor's next send"
              + (opened ? "; it opened a channel" : ""));
    }
  }

  /** Sends the queued calls, after an ordinary send of their actor. */
  void sendQueued(Actor actor, ActorChannel channel) {
    channel.queuedRpcs.forEach(call -> send(actor, call));
    channel.queuedRpcs = List.of();
  }

  /** Sends a call that has waited. The actor's channel must be open. */
  public void send(Actor actor, RpcEvent call) {
    if (reaches(actor, call.subobject())) {
      write(call, "");
    } else {
      note(call, RpcEvent.Fate.DROPPED, call.subobject() + " was no longer sent to this client");
    }
  }

  /** Drops the queued calls of a channel that closes. */
  void dropQueued(ActorChannel channel) {
    String end =
        world.actor(channel.actor).alive() ? "the channel closed" : "the actor was destroyed";
    channel.queuedRpcs.forEach(
        call ->
            note(
                call,
                RpcEvent.Fate.DROPPED,
                "it is an unreliable multicast, and " + end + " before its next send"));
    channel.queuedRpcs = List.of();
  }

  private void write(RpcEvent call, String detail) {
    message.clear();
    message.head(call.actorId(), WireFormat.RPC);
    message.text(Objects.requireNonNullElse(call.subobject(), ""));
    message.text(call.name());
    if (call.reliable() || message.size() > WireFormat.MAX_BODY) {
      packetWriter.sendReliable(message);
    } else {
      packetWriter.sendUnreliableRpc(message, call);
    }
    packetWriter.charge(call.actorId(), message.size(), 0);
    note(call, RpcEvent.Fate.SENT, detail);
  }

  public void note(RpcEvent call, RpcEvent.Fate fate, String detail) {
    events.add(call.then(world.tick(), player.name(), fate, detail));
  }
}
