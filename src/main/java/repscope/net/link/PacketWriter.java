package repscope.net.link;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import repscope.frame.connection.PacketFlight;
import repscope.frame.connection.RpcEvent;
import repscope.frame.connection.SentPacket;
import repscope.net.wire.ByteReader;
import repscope.net.wire.ByteWriter;
import repscope.net.wire.PacketDecoder;
import repscope.net.wire.ServerRpc;
import repscope.net.wire.WireFormat;
import repscope.net.wire.WireMessage;

/**
 * Packs one connection's messages into packets, and recovers from lost packets. A lost reliable
 * chunk is sent again unchanged. Lost state is marked as unsent, so the next send carries the
 * newest values.
 */
public final class PacketWriter {
  /** Is told about each update that was lost. */
  public interface LostUpdates {
    /** The actor's changes after this version must be sent again. */
    void rewind(int actor, int version);
  }

  /** The size of a typical header, charged to the budget while a packet is being filled. */
  private static final int HEADER_GUESS = 6;

  /**
   * A packet that awaits its acknowledgement.
   *
   * @param updates pairs of an actor id and the version that its channel had been sent before
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record UnackedPacket(
      int sequence, int deadline, List<WireMessage.Chunk> chunks, int[] updates) {}

  public final PacketLog log = new PacketLog();

  /** The unreliable RPCs that the link dropped in this tick. */
  public final List<RpcEvent> lostRpcs = new ArrayList<>();

  private final NetLink link;
  private final List<UnackedPacket> unacked = new ArrayList<>();
  private final ByteWriter header = new ByteWriter();
  private final ByteWriter body = new ByteWriter();
  private final List<WireMessage.Chunk> chunks = new ArrayList<>();
  private final IntArrayList updates = new IntArrayList();
  private final List<RpcEvent> rpcs = new ArrayList<>();
  private int tick;
  private int lastSequence;
  private int chunksIssued;
  private int chunksAcknowledged;
  private int callsReceived;
  private boolean owesConfirmation;
  private int bytesSent;
  private int packetsSent;

  /** What the stated sizes of sends add to the packet that is being filled. It may be negative. */
  private int statedExtra;

  /** Pairs of an actor id and the bytes of one of this tick's messages about it. */
  private final IntArrayList charges = new IntArrayList();

  public PacketWriter(NetLink link, int tick) {
    this.link = link;
    this.tick = tick;
  }

  /** Copies a writer between ticks, when no packet is being filled. */
  public PacketWriter(PacketWriter other, NetLink link) {
    this(link, other.tick);
    unacked.addAll(other.unacked);
    lastSequence = other.lastSequence;
    chunksIssued = other.chunksIssued;
    chunksAcknowledged = other.chunksAcknowledged;
    callsReceived = other.callsReceived;
    bytesSent = other.bytesSent;
  }

  /** This tick's bytes so far. */
  public int bytes() {
    return bytesSent + (body.size() == 0 ? 0 : body.size() + statedExtra + HEADER_GUESS);
  }

  /** How many packets this tick has so far, including the one that is being filled. */
  public int packets() {
    return packetsSent + (body.size() == 0 ? 0 : 1);
  }

  /** Whether a message of this size surely fits in the packet that is being filled. */
  public boolean hasRoomFor(int size) {
    return body.size() > 0 && body.size() + statedExtra + size <= WireFormat.MAX_CHUNK;
  }

  /** Whether the client has processed the reliable stream up to this chunk. */
  public boolean isAcknowledged(int chunk) {
    return chunk <= chunksAcknowledged;
  }

  /** Whether an update of the actor is neither acknowledged nor treated as lost yet. */
  public boolean hasInFlight(int actor) {
    for (UnackedPacket sentPacket : unacked) {
      if (mentions(sentPacket.updates, sentPacket.updates.length, actor)) {
        return true;
      }
    }
    return mentions(updates.elements(), updates.size(), actor);
  }

  /** Reads the client's packets that are due, then treats our overdue packets as lost. */
  public void beginTick(int now, LostUpdates lost, List<ServerRpc> calls) {
    tick = now;
    bytesSent = 0;
    packetsSent = 0;
    charges.clear();
    lostRpcs.clear();
    for (byte[] packet = link.up.poll(tick); packet != null; packet = link.up.poll(tick)) {
      read(new ByteReader(packet), calls);
    }
    if (unacked.isEmpty()) {
      return;
    }
    List<UnackedPacket> overdue =
        unacked.stream().filter(sentPacket -> sentPacket.deadline <= tick).toList();
    unacked.removeIf(sentPacket -> sentPacket.deadline <= tick);
    for (UnackedPacket sentPacket : overdue) {
      log.settle(sentPacket.sequence, SentPacket.Fate.ACK_LOST);
      sentPacket.chunks.stream()
          .filter(chunk -> !isAcknowledged(chunk.sequence()))
          .forEach(this::write);
      for (int i = 0; i < sentPacket.updates.length; i += 2) {
        lost.rewind(sentPacket.updates[i], sentPacket.updates[i + 1]);
      }
    }
  }

