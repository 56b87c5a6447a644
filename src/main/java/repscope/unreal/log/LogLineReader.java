package repscope.unreal.log;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import repscope.io.file.TextEncoding;

/** Splits bytes into lines and tracks their offsets. Even a very long line uses limited memory. */
public final class LogLineReader implements Closeable {
  /** The rest of a longer line is skipped. A list of 200,000 actors fits. */
  public static final int MAX_LINE_BYTES = 16 << 20;

  private final InputStream in;
  private final Charset encoding;
  private final long limit;
  private final ReadProgress progress;

  /** The number of bytes in a code unit. */
  private final int width;

  /** The index of the byte in a code unit that holds an ASCII character. */
  private final int low;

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

  /** Reads from the start of the source, up to a number of bytes. */
  public LogLineReader(LogSource source, long limit) throws IOException {
    this(source, source.encoding(), 0, limit, ReadProgress.NONE);
  }

  /** Reads from one offset, which must be the start of a line, up to another. */
  LogLineReader(LogSource source, Charset encoding, long from, long to, ReadProgress progress)
      throws IOException {
    this.in = source.open(from);
    this.encoding = encoding;
    byte[] lineFeed = "\n".getBytes(encoding);
    this.width = lineFeed.length;
    this.low = lineFeed[0] == 0 ? width - 1 : 0;
    this.position = from;
    this.left = to - from;
    this.limit = to;
    this.progress = progress;
  }

  /** The next line without its ending (LF, CRLF or CR), or null at the end. */
  public @Nullable String next() throws IOException {
    if (afterReturn && fill() && ascii(at) == '\n') {
      skip(width);
    }
    afterReturn = false;
    start = position;
    length = 0;
    while (fill()) {
      int end = lineEnd();
      keep(end - at);
      skip(end - at);
      if (end < filled) {
        afterReturn = buffer[end + low] == '\r';
        skip(width);
        whole = length < MAX_LINE_BYTES;
        return decode();
      }
    }
    whole = false;
    return position == start ? null : decode();
  }

  /** The offset at which the last line began. */
  long start() {
    return start;
  }

  /** Whether the last line is known to be whole: it had an ending and was not too long. */
  boolean whole() {
    return whole;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** Each line is decoded separately, since one log can mix UTF-8 with a Windows code page. */
  private String decode() {
    String text = new String(line, 0, length, encoding);
    if (width > 1 || text.indexOf('\uFFFD') < 0) {
      return text;
    }
    byte[] bytes = Arrays.copyOf(line, length);
    // Valid UTF-8 may contain U+FFFD itself.
    return Arrays.equals(text.getBytes(encoding), bytes)
        ? text
        : new String(bytes, TextEncoding.ofLegacyLine(bytes));
  }

  /** The ASCII character in the code unit at this index of the buffer, or a negative number. */
  private int ascii(int index) {
    for (int i = 0; i < width; i++) {
      if (i != low && buffer[index + i] != 0) {
        return -1;
      }
    }
    return buffer[index + low];
  }

  private int lineEnd() {
    if (width == 1) {
      int end = at;
      while (end < filled && buffer[end] != '\n' && buffer[end] != '\r') {
        end++;
      }
      return end;
    }
    for (int i = at; i < filled; i += width) {
      byte b = buffer[i + low];
      if ((b == '\n' || b == '\r') && ascii(i) == b) {
        return i;
      }
    }
    return filled;
  }

  private void keep(int count) {
    int from = at;
    // A log that was emptied while the server wrote to it starts with zeros, up to its old length.
    while (length == 0 && from < at + count && ascii(from) == 0) {
      from += width;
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
      // Reported for each block, so that even one endless line can be cancelled.
      progress.report((double) position / (double) Math.max(1, limit));
      int count = in.readNBytes(buffer, 0, (int) Math.max(0, Math.min(buffer.length, left)));
      left -= count;
      at = 0;
      filled = count - count % width;
    }
    return at < filled;
  }
}
