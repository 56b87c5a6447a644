package repscope.unreal.log;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import repscope.io.file.BadInputException;
import repscope.unreal.dump.Dump;

/** Streams the dumps of a log, with one of them in memory at a time. */
public final class LogScanner {
  /** The message for a log that has no dump. */
  public static final String NO_DUMP =
      "no replication graph dump was found. Make one in the server's console with"
          + " Net.RepGraph.PrintAll 1 0 (or Net.RepGraph.PrintGraph), and add Net.RepGraph.PrintAllActorInfo for places and channels";

  private static final String IRIS =
      "this log is from an Iris server, so it has no graph dumps. RepScope does not read the output of Iris's print commands; open the project's folder to simulate its Iris settings";
  private static final Pattern IRIS_LINE = Pattern.compile("using replication model\\h+Iris\\W*+$");

  private LogScanner() {}

  /** Passes each dump to the reader, until the reader returns false. */
  public static void read(LogSource log, Predicate<Dump> reader) throws BadInputException {
    read(log, ReadProgress.NONE, reader);
  }

  /** The same, with progress. */
  public static void read(LogSource log, ReadProgress progress, Predicate<Dump> reader)
      throws BadInputException {
    Predicate<DumpExcerpt> parser = excerpt -> reader.test(excerpt.parse(log.keepsText()));
    try {
      scan(log, log.encoding(), LogPosition.START, log.size(), progress, parser);
    } catch (IOException e) {
      throw log.unreadable(e);
    }
  }

  /**
   * As {@link #read}, but without the places of actors that the last tree shows to be in no grid.
   * Before the first tree, that one is used.
   */
  public static void readPlaced(LogSource log, ReadProgress progress, Predicate<Dump> reader)
      throws BadInputException {
    List<Dump> tree = new ArrayList<>();
    read(log, progress, dump -> !dump.namesEveryActor() || !tree.add(dump));
    read(
        log,
        progress,
        dump -> {
          if (dump.namesEveryActor() && !tree.isEmpty()) {
            tree.set(0, dump);
          }
          return reader.test(tree.isEmpty() ? dump : dump.placedBy(tree.get(0)));
        });
  }

  /** Refuses a log that has no dump, reading no further than the first. */
  public static void requireDump(LogSource log) throws BadInputException {
    List<Dump> first = new ArrayList<>();
    read(log, dump -> !first.add(dump));
    if (first.isEmpty()) {
      throw withoutDump(log);
    }
  }

  /** The error for a log that has no dump. An Iris server cannot write one. */
  public static BadInputException withoutDump(LogSource log) throws BadInputException {
    int iris = irisLine(log);
    return new BadInputException(log.name(), iris, iris > 0 ? IRIS : NO_DUMP);
  }

  /** The number of the line in which a server says that it runs Iris, or 0. */
  public static int irisLine(LogSource log) throws BadInputException {
    try (LogLineReader lines = new LogLineReader(log, log.size())) {
      int number = 1;
      for (String text = lines.next(); text != null; text = lines.next(), number++) {
        if (text.contains("using replication model") && IRIS_LINE.matcher(text).find()) {
          return number;
        }
      }
      return 0;
    } catch (IOException e) {
      throw log.unreadable(e);
    }
  }

  /** Returns where to resume when the log has grown. Later dumps are then read again. */
  static LogPosition scan(
      LogSource log,
      Charset encoding,
      LogPosition from,
      long to,
      ReadProgress progress,
      Predicate<DumpExcerpt> reader)
      throws IOException {
    boolean[] wanted = {true};
    DumpExtractor extractor =
        new DumpExtractor(from, excerpt -> wanted[0] = wanted[0] && reader.test(excerpt));
    try (LogLineReader lines = new LogLineReader(log, encoding, from.offset(), to, progress)) {
      long number = from.line();
      for (String text = lines.next(); text != null && wanted[0]; text = lines.next()) {
        extractor.accept(LogLineParser.parse(lines.start(), number++, text, lines.whole()));
      }
    }
    LogPosition resume = extractor.resume();
    extractor.end();
    return resume;
  }
}
