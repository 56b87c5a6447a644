package repscope.net.wire;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import repscope.model.value.Value;

/** A growing buffer that writes the wire's numbers, text and values. */
public final class ByteWriter {
  private byte[] bytes = new byte[128];
  private int size;

  public int size() {
    return size;
  }

  public void clear() {
    size = 0;
  }

  public byte[] slice(int from, int to) {
    return Arrays.copyOfRange(bytes, from, to);
  }

  public byte[] toArray() {
    return slice(0, size);
  }

  /** These bytes followed by another buffer's. */
  public byte[] joinedWith(ByteWriter tail) {
    byte[] whole = Arrays.copyOf(bytes, size + tail.size);
    System.arraycopy(tail.bytes, 0, whole, size, tail.size);
    return whole;
  }

  public void number(long value) {
    reserve(10);
    byte[] out = bytes;
    int at = size;
    long rest = value;
    while ((rest & ~0x7FL) != 0) {
      out[at++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    out[at] = (byte) rest;
    size = at + 1;
  }

  public void signed(int value) {
    number(((long) value << 1) ^ ((long) value >> 63));
  }

  public void head(int subject, int type) {
    number(((long) subject << WireFormat.TYPE_BITS) | type);
  }

  /** A number with one flag folded into its lowest bit. */
  public void flagged(int value, boolean flag) {
    number(((long) value << 1) | (flag ? 1 : 0));
  }

  public void text(String text) {
    byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
    number(utf8.length);
    raw(utf8, utf8.length);
  }

  public void value(Value value) {
    if (value instanceof Value.Bool bool) {
      number(bool.value() ? WireFormat.TRUE : WireFormat.FALSE);
    } else if (value instanceof Value.Num num && num.value() == (int) num.value()) {
      number(WireFormat.WHOLE);
      signed((int) num.value());
    } else if (value instanceof Value.Num num) {
      number(WireFormat.DOUBLE);
      number(
          Long.reverse(
              Double.doubleToLongBits(num.value()))); // Short mantissas become short numbers.
    } else {
      number(value instanceof Value.Text ? WireFormat.TEXT : WireFormat.COMPOSITE);
      text(value.show());
    }
  }

  public void append(ByteWriter other) {
    raw(other.bytes, other.size);
  }

  public void raw(byte[] source, int length) {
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
