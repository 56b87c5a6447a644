package repscope.replication.channel;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import repscope.frame.decision.ChannelState;
import repscope.model.world.Actor;
import repscope.model.world.World;
import repscope.net.link.PacketWriter;
import repscope.net.wire.ByteWriter;
import repscope.net.wire.WireFormat;
import repscope.replication.gather.NetViewer;

/** The close step: ends one connection's channels for dormancy, relevancy and destruction. */
public final class ChannelCloser {
  /** The actors whose channel closed in this tick. */
  final IntArrayList closed = new IntArrayList();

  private final World world;
  private final NetViewer viewer;
  private final ChannelTable channels;
  private final CandidateFilter filter;
  private final PacketWriter packetWriter;
  private final ByteWriter message = new ByteWriter();

  ChannelCloser(
      World world,
      NetViewer viewer,
      ChannelTable channels,
      CandidateFilter filter,
      PacketWriter packetWriter) {
    this.filter = filter;
    this.world = world;
    this.viewer = viewer;
    this.channels = channels;
    this.packetWriter = packetWriter;
  }

  /** Frees the channels whose close is acknowledged, and those that were never opened. */
  void beginTick() {
    closed.clear();
    for (int i = channels.unopened.size() - 1; i >= 0; i--) {
      ActorChannel channel = requireNonNull(channels.find(channels.unopened.get(i)));
      if (channel.state == ChannelState.NONE || packetWriter.isAcknowledged(channel.lastChunk)) {
        channels.forget(channel, world.actor(channel.actor).alive());
      }
    }
  }

  void run(ChannelRules rules) {
    for (int i = 0; i < channels.count(); i++) {
      ActorChannel channel = channels.at(i);
      if (channel.state == ChannelState.OPEN) {
        if (channel.markedRound != 0 && isSettled(channel)) {
          close(channel, WireFormat.DORMANT);
          channels.dormant.set(channel.actor);
          channels.kept.set(channel.actor);
          filter.revisit(channel.actor);
        } else if (channel.closeTick <= world.tick() && timesOut(channel, rules)) {
          close(channel, WireFormat.CLOSE);
        }
      }
    }
  }

  /** Tells the client, if it has the actor. */
  public void destroyed(Actor actor) {
    ActorChannel channel = channels.find(actor.id());
    if (channel != null && channel.state == ChannelState.OPEN) {
      close(channel, WireFormat.DESTROY);
    } else if (channels.kept.get(actor.id())) {
      send(actor.id(), WireFormat.DESTROY);
    }
    channels.destroyed(actor.id());
  }

  /** Whether the actor wants to be dormant, and its marker and every change are acknowledged. */
  private boolean isSettled(ActorChannel channel) {
    Actor actor = world.actor(channel.actor);
    return actor.dormant()
        && channel.markedRound == actor.dormancyRound()
        && channel.sentVersion == actor.version()
        && channel.sentAsOwner == (actor.connection() == viewer.player().index())
        && packetWriter.isAcknowledged(channel.lastChunk)
        && !packetWriter.hasInFlight(actor.id());
  }

  /** Whether the channel has timed out, and so has each open channel that it depends on. */
  private boolean timesOut(ActorChannel channel, ChannelRules rules) {
    ActorChannel at = channel;
    for (int hops = 0;
        at != null && at.state == ChannelState.OPEN && hops <= channels.openCount;
        hops++) {
      Actor actor = world.actor(at.actor);
      if (at.closeTick > world.tick()
          || rules.neverTimesOut(actor)
          || rules.keepsOpen(actor, viewer)) {
        return false;
      }

      at =
          rules.sendsDependents() && viewer.player().hasLevelOf(actor)
              ? channels.find(actor.relations().parent())
              : null;
    }
    return true;
  }

  private void close(ActorChannel channel, int type) {
    channel.state = ChannelState.CLOSING;
    channels.unopened.add(channel.actor);
    channel.lastChunk = send(channel.actor, type);
    channels.openCount--;
    closed.add(channel.actor);
  }

  private int send(int actor, int type) {
    message.clear();
    message.head(actor, type);
    return packetWriter.sendReliable(message);
  }
}
