package repscope.net;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import repscope.graph.Driver;
import repscope.graph.Graph;
import repscope.graph.LegacyDriver;
import repscope.graph.Viewer;
import repscope.world.Actor;
import repscope.world.World;

/** The close step: ends one connection's channels for dormancy, relevancy and destruction. */
final class Closer {
  /** The actors whose channel closed in this tick. */
  final IntArrayList closed = new IntArrayList();

  private final World world;
  private final Viewer viewer;
  private final Channels channels;
  private final Filter filter;
  private final Outbox outbox;
  private final ByteWriter message = new ByteWriter();

  Closer(World world, Viewer viewer, Channels channels, Filter filter, Outbox outbox) {
    this.filter = filter;
    this.world = world;
    this.viewer = viewer;
    this.channels = channels;
    this.outbox = outbox;
  }

  /** Frees the channels whose close is acknowledged, and forgets those that are of no more use. */
  void beginTick() {
    closed.clear();
    for (int i = channels.unopened.size() - 1; i >= 0; i--) {
      Channel channel = requireNonNull(channels.find(channels.unopened.get(i)));
      if (channel.state == Channel.State.NONE || outbox.isAcknowledged(channel.lastChunk)) {
        channels.forget(channel, world.actor(channel.actor).alive());
      }
    }
  }

  void run(Driver driver) {
    for (int i = 0; i < channels.count(); i++) {
      Channel channel = channels.at(i);
      if (channel.state == Channel.State.OPEN) {
        if (channel.markedRound != 0 && isSettled(channel)) {
          close(channel, Wire.DORMANT);
          channels.dormant.set(channel.actor);
          channels.kept.set(channel.actor);
          filter.revisit(channel.actor);
        } else if (channel.closeTick <= world.tick() && timesOut(channel, driver)) {
          close(channel, Wire.CLOSE);
        }
      }
    }
  }

  /** Tells the client, if it has the actor. */
  void destroyed(Actor actor) {
    Channel channel = channels.find(actor.id());
    if (channel != null && channel.state == Channel.State.OPEN) {
      close(channel, Wire.DESTROY);
    } else if (channels.kept.get(actor.id())) {
      send(actor.id(), Wire.DESTROY);
    }
    channels.destroyed(actor.id());
  }

  /** Whether relevancy never closes the actor's channels. */
  static boolean staysOpen(Actor actor, Driver driver) {
    return actor.def().placed() || (driver instanceof Graph && actor.type().channelTimeout() == 0);
  }

  /** Whether the actor wants to be dormant, and its marker and every change are acknowledged. */
  private boolean isSettled(Channel channel) {
    Actor actor = world.actor(channel.actor);
    return actor.dormant()
        && channel.markedRound == actor.dormancyRound()
        && channel.sentVersion == actor.version()
        && channel.sentAsOwner == (actor.connection() == viewer.player().index())
        && outbox.isAcknowledged(channel.lastChunk)
        && !outbox.hasInFlight(actor.id());
  }

  /** Whether the channel's time is up, and that of each open channel that it depends on. */
  private boolean timesOut(Channel channel, Driver driver) {
    Channel at = channel;
    for (int hops = 0;
        at != null && at.state == Channel.State.OPEN && hops <= channels.openCount;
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
      at = viewer.player().hasLevelOf(actor) ? channels.find(actor.ties().parent()) : null;
    }
    return true;
  }

  private void close(Channel channel, int type) {
    channel.state = Channel.State.CLOSING;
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
