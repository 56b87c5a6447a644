package repscope.unreal.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.log.LogPosition;
import repscope.unreal.log.LogSnapshot;
import repscope.unreal.log.ReadProgress;
import repscope.util.Names;

/**
 * Groups a log's dumps into frames. Dumps with one frame number are one frame, and those with none
 * are counted.
 */
final class LogFrameReader implements FrameReader {
  @Override
  public LogPosition read(LogSnapshot file, Start from, ReadProgress progress, FrameSink sink)
      throws IOException {
    Grouping grouping = new Grouping(from, sink);
    LogPosition settled = file.dumps(from.position(), progress, grouping::add);
    grouping.emit(true);
    return settled;
  }

  private static final class Grouping {
    private final FrameSink sink;
    private final List<Dump> dumps = new ArrayList<>();
    private Start start;
    private int tick;
    private int lastLogged;
    private boolean counted;

    Grouping(Start from, FrameSink sink) {
      this.sink = sink;
      start = from;
      tick = from.previous();
      lastLogged = from.lastLogged();
    }

    boolean add(Dump dump, LogPosition position) {
      // A banner alone may be cut within its number.
      if (dump.roots().isEmpty() && dump.results() == null && dump.actors().isEmpty()) {
        return true;
      }
      Long logged = dump.frame();
      if ((logged == null ? tick + 1L : logged) > LAST_TICK) {
        sink.fault(dump.line(), "the frame number is over " + Names.figure(LAST_TICK));
        return true;
      }
      if (dumps.isEmpty() || !joins(dump)) {
        if (!emit(false)) {
          return false;
        }
        start = new Start(position, tick, lastLogged);
        counted = logged == null;
        tick = logged == null ? Math.max(1, tick + 1) : logged.intValue();
      }
      lastLogged = logged == null ? lastLogged : logged.intValue();
      dumps.add(dump);
      return true;
    }

    private boolean joins(Dump dump) {
      Long logged = dump.frame();
      if (logged != null) {
        // Counting may have run ahead of the server's own numbers, which is no restart.
        return logged == tick || (counted && logged < tick && logged >= lastLogged);
      }
      int connection = DumpSet.ofGraph(dump).resultsFor();
      return dump.results() != null
          && dump.nodes().isEmpty()
          && (counted || dumps.stream().allMatch(other -> other.kind() == Dump.Kind.ACTOR_INFO))
          && dumps.stream()
              .noneMatch(other -> other.results() != null && isSameViewer(other, dump, connection));
    }

    private static boolean isSameViewer(Dump earlier, Dump dump, int connection) {
      String one = DumpRecorder.controllerOf(earlier);
      String other = DumpRecorder.controllerOf(dump);
      return (one != null && other != null)
          ? one.equals(other)
          : DumpSet.ofGraph(earlier).resultsFor() == connection;
    }

    boolean emit(boolean open) {
      if (dumps.isEmpty()) {
        return true;
      }
      FrameRecord frame = DumpRecorder.record(tick, dumps);
      frame.counted = counted;
      dumps.clear();
      return sink.frame(frame, start, open);
    }
  }
}
