package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.ChannelState;
import repscope.model.world.ActorIdList;
import repscope.net.link.PacketWriter;
import repscope.replication.gather.ConnectionState;
import repscope.util.SlotIndex;

/** One connection's channels, and what it remembers of actors that have none. */
public final class ChannelTable implements PacketWriter.LostUpdates, ConnectionState {
  private static final ActorChannel FRESH = new ActorChannel();

  /** The actors that are dormant on this connection. */
  final BitSet dormant = new BitSet();

  /** The actors that the client keeps without a channel: dormant ones, even after a flush. */
  public final BitSet kept = new BitSet();

  final BitSet everSent = new BitSet();

  /** The actors whose copy the client keeps for good. */
  final BitSet tornOff = new BitSet();

  final IntLinkedOpenHashSet flushed = new IntLinkedOpenHashSet();

  /** The torn-off actors that had an open channel, and so have one more send to come. */
  final ActorIdList tearingOff;

  /** The destroyed actors that the client has a copy of, and has not been told about. */
  final ActorIdList ghosts;

  /**
   * By slot. Slots are assigned in the same way in every run, and do not change within a tick. Each
   * slot reuses its object, so that a connection's channels stay close together in memory.
   */
  private ActorChannel[] all = {};

  private int count;

  final ChannelRows rows = new ChannelRows(0);

  /** The actors whose channel is not open. Only these are checked at the start of a tick. */
  final ActorIdList unopened;

  public final SlotIndex slots = new SlotIndex();

  int openCount;

  /** The actors of which an update was found to be lost in this tick. */
  public final IntArrayList lost = new IntArrayList();

  public ChannelTable() {
    unopened = new ActorIdList();
    tearingOff = new ActorIdList();
    ghosts = new ActorIdList();
  }

  ChannelTable(ChannelTable other) {
    dormant.or(other.dormant);
    kept.or(other.kept);
    everSent.or(other.everSent);
    tornOff.or(other.tornOff);
    flushed.addAll(other.flushed);
    tearingOff = other.tearingOff.copy();
    ghosts = other.ghosts.copy();
    grow(other.count);
    for (int slot = 0; slot < other.count; slot++) {
      add(other.at(slot).actor, other.at(slot));
    }
    openCount = other.openCount;
    unopened = other.unopened.copy();
  }

  public @Nullable ActorChannel find(int actor) {
    int slot = slots.get(actor);
    return slot < 0 ? null : at(slot);
  }

  public int count() {
    return count;
  }

  public ActorChannel at(int slot) {
    return all[slot];
  }

  public ChannelState state(int actor) {
    ActorChannel channel = find(actor);
    return channel == null ? ChannelState.NONE : channel.state;
  }

  public ActorChannel obtain(int actor) {
    return at(obtainSlot(actor));
  }

  int obtainSlot(int actor) {
    int slot = slots.get(actor);
    if (slot < 0) {
      add(actor, FRESH);
      unopened.add(actor);
      return count - 1;
    }
    return slot;
  }

  /** The tick of the actor's last ordinary send, or 0. It is forgotten with the channel. */
  public int lastSent(int actor) {
    int slot = slots.get(actor);
    return slot < 0 ? 0 : rows.get(slot, ChannelRows.LAST_SENT);
  }

  @Override
  public boolean isDormant(int actor) {
    return dormant.get(actor);
  }

  @Override
  public boolean wasDormantAtGather(int actor, int tick) {
    ActorChannel channel = find(actor);
    return dormant.get(actor) && (channel == null || channel.dormantAt != tick);
  }

  @Override
  public IntSortedSet flushed() {
    return flushed;
  }

  @Override
  public int closeTick(int actor) {
    ActorChannel channel = find(actor);
    return channel != null && channel.state == ChannelState.OPEN ? channel.closeTick() : 0;
  }

  /** Whether the client has a copy of this destroyed actor, and has not been told. */
  public boolean isGhost(int actor) {
    return ghosts.contains(actor);
  }

  /** Drops a channel that is not open. The last one takes its slot. */
  void forget(ActorChannel channel) {
    int slot = slots.remove(channel.actor);
    unopened.remove(channel.actor);

    if (slot < --count) {
      channel.become(all[count]);
      slots.put(channel.actor, slot);
    }
  }

  /** Forgets that the client has a copy of the actor. */
  void forgetCopy(int actor) {
    dormant.clear(actor);
    kept.clear(actor);
    tornOff.clear(actor);
    flushed.remove(actor);
    ghosts.remove(actor);
  }

  @Override
  public void rewind(int actor, int version) {
    ActorChannel channel = find(actor);
    if (channel != null) {
      channel.setSentVersion(Math.min(channel.sentVersion(), version));
      lost.add(actor);
    }
  }

  private ActorChannel add(int actor, ActorChannel like) {
    if (count == all.length) {
      grow(count + (count >> 2) + 4);
    }
    ActorChannel channel = all[count++];
    channel.become(like);
    channel.actor = actor;
    slots.put(actor, count - 1);
    return channel;
  }

  private void grow(int room) {
    all = Arrays.copyOf(all, room);
    rows.resize(room);
    for (int slot = count; slot < room; slot++) {
      all[slot] = new ActorChannel(rows, slot);
    }
  }

  /** Forgets which actors are dormant on this connection. The client keeps their copies. */
  public void forgetDormancy() {
    dormant.clear();
    flushed.clear();
  }

  /** Whether the actor is torn off, and its open channel has one more send to come. */
  public boolean awaitsLastSend(int actor) {
    return tearingOff.contains(actor) && state(actor) == ChannelState.OPEN;
  }
}
