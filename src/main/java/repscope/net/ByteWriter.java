package repscope.net;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import repscope.world.Value;

/** A growing buffer that writes the wire's numbers, text and values. */
final class ByteWriter {
  private byte[] bytes = new byte[128];
  private int size;

  int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  byte[] slice(int from, int to) {
    return Arrays.copyOfRange(bytes, from, to);
  }

  byte[] toArray() {
    return slice(0, size);
  }

  /** These bytes followed by another buffer's. */
  byte[] joinedWith(ByteWriter tail) {
    byte[] whole = Arrays.copyOf(bytes, size + tail.size);
    System.arraycopy(tail.bytes, 0, whole, size, tail.size);
    return whole;
  }

  void number(long value) {
    reserve(10);
    long rest = value;
    while ((rest & ~0x7FL) != 0) {
      bytes[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[size++] = (byte) rest;
  }

  void signed(int value) {
    number(((long) value << 1) ^ ((long) value >> 63));
  }

  void head(int subject, int type) {
    number(((long) subject << Wire.TYPE_BITS) | type);
  }

  /** A number with one flag folded into its lowest bit. */
  void flagged(int value, boolean flag) {
    number(((long) value << 1) | (flag ? 1 : 0));
  }

  void text(String text) {
    byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
    number(utf8.length);
    raw(utf8, utf8.length);
  }

  void value(Value value) {
    if (value instanceof Value.Bool bool) {
      number(bool.value() ? Wire.TRUE : Wire.FALSE);
    } else if (value instanceof Value.Num num && num.value() == (int) num.value()) {
      number(Wire.WHOLE);
      signed((int) num.value());
    } else if (value instanceof Value.Num num) {
      number(Wire.DOUBLE);
      number(
          Long.reverse(
              Double.doubleToLongBits(num.value()))); // Short mantissas become short numbers.
    } else {
      number(value instanceof Value.Text ? Wire.TEXT : Wire.COMPOSITE);
      text(value.show());
    }
  }

  void append(ByteWriter other) {
    raw(other.bytes, other.size);
  }

  void raw(byte[] source, int length) {
    reserve(length);
    System.arraycopy(source, 0, bytes, size, length);
    size += length;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, size * 2));
    }
  }
}
