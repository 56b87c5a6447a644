package repscope.replication.channel;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.model.world.Viewpoint;
import repscope.model.world.World;
import repscope.net.link.PacketWriter;
import repscope.net.wire.ByteWriter;
import repscope.replication.gather.ActorLocations;
import repscope.replication.gather.NetViewer;

/**
 * The fast shared path: after the ordinary sends, it sends positions alone, unreliably and from a
 * budget of its own.
 */
public final class FastPathSender {
  /**
   * Where a round starts moves by this many entries in each tick, so that the budget does not
   * always cut off the same ones.
   */
  private static final int START_STEP = 3;

  /** The actors sent in this tick, in order. */
  final IntArrayList sent = new IntArrayList();

  /** What it added to this tick's packets. The link's budget does not pay for that. */
  int packetBytes;

  private final World world;
  private final NetViewer viewer;
  private final ChannelTable channels;
  private final PacketWriter packetWriter;
  private final IntArrayList entries;
  private final ByteWriter message = new ByteWriter();

  /** Each entry's result. */
  private byte[] results = {};

  FastPathSender(
      World world,
      NetViewer viewer,
      ChannelTable channels,
      PacketWriter packetWriter,
      IntArrayList entries) {
    this.world = world;
    this.viewer = viewer;
    this.channels = channels;
    this.packetWriter = packetWriter;
    this.entries = entries;
  }

  void beginTick() {
    sent.clear();
    packetBytes = 0;
  }

  /**
   * Goes round the entries once. The two settings are the graph's {@code fastPathRange} and {@code
   * fastPathBytes}.
   */
  public void run(ActorLocations locations, double range, int budget) {
    int count = entries.size();
    if (results.length < count) {
      results = new byte[count + (count >> 1)];
    }
    int before = packetWriter.bytes();
    int spent = 0;
    for (int i = 0; i < count; i++) {
      int index = (int) (((long) START_STEP * world.tick() + i) % count);
      int id = entries.getInt(index);
      FastPathResult result =
          spent > budget ? FastPathResult.OVER_BUDGET : judge(id, locations, range);
      results[index] = result.toByte();
      if (result == FastPathResult.SENT) {
        spent += send(world.actor(id));
      }
    }
    packetBytes = Math.max(0, packetWriter.bytes() - before);
  }

  /** What it did with the actor in this tick, or null if the actor was not among its entries. */
  public @Nullable FastPathResult result(int actor) {
    if (sent.contains(actor)) {
      return FastPathResult.SENT;
    }
    int index = entries.indexOf(actor);
    return index < 0 ? null : FastPathResult.fromByte(results[index]);
  }

  /** The {@link #result} of every entry, by id. */
  Map<Integer, FastPathResult> results() {
    Map<Integer, FastPathResult> all = new HashMap<>();
    for (int i = 0; i < entries.size(); i++) {
      all.putIfAbsent(entries.getInt(i), FastPathResult.fromByte(results[i]));
    }
    sent.intStream().forEach(id -> all.put(id, FastPathResult.SENT));
    return all;
  }

  private FastPathResult judge(int id, ActorLocations locations, double range) {
    Actor actor = world.actor(id);
    if (!actor.type().fastShared()) {
      return FastPathResult.NOT_FAST_SHARED;
    }
    ActorChannel channel = channels.find(id);
    if (channel == null || channel.state != ChannelState.OPEN || channels.dormant.get(id)) {
      return FastPathResult.NO_CHANNEL;
    }
    if (channel.outcomeAt() == world.tick() && channel.outcome() == Reason.SENT) {
      return FastPathResult.ALREADY_SENT;
    }
    if (actor.movedAt() <= Math.max(channel.sentVersion(), channel.fastVersion)) {
      return FastPathResult.NOT_MOVED;
    }
    double cull = actor.type().cullDistance();
    for (Viewpoint each : viewer.viewpoints()) {
      if (each.ahead(locations.x(id), locations.y(id)) >= 0
          || locations.distanceSquared(id, each.at()) <= range * cull * cull) {
        return FastPathResult.SENT;
      }
    }
    return FastPathResult.FAR_BEHIND;
  }

  /** Returns the bytes of the message. */
  private int send(Actor actor) {
    ActorChannel channel = channels.obtain(actor.id());
    channel.fastSentAt = world.tick();
    channel.fastVersion = actor.version();
    StateEncoder.encodeMove(actor, message);
    packetWriter.sendUnreliable(message);
    packetWriter.charge(actor.id(), message.size(), 0);
    sent.add(actor.id());
    return message.size();
  }
}
