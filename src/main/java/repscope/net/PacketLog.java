package repscope.net;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A connection's latest packets, for people to look at. Nothing in the run depends on it. */
final class PacketLog {
  private static final int KEPT = 128;

  private final @Nullable SentPacket[] ring = new SentPacket[KEPT];
  private int newest;

  void add(SentPacket packet) {
    newest = packet.sequence();
    ring[newest % KEPT] = packet;
  }

  void settle(int sequence, SentPacket.Fate fate) {
    SentPacket packet = ring[sequence % KEPT];
    if (packet != null && packet.sequence() == sequence && packet.fate() != SentPacket.Fate.LOST) {
      ring[sequence % KEPT] = packet.with(fate);
    }
  }

  List<SentPacket> packets() {
    return IntStream.rangeClosed(Math.max(1, newest - KEPT + 1), newest)
        .mapToObj(sequence -> ring[sequence % KEPT])
        .filter(Objects::nonNull)
        .toList();
  }
}
