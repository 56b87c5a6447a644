package repscope.net.client;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.net.wire.ByteWriter;
import repscope.net.wire.PacketDecoder;
import repscope.net.wire.ServerRpc;
import repscope.net.wire.WireFormat;

/**
 * What a client sends: acknowledgements and server RPCs. A packet is the count of reliable chunks
 * processed, a counted list of packet sequences, and then calls. Reliable calls are repeated each
 * tick until the server confirms them.
 */
public final class ClientUplink {
  private static final int ACKS_A_PACKET = 64;

  /** One packet, and the unreliable calls that are lost if it is lost. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Packet(byte[] bytes, List<ServerRpc> unreliable) {}

  private final IntArrayList acks = new IntArrayList();
  private final List<ServerRpc> calls = new ArrayList<>();
  private final ByteWriter out = new ByteWriter();
  private int lastSequence;

  ClientUplink() {}

  ClientUplink(ClientUplink other) {
    acks.addAll(other.acks);
    calls.addAll(other.calls);
    lastSequence = other.lastSequence;
  }

  public void call(
      int actor, @Nullable String subobject, String name, @Nullable String key, boolean reliable) {
    calls.add(new ServerRpc(reliable ? ++lastSequence : 0, actor, subobject, name, key));
  }

  void received(PacketDecoder.Header header) {
    acks.add(header.sequence());
    calls.removeIf(call -> call.sequence() > 0 && call.sequence() <= header.callsReceived());
  }

  /** Packs all that is waiting. */
  public List<Packet> flush(int chunksProcessed) {
    List<Packet> packets = new ArrayList<>(1);
    int ack = 0;
    int call = 0;
    while (ack < acks.size() || call < calls.size()) {
      int count = Math.min(ACKS_A_PACKET, acks.size() - ack);
      out.clear();
      out.number(chunksProcessed);
      out.number(count);
      for (int i = 0; i < count; i++) {
        out.number(acks.getInt(ack++));
      }
      int first = call;
      while (call < calls.size() && out.size() < WireFormat.MAX_PACKET / 2) {
        calls.get(call++).write(out);
      }
      packets.add(
          new Packet(
              out.toArray(),
              first == call
                  ? List.of()
                  : calls.subList(first, call).stream()
                      .filter(sent -> sent.sequence() == 0)
                      .toList()));
    }
    acks.clear();
    calls.removeIf(sent -> sent.sequence() == 0);
    return packets;
  }
}
