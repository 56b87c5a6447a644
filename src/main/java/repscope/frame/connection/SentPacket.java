package repscope.frame.connection;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A packet that the server sent, and what became of it. Immutable. */
@SuppressWarnings("ArrayRecordComponent") // equals compares the bytes.
public record SentPacket(int sequence, int tick, byte[] bytes, Fate fate) {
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

  @Override
  public byte[] bytes() {
    return bytes.clone();
  }

  public int size() {
    return bytes.length;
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
