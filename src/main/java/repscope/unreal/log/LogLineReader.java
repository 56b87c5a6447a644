package repscope.unreal.log;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Splits bytes into lines and knows where each began, in memory that no line's length can raise.
 */
public final class LogLineReader implements Closeable {
  /** The rest of a longer line is passed over. A list of 200,000 actors fits. */
  static final int MAX_LINE_BYTES = 16 << 20;

  private final InputStream in;
  private final LogEncoding encoding;
  private final byte[] buffer = new byte[1 << 16];
  private byte[] line = new byte[256];
  private int length;
  private int at;
  private int filled;
  private long position;
  private long left;
  private long start;
  private boolean whole;
  private boolean afterReturn;
  private Runnable onRead = () -> {};

  /** Reads the bytes from one offset, the start of a line, up to another. */
  public LogLineReader(LogSource source, LogEncoding encoding, long from, long to)
      throws IOException {
    this.in = source.open(from);
    this.encoding = encoding;
    this.position = from;
    this.left = to - from;
  }

  /** Sets what runs before each block is read, so that even one endless line can be cancelled. */
  void onRead(Runnable action) {
    onRead = action;
  }

  /** The next line without its ending (LF, CRLF or CR), or null at the end. */
  public @Nullable String next() throws IOException {
    if (afterReturn && fill() && encoding.ascii(buffer, at) == '\n') {
      skip(encoding.width);
    }
    afterReturn = false;
    start = position;
    length = 0;
    while (fill()) {
      int end = lineEnd();
      keep(end - at);
      skip(end - at);
      if (end < filled) {
        afterReturn = buffer[end + encoding.low] == '\r';
        skip(encoding.width);
        whole = length < MAX_LINE_BYTES;
        return encoding.decode(line, length);
      }
    }
    whole = false;
    return position == start ? null : encoding.decode(line, length);
  }

  /** The offset at which the last line began. */
  long start() {
    return start;
  }

  /** The offset of the first byte not yet read. */
  long position() {
    return position;
  }

  /** Whether the last line is known to be whole: it had an ending and was not too long. */
  boolean whole() {
    return whole;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private int lineEnd() {
    for (int i = at; i < filled; i += encoding.width) {
      byte b = buffer[i + encoding.low];
      if ((b == '\n' || b == '\r') && encoding.ascii(buffer, i) == b) {
        return i;
      }
    }
    return filled;
  }

  private void keep(int count) {
    int from = at;
    // A log that was emptied under its writer starts with a run of zeros as long as it had been.
    while (length == 0 && from < at + count && encoding.ascii(buffer, from) == 0) {
      from += encoding.width;
    }
    int kept = Math.min(at + count - from, MAX_LINE_BYTES - length);
    if (length + kept > line.length) {
      line = Arrays.copyOf(line, Math.min(MAX_LINE_BYTES, 2 * (length + kept)));
    }
    System.arraycopy(buffer, from, line, length, kept);
    length += kept;
  }

  private void skip(int count) {
    at += count;
    position += count;
  }

  private boolean fill() throws IOException {
    if (at == filled) {
      onRead.run();
      int count = in.readNBytes(buffer, 0, (int) Math.max(0, Math.min(buffer.length, left)));
      left -= count;
      at = 0;
      filled = count - count % encoding.width;
    }
    return at < filled;
  }
}
