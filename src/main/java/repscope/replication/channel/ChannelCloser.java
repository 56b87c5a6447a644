package repscope.replication.channel;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.ToDoubleFunction;
import repscope.frame.decision.ChannelState;
import repscope.model.world.Actor;
import repscope.model.world.Viewpoint;
import repscope.model.world.World;
import repscope.net.link.PacketWriter;
import repscope.net.wire.ByteWriter;
import repscope.net.wire.WireFormat;
import repscope.replication.gather.NetViewer;

/** The close step: ends one connection's channels, and tells it of destroyed actors. */
public final class ChannelCloser {
  /** The actors whose channel closed in this tick. */
  final IntArrayList closed = new IntArrayList();

  private final World world;
  private final NetViewer viewer;
  private final ChannelTable channels;
  private final CandidateFilter filter;
  private final PacketWriter packetWriter;
  private final RpcSender rpcs;
  private final ByteWriter message = new ByteWriter();

  ChannelCloser(
      World world,
      NetViewer viewer,
      ChannelTable channels,
      CandidateFilter filter,
      PacketWriter packetWriter,
      RpcSender rpcs) {
    this.filter = filter;
    this.world = world;
    this.viewer = viewer;
    this.channels = channels;
    this.packetWriter = packetWriter;
    this.rpcs = rpcs;
  }

  /** Frees the channels whose close is acknowledged, and those that were never opened. */
  void beginTick() {
    closed.clear();
    for (int i = channels.unopened.size() - 1; i >= 0; i--) {
      ActorChannel channel = requireNonNull(channels.find(channels.unopened.get(i)));
      if (channel.state == ChannelState.NONE || packetWriter.isAcknowledged(channel.lastChunk)) {
        channels.forget(channel);
      }
    }
  }

  public void run(ChannelRules rules) {
    closeTornOff();
    for (int i = 0; i < channels.count(); i++) {
      if (channels.rows.isSteady(i)
          && channels.rows.get(i, ChannelRows.CLOSE_TICK) > world.tick()) {
        continue;
      }
      ActorChannel channel = channels.at(i);
      if (channel.state != ChannelState.OPEN) {
        continue;
      }
      if (channel.markedRound != 0 && isSettled(channel)) {
        closeAsDormant(channel);
      } else if (channel.closeTick() <= world.tick()
          && !channels.dormant.get(channel.actor)
          && timesOut(channel, rules)) {
        close(channel, WireFormat.CLOSE);
      }
    }
    if (!channels.ghosts.isEmpty()) {
      tellOfGhosts(rules::destructionDistance);
    }
  }

  /** Leaves to the client each torn-off actor that had its last send in this tick. */
  public void closeTornOff() {
    for (int i = 0; i < channels.tearingOff.size(); i++) {
      ActorChannel channel = channels.find(channels.tearingOff.get(i));
      if (channel != null
          && channel.state == ChannelState.OPEN
          && channel.lastSent() == world.tick()) {
        close(channel, WireFormat.TEAR_OFF);
        channels.tornOff.set(channel.actor);
      }
    }
  }

  /** Stops replicating the actor. The client keeps its copy only if the actor is placed. */
  public void release(Actor actor) {
    int id = actor.id();
    ActorChannel channel = channels.find(id);
    if (channel != null && channel.state == ChannelState.OPEN) {
      close(channel, actor.def().placed() ? WireFormat.DORMANT : WireFormat.CLOSE);
      channels.kept.set(id, actor.def().placed());
    } else if (channels.kept.get(id) && !actor.def().placed()) {
      int chunk = send(id, WireFormat.CLOSE);
      channels.kept.clear(id);
      if (channel != null) {
        channel.lastChunk = chunk;
      }
    }
  }

  /**
   * Tells the client at once if it has a channel or the distance has no limit. Any other copy
   * becomes a ghost.
   */
  public void destroyed(Actor actor, double destructionDistance) {
    int id = actor.id();
    ActorChannel channel = channels.find(id);
    boolean hasCopy =
        !channels.tornOff.get(id)
            && (channels.kept.get(id)
                || (actor.loadsOnClient() && viewer.player().hasLevelOf(actor)));
    channels.forgetCopy(id);
    if (channel != null && channel.state == ChannelState.OPEN) {
      close(channel, WireFormat.DESTROY);
    } else if (hasCopy && destructionDistance == 0) {
      send(id, WireFormat.DESTROY);
    } else if (hasCopy) {
      channels.ghosts.add(id);
    }
  }

