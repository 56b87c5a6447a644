package repscope.net.link;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import repscope.model.world.LinkDef;
import repscope.util.RandomStream;

/** One direction of a link. It delays, drops and reorders packets, using its own random stream. */
public final class LinkDirection {
  /** What {@link #send} returns for a packet that is lost. */
  public static final int LOST = -1;

  private static final int LONGEST_HOLD = 3;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record InFlightPacket(int dueAt, byte[] bytes) {}

  private final RandomStream random;
  private final int tickRate;
  private final int leastDelay;

  /** By due tick, and in the order of sending within one. */
  private final List<InFlightPacket> inFlight = new ArrayList<>();

  LinkDirection(RandomStream random, int tickRate, int leastDelay) {
    this.random = random;
    this.tickRate = tickRate;
    this.leastDelay = leastDelay;
  }

  LinkDirection copy() {
    LinkDirection copy = new LinkDirection(random.copy(), tickRate, leastDelay);
    copy.inFlight.addAll(inFlight);
    return copy;
  }

  /** The most ticks that a packet can take. */
  int longestDelay(LinkDef link) {
    return ticks(link.latencyMs() + link.jitterMs()) + (link.reorder() > 0 ? LONGEST_HOLD : 0);
  }

  /** Returns the tick in which the packet is due, or {@link #LOST}. */
  public int send(byte[] bytes, int tick, LinkDef link) {
    if (link.loss() > 0 && random.nextDouble() < link.loss()) {
      return LOST;
    }
    int dueAt =
        tick
            + ticks(
                link.latencyMs() + (link.jitterMs() > 0 ? random.between(0, link.jitterMs()) : 0));
    if (link.reorder() > 0 && random.nextDouble() < link.reorder()) {
      dueAt += 1 + random.nextInt(LONGEST_HOLD);
    }
    int at = inFlight.size();
    while (at > 0 && inFlight.get(at - 1).dueAt > dueAt) {
      at--;
    }
    inFlight.add(at, new InFlightPacket(dueAt, bytes));
    return dueAt;
  }

  /** Takes out the next packet that is due, or returns null. */
  public byte @Nullable [] poll(int tick) {
    return inFlight.isEmpty() || inFlight.get(0).dueAt > tick ? null : inFlight.remove(0).bytes;
  }

  /** The ticks that a packet takes without jitter or reordering. */
  int usualDelay(LinkDef link) {
    return ticks(link.latencyMs());
  }

  /** Visits each packet that is on its way, with the tick in which it is due. */
  void forEachInFlight(ObjIntConsumer<byte[]> visitor) {
    inFlight.forEach(packet -> visitor.accept(packet.bytes, packet.dueAt));
  }

  private int ticks(double milliseconds) {
    return Math.max(leastDelay, LinkDef.ticks(milliseconds, tickRate));
  }
}
