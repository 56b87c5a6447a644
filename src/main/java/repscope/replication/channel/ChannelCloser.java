package repscope.replication.channel;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import repscope.model.world.Actor;
import repscope.model.world.World;
import repscope.net.wire.ByteWriter;
import repscope.net.wire.WireFormat;
import repscope.replication.NetViewer;
import repscope.replication.ReplicationSystem;
import repscope.replication.graph.ReplicationGraph;
import repscope.replication.legacy.LegacyDriver;

/** The close step: ends one connection's channels for dormancy, relevancy and destruction. */
public final class ChannelCloser {
  /** The actors whose channel closed in this tick. */
  public final IntArrayList closed = new IntArrayList();

  private final World world;
  private final NetViewer viewer;
  private final ChannelTable channels;
  private final CandidateFilter filter;
  private final PacketWriter outbox;
  private final ByteWriter message = new ByteWriter();

  public ChannelCloser(
      World world,
      NetViewer viewer,
      ChannelTable channels,
      CandidateFilter filter,
      PacketWriter outbox) {
    this.filter = filter;
    this.world = world;
    this.viewer = viewer;
    this.channels = channels;
    this.outbox = outbox;
  }

  /** Frees the channels whose close is acknowledged, and forgets those that are of no more use. */
  public void beginTick() {
    closed.clear();
    for (int i = channels.unopened.size() - 1; i >= 0; i--) {
      ActorChannel channel = requireNonNull(channels.find(channels.unopened.get(i)));
      if (channel.state == ActorChannel.State.NONE || outbox.isAcknowledged(channel.lastChunk)) {
        channels.forget(channel, world.actor(channel.actor).alive());
      }
    }
  }

  public void run(ReplicationSystem driver) {
    for (int i = 0; i < channels.count(); i++) {
      ActorChannel channel = channels.at(i);
      if (channel.state == ActorChannel.State.OPEN) {
        if (channel.markedRound != 0 && isSettled(channel)) {
          close(channel, WireFormat.DORMANT);
          channels.dormant.set(channel.actor);
          channels.kept.set(channel.actor);
          filter.revisit(channel.actor);
        } else if (channel.closeTick <= world.tick() && timesOut(channel, driver)) {
          close(channel, WireFormat.CLOSE);
        }
      }
    }
  }

  /** Tells the client, if it has the actor. */
  public void destroyed(Actor actor) {
    ActorChannel channel = channels.find(actor.id());
    if (channel != null && channel.state == ActorChannel.State.OPEN) {
      close(channel, WireFormat.DESTROY);
    } else if (channels.kept.get(actor.id())) {
      send(actor.id(), WireFormat.DESTROY);
    }
    channels.destroyed(actor.id());
  }

  /** Whether relevancy never closes the actor's channels. */
  public static boolean staysOpen(Actor actor, ReplicationSystem driver) {
    return actor.def().placed()
        || (driver instanceof ReplicationGraph && actor.type().channelTimeout() == 0);
  }

  /** Whether the actor wants to be dormant, and its marker and every change are acknowledged. */
  private boolean isSettled(ActorChannel channel) {
    Actor actor = world.actor(channel.actor);
    return actor.dormant()
        && channel.markedRound == actor.dormancyRound()
        && channel.sentVersion == actor.version()
        && channel.sentAsOwner == (actor.connection() == viewer.player().index())
        && outbox.isAcknowledged(channel.lastChunk)
        && !outbox.hasInFlight(actor.id());
  }

  /** Whether the channel's time is up, and that of each open channel that it depends on. */
  private boolean timesOut(ActorChannel channel, ReplicationSystem driver) {
    ActorChannel at = channel;
    for (int hops = 0;
        at != null && at.state == ActorChannel.State.OPEN && hops <= channels.openCount;
        hops++) {
      Actor actor = world.actor(at.actor);
      if (at.closeTick > world.tick() || staysOpen(actor, driver)) {
        return false;
      }
      if (driver instanceof LegacyDriver legacy) {
        // An actor whose period is longer than the timeout is still relevant between its turns.
        return actor.type().period() <= legacy.linger(actor.type())
            || !legacy.isRelevant(actor, viewer);
      }
      at = viewer.player().hasLevelOf(actor) ? channels.find(actor.relations().parent()) : null;
    }
    return true;
  }

  private void close(ActorChannel channel, int type) {
    channel.state = ActorChannel.State.CLOSING;
    channels.unopened.add(channel.actor);
    channel.lastChunk = send(channel.actor, type);
    channels.openCount--;
    closed.add(channel.actor);
  }

  private int send(int actor, int type) {
    message.clear();
    message.head(actor, type);
    return outbox.sendReliable(message);
  }
}
