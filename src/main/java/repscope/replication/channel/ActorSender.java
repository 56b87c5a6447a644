package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.model.world.ActorTable;
import repscope.model.world.Player;
import repscope.model.world.Subobject;
import repscope.model.world.World;
import repscope.net.link.NetLink;
import repscope.net.link.PacketWriter;
import repscope.net.wire.ByteWriter;
import repscope.net.wire.WireFormat;

/** The send step: writes one connection's candidates in rank order until its budget is spent. */
public final class ActorSender {
  /** The actors sent in this tick, in order. */
  final IntArrayList sent = new IntArrayList();

  int starved;

  private final World world;
  private final Player player;
  private final ChannelTable channels;
  private final ChannelRows rows;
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
    rows = channels.rows;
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
    boolean inNoGroup = player.netGroups().isEmpty();
    for (int rank = 0; rank < ranking.size(); rank++) {
      int slot = ranking.slot(rank);
      int id = ranking.actor(rank);
      if (rows.get(slot, ChannelRows.LAST_SENT) == world.tick()) {
        continue;
      }
      if (link.isSpent(packetWriter.bytes()) && !(rank == 0 && rules.alwaysSendsFirst())) {
        starve(id);
      } else if (inNoGroup
          && world.table().isPlain(id)
          && lacksOnlyPlace(world.table(), id, slot)) {
        sendPlace(world.table(), id, slot);
      } else {
        Actor actor = world.actor(id);
        ActorChannel channel = channels.at(slot);
        if (send(actor, channel) && dependents && !actor.relations().dependents().isEmpty()) {
          sendDependents(actor, channel.closeTick());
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
      channel.setCloseTick(world.tick() + lifetime);
    }
    if (opening || (part != null && !channel.carries(part))) {
      write(actor, channel, true);
    }
    rpcs.call(call, channel, opening);
  }

  /**
   * Whether the channel is steady, and has nothing of the table's row to send but perhaps a move.
   */
  private boolean lacksOnlyPlace(ActorTable table, int id, int slot) {
    return rows.isSteady(slot) && table.detailsAt(id) <= rows.get(slot, ChannelRows.SENT_VERSION);
  }

  /**
   * What {@link #send} does in that case for a plain actor and a client in no net group, without
   * reading the actor's object.
   */
  private void sendPlace(ActorTable table, int id, int slot) {
    int sentVersion = rows.get(slot, ChannelRows.SENT_VERSION);
    if (table.movedAt(id) > sentVersion) {
      ByteWriter message = encoder.message();
      StateEncoder.encodeMove(id, table.x(id), table.y(id), table.z(id), message);
      packetWriter.sendUpdate(message, id, sentVersion);
      packetWriter.charge(id, message.size(), world.type(id).bytesPerSend());
    }
    // No property is new, so namedVersion can stay as it is.
    rows.set(slot, ChannelRows.SENT_VERSION, table.version(id));
    rows.set(slot, ChannelRows.LAST_SENT, world.tick());
    if (rows.decide(slot, Reason.SENT, world.tick())) {
      sent.add(id);
    }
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
      packetWriter.sendUpdate(encoder.message(), actor.id(), channel.sentVersion());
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
    channel.setSentVersion(actor.version());
    channel.namedVersion = actor.version();
    channel.sentAsOwner = owner;
    channel.markedRound = actor.dormant() ? actor.dormancyRound() : 0;
    channel.updateSteady();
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
      channel.setSentVersion(0);
    }
    write(actor, channel, false);
    channel.setLastSent(world.tick());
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
    if (channel.lastSent() == world.tick()) {
      return false;
    }
    if (!player.hasLevelOf(actor)) {
      decide(channel, Reason.LEVEL_NOT_LOADED);
    } else if (channels.dormant.get(actor.id())) {
      decide(channel, Reason.DORMANT);
    } else {
      channel.setCloseTick(Math.max(channel.closeTick(), closeTick));
      if (filter.isDue(actor.id(), actor.type().period())) {
        return send(actor, channel);
      }
      decide(channel, Reason.NOT_DUE);
    }
    return false;
  }

  /** Records the tick's outcome, unless the actor has been sent in it already. */
  private boolean decide(ActorChannel channel, Reason outcome) {
    return rows.decide(channel.slot, outcome, world.tick());
  }

  /** Sends what the connection lacks of a snapshot, and returns false if its channel is closing. */
  public boolean sendSnapshot(Actor snapshot) {
    return send(snapshot, channels.obtain(snapshot.id()));
  }

  /**
   * The quick form of {@link #sendSnapshot}, from a snapshot's row. It returns false, and does
   * nothing, if more than a move may be due.
   */
  public boolean trySendPlace(ActorTable polled, int id) {
    int slot = channels.obtainSlot(id);
    boolean enough =
        player.netGroups().isEmpty()
            && world.table().isPlainAsIn(polled, id)
            && lacksOnlyPlace(polled, id, slot);
    if (enough) {
      sendPlace(polled, id, slot);
    }
    return enough;
  }

  /** The bytes that {@link #sendSnapshot} would write. */
  public int sizeOf(Actor snapshot) {
    ActorChannel trial = new ActorChannel();
    trial.become(channels.obtain(snapshot.id()));
    trial.setSentVersion(snapshot.tornOff() ? 0 : trial.sentVersion());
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
