package repscope.frame.connection;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A packet that the server sent, and what became of it. Immutable. */
public final class SentPacket {
  /** A packet's fate so far. */
  public enum Fate {
    /** The packet or its acknowledgement is in transit. */
    SENT,
    /** Dropped by the link. */
    LOST,
    ACKNOWLEDGED,
    /** It arrived, but no acknowledgement came in time, so the server treats it as lost. */
    ACK_LOST
  }

  private final int sequence;
  private final int tick;
  private final byte[] bytes;
  private final Fate fate;

  public SentPacket(int sequence, int tick, byte[] bytes, Fate fate) {
    this.sequence = sequence;
    this.tick = tick;
    this.bytes = bytes;
    this.fate = fate;
  }

  public int sequence() {
    return sequence;
  }

  public int tick() {
    return tick;
  }

  public int size() {
    return bytes.length;
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  public Fate fate() {
    return fate;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SentPacket packet
        && sequence == packet.sequence
        && tick == packet.tick
        && fate == packet.fate
        && Arrays.equals(bytes, packet.bytes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(sequence, tick, fate);
  }
}