  /** Sends a message of any size, once and in order. Returns the sequence of its last chunk. */
  public int sendReliable(ByteWriter message) {
    for (int from = 0; from < message.size(); from += WireFormat.MAX_CHUNK) {
      int to = Math.min(message.size(), from + WireFormat.MAX_CHUNK);
      write(new WireMessage.Chunk(++chunksIssued, to < message.size(), message.slice(from, to)));
    }
    return chunksIssued;
  }

  /** Sends a message that is not repeated if it is lost. */
  public void sendUnreliable(ByteWriter message) {
    makeRoom(message.size());
    body.append(message);
  }

  public void sendUpdate(ByteWriter message, int actor, int sinceVersion) {
    sendUnreliable(message);
    updates.add(actor);
    updates.add(sinceVersion);
  }

  public void sendUnreliableRpc(ByteWriter message, RpcEvent event) {
    sendUnreliable(message);
    rpcs.add(event);
  }

  /**
   * Counts the message that was just written against its actor. A stated size above 0 replaces the
   * real one.
   */
  public void charge(int actor, int size, int statedSize) {
    statedExtra += statedSize > 0 ? statedSize - size : 0;
    charges.add(actor);
    charges.add(statedSize > 0 ? statedSize : size);
  }

  /** Pairs of an actor id and the bytes of one of this tick's messages about it. */
  public int[] charges() {
    return charges.toIntArray();
  }

  /** Sends the packet that is being filled, unless it is empty and no confirmation is due. */
  public void flush() {
    if (body.size() == 0 && !owesConfirmation) {
      return;
    }
    header.clear();
    header.number(++lastSequence);
    header.number(tick);
    header.number(chunksIssued);
    header.number(callsReceived);
    byte[] packet = header.joinedWith(body);
    int dueAt = link.down.send(packet, tick, link.def);
    boolean delivered = dueAt != LinkDirection.LOST;
    log.add(
        lastSequence,
        tick,
        delivered ? dueAt : tick + link.down.usualDelay(link.def),
        packet,
        delivered ? SentPacket.Fate.SENT : SentPacket.Fate.LOST);
    unacked.add(
        new UnackedPacket(
            lastSequence,
            tick + link.longestRoundTrip(),
            List.copyOf(chunks),
            updates.toIntArray()));
    if (!delivered) {
      lostRpcs.addAll(rpcs);
    }
    bytesSent += packet.length + statedExtra;
    statedExtra = 0;
    packetsSent++;
    owesConfirmation = false;
    body.clear();
    chunks.clear();
    updates.clear();
    rpcs.clear();
  }

  /** The packets that arrive in the given tick or later, or would have arrived. */
  public List<PacketFlight> flights(int from) {
    Map<Integer, PacketFlight> bySequence = new TreeMap<>();
    // The log is short, and empty in a copy, so the link itself is asked too.
    link.down.forEachInFlight(
        (bytes, dueAt) -> {
          if (dueAt >= from) {
            PacketDecoder.Header head = PacketDecoder.header(new ByteReader(bytes));
            bySequence.put(
                head.sequence(),
                new PacketFlight(
                    new SentPacket(head.sequence(), head.tick(), bytes, SentPacket.Fate.SENT),
                    dueAt));
          }
        });
    log.flights(from).forEach(flight -> bySequence.put(flight.packet().sequence(), flight));
    return List.copyOf(bySequence.values());
  }

  private void read(ByteReader in, List<ServerRpc> calls) {
    chunksAcknowledged = Math.max(chunksAcknowledged, in.number());
    for (int left = in.count(); left > 0; left--) {
      int sequence = in.number();
      unacked.removeIf(sentPacket -> sentPacket.sequence == sequence);
      log.settle(sequence, SentPacket.Fate.ACKNOWLEDGED);
    }
    while (in.hasMore()) {
      ServerRpc call = ServerRpc.read(in);
      owesConfirmation |= call.sequence() > 0;
      if (call.sequence() == 0 || call.sequence() == callsReceived + 1) {
        callsReceived = Math.max(callsReceived, call.sequence());
        calls.add(call);
      }
    }
  }

  private void write(WireMessage.Chunk chunk) {
    makeRoom(chunk.payload().length + WireFormat.MAX_BODY - WireFormat.MAX_CHUNK);
    body.head(chunk.sequence(), WireFormat.CHUNK);
    body.flagged(chunk.payload().length, chunk.more());
    body.raw(chunk.payload(), chunk.payload().length);
    chunks.add(chunk);
  }

  private void makeRoom(int size) {
    if (body.size() + Math.max(0, statedExtra) + size > WireFormat.MAX_BODY) {
      flush();
    }
  }

  private static boolean mentions(int[] pairs, int length, int actor) {
    for (int i = 0; i < length; i += 2) {
      if (pairs[i] == actor) {
        return true;
      }
    }
    return false;
  }
}
