package repscope.unreal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of one dump, picked out of a log but not yet parsed. */
final class Excerpt {
  /** A dump is cut here, so that the largest one still leaves most of a 512 MB heap free. */
  private static final long MAX_WEIGHT = 64L << 20;

  private static final int LINE_WEIGHT = 120;

  final Dump.Kind kind;
  final Mark start;

  /** The tree, the actor info or the routes. */
  final List<Line> body = new ArrayList<>();

  final List<Line> skipped = new ArrayList<>();
  final List<Line> passed = new ArrayList<>();

  /** These are -1 where the log does not state them. */
  long frame = -1;

  int skippedCount = -1;
  int passedCount = -1;

  /** The voice of the tree, once a line has shown it. */
  @Nullable String voice;

  boolean tooLarge;
  long lastLine;

  /** Roughly the memory that its lines take, in bytes. */
  long weight;

  Excerpt(Dump.Kind kind, Mark start) {
    this.kind = kind;
    this.start = start;
    this.lastLine = start.line();
  }

  void add(List<Line> part, Line line) {
    lastLine = Math.max(lastLine, line.number());
    weight += line.text().length() + LINE_WEIGHT + (line.ended() ? 1 : 0);
    if (weight > MAX_WEIGHT) {
      tooLarge = true;
    } else {
      part.add(line);
    }
  }

  boolean hasResults() {
    return skippedCount >= 0 || passedCount >= 0;
  }

  /** The index of the connection that the results are for, or -1. */
  int connection() {
    Request request = start.request();
    return request != null && hasResults() ? request.connection() : -1;
  }
}
