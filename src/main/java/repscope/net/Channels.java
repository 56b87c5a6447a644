package repscope.net;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One connection's channels, and what it remembers of actors that have none. */
final class Channels {
  /** The actors that are dormant on this connection. */
  final BitSet dormant;

  /**
   * The actors of which the client keeps a copy with no channel: dormant ones, even once flushed.
   */
  final BitSet kept;

  final BitSet everSent;

  /** In the order of making, which is the same in every run. */
  final List<Channel> all = new ArrayList<>();

  private final Int2ObjectOpenHashMap<Channel> byActor = new Int2ObjectOpenHashMap<>(16, 0.5f);
  private final Int2IntOpenHashMap lastSentOfClosed;
  int openCount;

  Channels() {
    dormant = new BitSet();
    kept = new BitSet();
    everSent = new BitSet();
    lastSentOfClosed = new Int2IntOpenHashMap();
  }

  Channels(Channels other) {
    dormant = (BitSet) other.dormant.clone();
    kept = (BitSet) other.kept.clone();
    everSent = (BitSet) other.everSent.clone();
    lastSentOfClosed = other.lastSentOfClosed.clone();
    other.all.forEach(channel -> add(channel.copy()));
    openCount = other.openCount;
  }

  @Nullable Channel find(int actor) {
    return byActor.get(actor);
  }

  Channel.State state(int actor) {
    Channel channel = find(actor);
    return channel == null ? Channel.State.NONE : channel.state;
  }

  Channel obtain(int actor) {
    Channel channel = find(actor);
    return channel != null ? channel : add(new Channel(actor, lastSentOfClosed.remove(actor)));
  }

  /** The tick of the actor's last regular send, or 0. */
  int lastSent(int actor) {
    if (!everSent.get(actor)) {
      return 0;
    }
    Channel channel = find(actor);
    return channel != null ? channel.lastSent : lastSentOfClosed.get(actor);
  }

  /** Takes a channel out of the index; the caller takes it out of {@link #all}. */
  void forget(Channel channel, boolean alive) {
    byActor.remove(channel.actor);
    if (alive && channel.lastSent > 0) {
      lastSentOfClosed.put(channel.actor, channel.lastSent);
    }
  }

  void destroyed(int actor) {
    dormant.clear(actor);
    kept.clear(actor);
    lastSentOfClosed.remove(actor);
  }

  /** Forgets having sent what changed after this version. */
  void rewind(int actor, int version) {
    Channel channel = find(actor);
    if (channel != null) {
      channel.sentVersion = Math.min(channel.sentVersion, version);
    }
  }

  private Channel add(Channel channel) {
    all.add(channel);
    byActor.put(channel.actor, channel);
    return channel;
  }
}
