package repscope.unreal.log;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.BiPredicate;
import repscope.unreal.dump.Dump;

/** A log up to the size that it had at one moment. It can be read from any line. */
public final class LogSnapshot {
  private static final int FINGERPRINT = 1024;

  /** Takes each line, and says whether to go on. */
  public interface LineVisitor {
    /** Takes a line, which is not {@code whole} if the file ends within it or it is too long. */
    boolean visit(String text, LogPosition start, boolean whole);
  }

  private final LogSource log;
  private final long size;
  private final Charset encoding;
  private final int fingerprint;

  public LogSnapshot(LogSource log) throws IOException {
    this.log = log;
    size = log.size();
    encoding = log.encoding();
    fingerprint = fingerprint();
  }

  public long size() {
    return size;
  }

  /** Whether the log still begins with these bytes, and so was not truncated or replaced. */
  public boolean isIntact() throws IOException {
    return log.size() >= size && fingerprint() == fingerprint;
  }

  /** Whether this continues an earlier snapshot of the same log. */
  public boolean continues(LogSnapshot earlier) throws IOException {
    return size >= earlier.size && encoding.equals(earlier.encoding) && earlier.isIntact();
  }

  /**
   * Gives each dump and its start, until the visitor returns false. Returns the position before
   * which nothing is unfinished.
   */
  public LogPosition dumps(
      LogPosition from, ReadProgress progress, BiPredicate<Dump, LogPosition> visitor)
      throws IOException {
    return LogScanner.scan(
        log,
        encoding,
        from,
        size,
        progress,
        excerpt -> visitor.test(excerpt.parse(log.keepsText()), excerpt.start));
  }

  public void lines(LogPosition from, ReadProgress progress, LineVisitor visitor)
      throws IOException {
    try (LogLineReader lines = new LogLineReader(log, encoding, from.offset(), size, progress)) {
      long number = from.line();
      for (String text = lines.next(); text != null; text = lines.next()) {
        if (!visitor.visit(text, LogPosition.at(lines.start(), number++), lines.whole())) {
          return;
        }
      }
    }
  }

  private int fingerprint() throws IOException {
    int count = (int) Math.min(size, FINGERPRINT);
    return 31 * Arrays.hashCode(log.read(0, count))
        + Arrays.hashCode(log.read(size - count, count));
  }
}
