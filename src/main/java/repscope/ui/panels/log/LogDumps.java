package repscope.ui.panels.log;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.unreal.log.LogIndex;
import repscope.unreal.log.LogSource;
import repscope.unreal.log.ReadProgress;

/** The dumps of a log. Only the Log panel needs them, so they are found when it first asks. */
final class LogDumps {
  /**
   * One frame's part of the file, in bytes.
   *
   * @param from negative for a log that has no frame
   */
  record Moment(LogDumps dumps, long from, long to) {
    OpenedDump read(ReadProgress progress) throws BadInputException {
      LogIndex index = dumps.index(progress);
      return OpenedDump.of(index, from < 0 ? index.latest() : position(index.entries()));
    }

    /** The frame's dump with results, else its first. */
    private int position(List<LogIndex.Entry> entries) {
      int first = 0;
      while (first < entries.size() - 1 && entries.get(first).start().offset() < from) {
        first++;
      }
      for (int at = first; at < entries.size() && entries.get(at).start().offset() < to; at++) {
        if (entries.get(at).results()) {
          return at;
        }
      }
      return entries.isEmpty() ? -1 : first;
    }
  }

  final LogSource source;
  private @Nullable LogIndex index;

  LogDumps(LogSource source) {
    this.source = source;
  }

  private synchronized LogIndex index(ReadProgress progress) throws BadInputException {
    index = index == null ? LogIndex.of(source, progress) : index.refreshed(progress);
    return index;
  }
}
