package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.ChannelState;
import repscope.model.world.ActorIdList;
import repscope.net.link.PacketWriter;

/** One connection's channels, and what it remembers of actors that have none. */
public final class ChannelTable implements PacketWriter.LostUpdates {
  private static final ActorChannel FRESH = new ActorChannel();

  /** The actors that are dormant on this connection. */
  final BitSet dormant = new BitSet();

  /** The actors that the client keeps without a channel: dormant ones, even after a flush. */
  public final BitSet kept = new BitSet();

  final BitSet everSent = new BitSet();

  /**
   * By slot. Slots are assigned in the same way in every run, and do not change within a tick. Each
   * slot reuses its object, so that a connection's channels stay close together in memory.
   */
  private ActorChannel[] all = {};

  private int count;

  /** The actors whose channel is not open. Only these are checked at the start of a tick. */
  final ActorIdList unopened;

  /** One more than each actor's slot, so that 0 means none. */
  private final Int2IntOpenHashMap slots = new Int2IntOpenHashMap();

  private final Int2IntOpenHashMap lastSentOfClosed = new Int2IntOpenHashMap();
  int openCount;

  ChannelTable() {
    unopened = new ActorIdList();
  }

  ChannelTable(ChannelTable other) {
    dormant.or(other.dormant);
    kept.or(other.kept);
    everSent.or(other.everSent);
    lastSentOfClosed.putAll(other.lastSentOfClosed);
    grow(other.count);
    for (int slot = 0; slot < other.count; slot++) {
      add(other.at(slot).actor, other.at(slot));
    }
    openCount = other.openCount;
    unopened = other.unopened.copy();
  }

  public @Nullable ActorChannel find(int actor) {
    int slot = slots.get(actor) - 1;
    return slot < 0 ? null : at(slot);
  }

  public int count() {
    return count;
  }

  public ActorChannel at(int slot) {
    return all[slot];
  }

  ChannelState state(int actor) {
    ActorChannel channel = find(actor);
    return channel == null ? ChannelState.NONE : channel.state;
  }

  public ActorChannel obtain(int actor) {
    return at(obtainSlot(actor));
  }

  int obtainSlot(int actor) {
    int slot = slots.get(actor) - 1;
    if (slot < 0) {
      add(actor, FRESH).lastSent = lastSentOfClosed.remove(actor);
      unopened.add(actor);
      return count - 1;
    }
    return slot;
  }

  /** The tick of the actor's last regular send, or 0. */
  public int lastSent(int actor) {
    if (!everSent.get(actor)) {
      return 0;
    }
    ActorChannel channel = find(actor);
    return channel != null ? channel.lastSent : lastSentOfClosed.get(actor);
  }

  /** Drops a channel that is not open. The last one takes its slot. */
  void forget(ActorChannel channel, boolean alive) {
    int slot = slots.remove(channel.actor) - 1;
    unopened.remove(channel.actor);
    if (alive && channel.lastSent > 0) {
      lastSentOfClosed.put(channel.actor, channel.lastSent);
    }
    if (slot < --count) {
      channel.become(all[count]);
      slots.put(channel.actor, slot + 1);
    }
  }

  void destroyed(int actor) {
    dormant.clear(actor);
    kept.clear(actor);
    lastSentOfClosed.remove(actor);
  }

  @Override
  public void rewind(int actor, int version) {
    ActorChannel channel = find(actor);
    if (channel != null) {
      channel.sentVersion = Math.min(channel.sentVersion, version);
    }
  }

  private ActorChannel add(int actor, ActorChannel like) {
    if (count == all.length) {
      grow(count + (count >> 2) + 4);
    }
    ActorChannel channel = all[count++];
    channel.become(like);
    channel.actor = actor;
    slots.put(actor, count);
    return channel;
  }

  private void grow(int room) {
    all = Arrays.copyOf(all, room);
    for (int slot = count; slot < room; slot++) {
      all[slot] = new ActorChannel();
    }
  }
}
