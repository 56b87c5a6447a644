package repscope.unreal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import repscope.scene.BadInput;

/** Streams the dumps of a log, with one of them in memory at a time. */
public final class LogScanner {
  /** What to tell someone whose log has no dump. */
  public static final String NO_DUMP =
      "no replication graph dump was found. Make one in the server's console with"
          + " Net.RepGraph.PrintAll 1 0 (or Net.RepGraph.PrintGraph), and add Net.RepGraph.PrintAllActorInfo for places and channels";

  private LogScanner() {}

  /** Offers each dump in turn, until the reader returns false. */
  public static void read(Source log, Predicate<Dump> reader) throws BadInput {
    try {
      scan(
          log,
          encoding(log),
          Mark.START,
          log.size(),
          Progress.NONE,
          excerpt -> reader.test(Dump.of(excerpt)));
    } catch (IOException e) {
      throw log.unreadable(e);
    }
  }

  /** Refuses a log that has no dump, reading no further than the first. */
  public static void requireDump(Source log) throws BadInput {
    List<Dump> first = new ArrayList<>();
    read(log, dump -> !first.add(dump));
    if (first.isEmpty()) {
      throw new BadInput(log.name(), 0, NO_DUMP);
    }
  }

  static Encoding encoding(Source log) throws IOException {
    return Encoding.of(log.read(0, Encoding.SAMPLE));
  }

  /** Returns where to go on from when the log has grown; dumps after that mark then come again. */
  static Mark scan(
      Source log,
      Encoding encoding,
      Mark from,
      long to,
      Progress progress,
      Predicate<Excerpt> reader)
      throws IOException {
    boolean[] wanted = {true};
    DumpCutter cutter =
        new DumpCutter(from, excerpt -> wanted[0] = wanted[0] && reader.test(excerpt));
    try (LineReader lines = new LineReader(log, encoding, from.offset(), to)) {
      lines.onRead(
          () -> {
            if (!progress.carryOn(lines.position(), to)) {
              throw new CancellationException();
            }
          });
      long number = from.line();
      for (String text = lines.next(); text != null && wanted[0]; text = lines.next()) {
        cutter.accept(Line.of(lines.start(), number++, text, lines.whole()));
      }
    }
    Mark resume = cutter.resume();
    cutter.end();
    return resume;
  }
}
