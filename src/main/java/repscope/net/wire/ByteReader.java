package repscope.net.wire;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Value;

/** Reads what {@link ByteWriter} wrote, and validates all of it. */
public final class ByteReader {
  /**
   * Saves most calls of the slow {@link String#intern}. Threads may overwrite each other's entries,
   * which only costs time.
   */
  private static final @Nullable String[] RECENT_NAMES = new String[256];

  private final byte[] bytes;
  private int at;

  public ByteReader(byte[] bytes) {
    this(bytes, 0);
  }

  /** A reader that starts at an offset. */
  public ByteReader(byte[] bytes, int offset) {
    this.bytes = bytes;
    at = offset;
  }

  int offset() {
    return at;
  }

  public boolean hasMore() {
    return at < bytes.length;
  }

  /** The next byte, which must exist. */
  int peek() {
    return bytes[at];
  }

  public MalformedPacketException fault(String cause) {
    return new MalformedPacketException(at, cause);
  }

  long wide() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      if (!hasMore()) {
        throw fault("the packet ends inside a number");
      }
      byte next = bytes[at++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw fault("a number is longer than ten bytes");
  }

  public int number() {
    return narrow(wide());
  }

  int narrow(long value) {
    if (value < 0 || value > Integer.MAX_VALUE) {
      throw fault("a number is out of range");
    }
    return (int) value;
  }

  int signed() {
    long folded = wide();
    int magnitude = narrow(folded >>> 1);
    return (folded & 1) == 0 ? magnitude : ~magnitude;
  }

  /**
   * A count of items that each take at least one byte. It is checked against the bytes left, so bad
   * input cannot ask for much memory.
   */
  public int count() {
    return available(number());
  }

  byte[] raw(int length) {
    at += available(length);
    return Arrays.copyOfRange(bytes, at - length, at);
  }

  String text() {
    int length = count();
    at += length;
    return new String(bytes, at - length, length, StandardCharsets.UTF_8);
  }

  /** Reads a name that many copies share, such as a class's, and keeps one string for them all. */
  String name() {
    String name = text();
    int at = name.hashCode() & (RECENT_NAMES.length - 1);
    String recent = RECENT_NAMES[at];
    if (name.equals(recent)) {
      return recent;
    }
    String shared = name.intern();
    RECENT_NAMES[at] = shared;
    return shared;
  }

  /** A name, or null for the empty name. */
  @Nullable String optionalName() {
    String name = name();
    return name.isEmpty() ? null : name;
  }

  Value value() {
    int type = number();
    return switch (type) {
      case WireFormat.FALSE, WireFormat.TRUE -> new Value.Bool(type == WireFormat.TRUE);
      case WireFormat.WHOLE -> new Value.Num(signed());
      case WireFormat.DOUBLE -> {
        double number = Double.longBitsToDouble(Long.reverse(wide()));
        if (!Double.isFinite(number)) {
          throw fault("a value is not a finite number");
        }
        yield new Value.Num(number);
      }
      case WireFormat.TEXT -> new Value.Text(text());
      case WireFormat.COMPOSITE -> new Value.Composite(text());
      default -> throw fault("there is no value type " + type);
    };
  }

  private int available(int length) {
    if (length > bytes.length - at) {
      throw fault("a length of " + length + " goes past the end");
    }
    return length;
  }
}
