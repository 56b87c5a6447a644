package repscope.net.link;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import repscope.frame.connection.PacketFlight;
import repscope.frame.connection.SentPacket;

/**
 * A connection's latest packets, for display. The run does not depend on it. It copies their bytes
 * into reused buffers, so that the garbage collector can free the packets early.
 */
public final class PacketLog {
  private static final int KEPT = 128;
  private static final SentPacket.Fate[] FATES = SentPacket.Fate.values();

  private static final class Entry {
    int sequence;
    int tick;
    int arrivesAt;
    int size;
    int fate;
    byte[] buffer = {};

    @SuppressWarnings(
        "EnumOrdinal") // Stored as a number, because storing a reference makes work for the garbage
    // collector.
    void meet(SentPacket.Fate met) {
      fate = met.ordinal();
    }
  }

  private Entry[] ring = {};
  private int newest;

  void add(int sequence, int tick, int arrivesAt, byte[] bytes, SentPacket.Fate fate) {
    if (ring.length == 0) {
      ring = new Entry[KEPT];
      Arrays.setAll(ring, index -> new Entry());
    }
    newest = sequence;
    Entry entry = ring[sequence % KEPT];
    if (entry.buffer.length < bytes.length) {
      entry.buffer = new byte[bytes.length + (bytes.length >> 2)];
    }
    System.arraycopy(bytes, 0, entry.buffer, 0, bytes.length);
    entry.size = bytes.length;
    entry.sequence = sequence;
    entry.tick = tick;
    entry.arrivesAt = arrivesAt;
    entry.meet(fate);
  }

  void settle(int sequence, SentPacket.Fate fate) {
    if (holds(sequence) && FATES[ring[sequence % KEPT].fate] != SentPacket.Fate.LOST) {
      ring[sequence % KEPT].meet(fate);
    }
  }

  public List<SentPacket> since(int tick) {
    return entries().filter(entry -> entry.tick >= tick).map(PacketLog::packet).toList();
  }

  List<PacketFlight> flights(int from) {
    return entries()
        .filter(entry -> entry.arrivesAt >= from)
        .map(entry -> new PacketFlight(packet(entry), entry.arrivesAt))
        .toList();
  }

  private Stream<Entry> entries() {
    return IntStream.rangeClosed(Math.max(1, newest - KEPT + 1), newest)
        .filter(this::holds)
        .mapToObj(sequence -> ring[sequence % KEPT]);
  }

  private static SentPacket packet(Entry entry) {
    return new SentPacket(
        entry.sequence, entry.tick, Arrays.copyOf(entry.buffer, entry.size), FATES[entry.fate]);
  }

  private boolean holds(int sequence) {
    return ring.length > 0 && ring[sequence % KEPT].sequence == sequence;
  }
}
