package repscope.ui.panels.log;

import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.ui.controls.UiText;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.log.LogIndex;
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

  /** The dump that was chosen. */
  @Nullable Dump dump() {
    if (position < 0) {
      return null;
    }
    return switch (index.entries().get(position).kind()) {
      case GRAPH -> dumpSet.graph();
      case ACTOR_INFO -> dumpSet.actorInfo();
      case ROUTING -> dumpSet.routing();
    };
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

  /** As in {@code 3. PrintAll, frame 1290, line 88}. */
  String title(int at) {
    LogIndex.Entry entry = index.entries().get(at);
    return (index.forgotten() + at + 1)
        + ". "
        + entry.title()
        + ", line "
        + Names.figure((double) entry.line());
  }

  /** Which dumps the panels use, and what is missing from them. */
  String summary() {
    List<Dump> dumps =
        Stream.of(dumpSet.graph(), dumpSet.actorInfo(), dumpSet.routing())
            .filter(Objects::nonNull)
            .toList();
    StringJoiner words = new StringJoiner(" ");
    if (dumps.size() > 1) {
      words.add(
          "Read together: "
              + dumps.stream().map(Dump::title).collect(Collectors.joining("; "))
              + ".");
    }
    dumps.forEach(dump -> dump.warnings().forEach(words::add));
    if (index.forgotten() > 0) {
      words.add("The first " + UiText.count(index.forgotten(), "dump") + " are not listed.");
    }
    return words.toString();
  }

  private boolean hasNewDumpLines(LogIndex now) {
    int last = index.entries().size() - 1;
    return now.entries().size() != last + 1
        || !now.entries().get(last).isUnchangedFrom(index.entries().get(last));
  }
}
