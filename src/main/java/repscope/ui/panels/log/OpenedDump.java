package repscope.ui.panels.log;

import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.log.LogIndex;
import repscope.unreal.log.LogSource;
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

  /** As in {@code 3. PrintAll, frame 1290, line 88}. It is empty if the log has no such dump. */
  String title(int at) {
    if (at < 0 || at >= index.entries().size()) {
      return "";
    }
    LogIndex.Entry entry = index.entries().get(at);
    return "%s. %s, line %s"
        .formatted(index.forgotten() + at + 1, entry.title(), Names.figure((double) entry.line()));
  }
}
