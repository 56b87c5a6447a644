package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Subobject;
import repscope.model.world.World;
import repscope.net.link.NetLink;
import repscope.net.link.PacketWriter;
import repscope.net.wire.WireFormat;

/** The send step: writes one connection's candidates in rank order until its budget is spent. */
public final class ActorSender {
  /** The actors sent in this tick, in order. */
  final IntArrayList sent = new IntArrayList();

  int starved;

  private final World world;
  private final Player player;
  private final ChannelTable channels;
  private final CandidateFilter filter;
  private final PacketWriter packetWriter;
  private final RpcSender rpcs;
  private final StateEncoder encoder = new StateEncoder();

  ActorSender(
      World world,
      Player player,
      ChannelTable channels,
      CandidateFilter filter,
      PacketWriter packetWriter,
      RpcSender rpcs) {
    this.rpcs = rpcs;
    this.world = world;
    this.player = player;
    this.channels = channels;
    this.filter = filter;
    this.packetWriter = packetWriter;
  }

  void beginTick() {
    sent.clear();
    starved = 0;
  }

  /** Sends the candidates. If the rules say so, each is followed by those that depend on it. */
  void run(PrioritizedActorList ranking, NetLink link, ChannelRules rules) {
    boolean dependents = rules.sendsDependents();
    for (int rank = 0; rank < ranking.size(); rank++) {
      ActorChannel channel = ranking.channel(rank);
      if (channel.lastSent == world.tick()) {
        continue;
      }
      if (link.isSpent(packetWriter.bytes()) && !(rank == 0 && rules.alwaysSendsFirst())) {
        starve(channel.actor);
      } else {
        Actor actor = world.actor(channel.actor);
        if (send(actor, channel) && dependents && !actor.relations().dependents().isEmpty()) {
          sendDependents(actor, channel.closeTick);
        }
      }
    }
  }

  /**
   * Sends or queues an RPC. A channel that is not open is opened, and then stays for this many
   * ticks.
   */
  public void call(Actor actor, RpcEvent call, int lifetime) {
    ActorChannel channel = channels.obtain(actor.id());
    Subobject part = call.subobject() == null ? null : actor.subobject(call.subobject());
    boolean opening = channel.state != ChannelState.OPEN;
    if (opening) {
      channel.closeTick = world.tick() + lifetime;
    }
    if (opening || (part != null && !channel.carries(part))) {
      write(actor, channel, true);
    }
    rpcs.call(call, channel, opening);
  }

  /** Writes what the client lacks of the actor, opening the channel if need be. */
  private void write(Actor actor, ActorChannel channel, boolean forRpc) {
    boolean owner = actor.connection() == player.index();
    boolean opening = channel.state != ChannelState.OPEN;
    boolean marker = actor.dormant() && (opening || channel.markedRound != actor.dormancyRound());
    StateEncoder.Result result =
        encoder.encode(
            actor,
            channel,
            player,
            opening && channels.kept.get(actor.id()),
            marker,
            WireFormat.stamp(world.tick(), forRpc));
    if (result == StateEncoder.Result.RELIABLE) {
      channel.lastChunk = packetWriter.sendReliable(encoder.message());
    } else if (result == StateEncoder.Result.UNRELIABLE) {
      packetWriter.sendUpdate(encoder.message(), actor.id(), channel.sentVersion);
    }
    if (result != StateEncoder.Result.NOTHING) {
      packetWriter.charge(actor.id(), encoder.message().size(), actor.type().bytesPerSend());
    }
    if (opening) {
      channel.state = ChannelState.OPEN;
      channel.openedAt = world.tick();
      channels.openCount++;
      channels.unopened.remove(actor.id());
      channels.everSent.set(actor.id());
      channels.kept.clear(actor.id());
    }
    channel.sentVersion = actor.version();
    channel.namedVersion = actor.version();
    channel.sentAsOwner = owner;
    channel.markedRound = actor.dormant() ? actor.dormancyRound() : 0;
    if (decide(channel, Reason.SENT)) {
      sent.add(actor.id());
    }
  }

  /** Returns false if the channel is closing. */
  private boolean send(Actor actor, ActorChannel channel) {
    if (channel.state == ChannelState.CLOSING) {
      decide(channel, Reason.CLOSING);
      return false;
    }
    if (actor.tornOff()) {
      // Its last send carries every value, because earlier ones may still be lost.
      channel.sentVersion = 0;
    }
    write(actor, channel, false);
    channel.lastSent = world.tick();
    if (!channel.queuedRpcs.isEmpty()) {
      rpcs.sendQueued(actor, channel);
    }
    return true;
  }

  /** Sends each dependent right after its parent. A loop, since chains can be long. */
  private void sendDependents(Actor root, int closeTick) {
    IntArrayList stack = new IntArrayList();
    for (pushDependents(root, stack); !stack.isEmpty(); ) {
      Actor actor = world.actor(stack.popInt());
      if (sendDependent(actor, closeTick)) {
        pushDependents(actor, stack);
      }
    }
  }

  private static void pushDependents(Actor actor, IntArrayList stack) {
    List<Integer> dependents = actor.relations().dependents();
    for (int i = dependents.size() - 1; i >= 0; i--) {
      stack.push((int) dependents.get(i));
    }
  }

  private boolean sendDependent(Actor actor, int closeTick) {
    if (!actor.replicates()) {
      return false;
    }
    ActorChannel channel = channels.obtain(actor.id());
    if (channel.lastSent == world.tick()) {
      return false;
    }
    if (!player.hasLevelOf(actor)) {
      decide(channel, Reason.LEVEL_NOT_LOADED);
    } else if (channels.dormant.get(actor.id())) {
      decide(channel, Reason.DORMANT);
    } else {
      channel.closeTick = Math.max(channel.closeTick, closeTick);
      if (filter.isDue(actor.id(), actor.type().period())) {
        return send(actor, channel);
      }
      decide(channel, Reason.NOT_DUE);
    }
    return false;
  }

  /** Records the tick's outcome, unless the actor has been sent in it already. */
  private boolean decide(ActorChannel channel, Reason outcome) {
    if (channel.outcomeAt == world.tick() && channel.outcome() == Reason.SENT) {
      return false;
    }
    channel.decide(outcome, world.tick());
    return true;
  }

  /** Sends what the connection lacks of a snapshot, and returns false if its channel is closing. */
  public boolean sendSnapshot(Actor snapshot) {
    return send(snapshot, channels.obtain(snapshot.id()));
  }

  /** The bytes that {@link #sendSnapshot} would write. */
  public int sizeOf(Actor snapshot) {
    ActorChannel trial = new ActorChannel();
    trial.become(channels.obtain(snapshot.id()));
    trial.sentVersion = snapshot.tornOff() ? 0 : trial.sentVersion;
    return encoder.encode(
                snapshot,
                trial,
                player,
                channels.kept.get(snapshot.id()),
                false,
                WireFormat.stamp(world.tick(), false))
            == StateEncoder.Result.NOTHING
        ? 0
        : Math.max(encoder.message().size(), snapshot.type().bytesPerSend());
  }

  /** Notes that the link had no room for the actor. */
  public void starve(int actor) {
    starved++;
    decide(channels.obtain(actor), Reason.STARVED);
  }
}