  /** Ends the channel of an actor of the map whose level the client has unloaded. */
  void unloaded(int actor) {
    ActorChannel channel = channels.find(actor);
    if (channel != null && channel.state == ChannelState.OPEN) {
      close(channel, WireFormat.CLOSE);
    } else if (channel != null && channel.state == ChannelState.CLOSING) {
      // An opening and a close that leaves a copy may both still be on their way.
      channel.lastChunk = send(actor, WireFormat.CLOSE);
    }
    if (channels.dormant.get(actor)) {
      filter.revisit(actor);
    }
    channels.forgetCopy(actor);
  }

  /** Tells of each ghost that is within its destruction distance. */
  public void tellOfGhosts(ToDoubleFunction<Actor> destructionDistance) {
    channels.ghosts.removeIf(
        id -> {
          Actor actor = world.actor(id);
          boolean near = isNear(actor, destructionDistance.applyAsDouble(actor));
          if (near) {
            send(id, WireFormat.DESTROY);
          }
          return near;
        });
  }

  private boolean isNear(Actor actor, double limit) {
    for (Viewpoint each : viewer.viewpoints()) {
      double dx = actor.x() - each.at().x();
      double dy = actor.y() - each.at().y();
      if (limit == 0 || dx * dx + dy * dy < limit * limit) {
        return true;
      }
    }
    return false;
  }

  /** Whether the actor wants to be dormant, and its marker and every change are acknowledged. */
  private boolean isSettled(ActorChannel channel) {
    Actor actor = world.actor(channel.actor);
    if (!packetWriter.isAcknowledged(channel.lastChunk)) {
      return false;
    }
    // A client RPC opens a channel without a flush. Such a channel is sent no changes.
    return channels.dormant.get(channel.actor)
        || (actor.dormant()
            && !actor.tornOff()
            && channel.markedRound == actor.dormancyRound()
            && channel.sentVersion() == actor.version()
            && channel.sentAsOwner == (actor.connection() == viewer.player().index())
            && channel.sentToGroups.equals(viewer.player().netGroups())
            && !packetWriter.hasInFlight(actor.id()));
  }

  /** Whether the channel has timed out, and so has each open channel that it depends on. */
  private boolean timesOut(ActorChannel channel, ChannelRules rules) {
    ActorChannel at = channel;
    for (int hops = 0;
        at != null && at.state == ChannelState.OPEN && hops <= channels.openCount;
        hops++) {
      Actor actor = world.actor(at.actor);
      if (at.closeTick() > world.tick()
          || rules.neverTimesOut(actor)
          || rules.keepsOpen(actor, viewer)) {
        return false;
      }
      at =
          rules.sendsDependents() && viewer.player().hasLevelOf(actor) && !actor.tornOff()
              ? channels.find(actor.relations().parent())
              : null;
    }
    return true;
  }

  private void closeAsDormant(ActorChannel channel) {
    close(channel, WireFormat.DORMANT);
    boolean wasDormant = channels.dormant.get(channel.actor);
    filter.revisit(channel.actor);
    channel.dormantAt = wasDormant ? 0 : world.tick();
    channels.dormant.set(channel.actor);
    channels.kept.set(channel.actor);
    channels.flushed.remove(channel.actor);
  }

  private void close(ActorChannel channel, int type) {
    channel.state = ChannelState.CLOSING;
    channel.updateSteady();
    channels.unopened.add(channel.actor);
    channel.lastChunk = send(channel.actor, type);
    channels.openCount--;
    closed.add(channel.actor);
    if (!channel.queuedRpcs.isEmpty()) {
      rpcs.dropQueued(channel);
    }
  }

  private int send(int actor, int type) {
    message.clear();
    message.head(actor, type);
    return packetWriter.sendReliable(message);
  }
}
