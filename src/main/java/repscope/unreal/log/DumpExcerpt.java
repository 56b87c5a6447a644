package repscope.unreal.log;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpCommand;

/** The lines of one dump, picked out of a log but not yet parsed. */
public final class DumpExcerpt {
  /** A dump is cut here, so that the largest one still leaves most of a 512 MB heap free. */
  private static final long MAX_WEIGHT = 64L << 20;

  private static final int LINE_WEIGHT = 120;

  public final Dump.Kind kind;
  public final LogPosition start;

  /** The tree, the actor info or the routes. */
  public final List<LogLine> body = new ArrayList<>();

  public final List<LogLine> skipped = new ArrayList<>();
  public final List<LogLine> passed = new ArrayList<>();

  /** These are -1 where the log does not state them. */
  public long frame = -1;

  public int skippedCount = -1;
  public int passedCount = -1;

  /** The voice of the tree, once a line has shown it. */
  @Nullable String voice;

  public boolean tooLarge;
  long lastLine;

  /** Roughly the memory that its lines take, in bytes. */
  long weight;

  DumpExcerpt(Dump.Kind kind, LogPosition start) {
    this.kind = kind;
    this.start = start;
    this.lastLine = start.line();
  }

  void add(List<LogLine> part, LogLine line) {
    lastLine = Math.max(lastLine, line.number());
    weight += line.text().length() + LINE_WEIGHT + (line.ended() ? 1 : 0);
    if (weight > MAX_WEIGHT) {
      tooLarge = true;
    } else {
      part.add(line);
    }
  }

  public boolean hasResults() {
    return skippedCount >= 0 || passedCount >= 0;
  }

  /** The index of the connection that the results are for, or -1. */
  public int connection() {
    DumpCommand request = start.request();
    return request != null && hasResults() ? request.connection() : -1;
  }
}
