package repscope.ui.panels.log;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.ui.controls.UiText;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.log.LogIndex;
import repscope.unreal.log.LogScanner;
import repscope.unreal.log.LogSource;
import repscope.unreal.log.ReadProgress;
import repscope.util.Names;

/**
 * One dump of a log, read together with its nearest neighbours of the other kinds.
 *
 * @param position the dump's place in the index, or -1 for a log that has none
 */
record OpenedDump(LogIndex index, int position, DumpSet dumpSet) {
  static OpenedDump of(LogIndex index, int position) throws BadInputException {
    return new OpenedDump(index, position, position < 0 ? DumpSet.NONE : index.dumpSet(position));
  }

  LogSource source() {
    return index.source();
  }

  /** The dump that was chosen. */
  @Nullable Dump dump() {
    return position < 0 ? null : dumpSet.dump(index.entries().get(position).kind());
  }

  /**
   * Reads the log again. If the newest dump was shown, the result shows the new newest dump;
   * otherwise it shows the same one.
   */
  OpenedDump refreshed(ReadProgress progress) throws BadInputException {
    LogIndex now = index.refreshed(progress);
    if (now == index) {
      return this;
    }
    int same = position - (int) (now.forgotten() - index.forgotten());
    boolean atNewest = position == index.latest() || position == index.entries().size() - 1;
    if (now.restarts() != index.restarts() || same < 0 || same >= now.entries().size()) {
      return of(now, now.latest());
    }
    if (!hasNewDumpLines(now)) {
      return new OpenedDump(now, same, dumpSet);
    }
    return of(now, atNewest ? now.entries().size() - 1 : same);
  }

  /** As in {@code 3. PrintAll, frame 1290, line 88}. It is empty if the log has no such dump. */
  String title(int at) {
    if (at < 0 || at >= index.entries().size()) {
      return "";
    }
    LogIndex.Entry entry = index.entries().get(at);
    return "%s. %s, line %s"
        .formatted(index.forgotten() + at + 1, entry.title(), Names.figure((double) entry.line()));
  }

  /** Which dumps the panels use, and what is missing from them. */
  String summary() {
    if (position < 0) {
      return "In " + source().shortName() + ", " + LogScanner.NO_DUMP + ".";
    }
    StringJoiner words = new StringJoiner(" ");
    if (dumpSet.titles().size() > 1) {
      words.add("Read together: " + String.join("; ", dumpSet.titles()) + ".");
    }
    dumpSet.all(Dump::warnings).forEach(words::add);
    if (index.forgotten() > 0) {
      words.add("The first " + UiText.count(index.forgotten(), "dump") + " are not listed.");
    }
    return words.toString();
  }

  private boolean hasNewDumpLines(LogIndex now) {
    int last = index.entries().size() - 1;
    return now.entries().size() != last + 1
        || !now.entries().get(last).equals(index.entries().get(last));
  }
}
