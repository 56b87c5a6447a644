package repscope.unreal.log;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recent lines that may belong to a tree, but are not certain to. */
final class PendingTreeLines {
  /** Lines belong together only if at most this many other lines are between them. */
  static final int MAX_GAP = 200;

  /** Enough for the empty nodes of a thousand connections. */
  private static final int MAX = 10_000;

  private final ArrayDeque<LogLine> lines = new ArrayDeque<>();

  void add(LogLine line) {
    if (lines.size() == MAX) {
      lines.removeFirst();
    }
    lines.addLast(line);
  }

  void clear() {
    lines.clear();
  }

  @Nullable LogLine first() {
    return lines.peekFirst();
  }

  /** Whether the line is a node's name, indented under the latest pending connection. */
  boolean endsWithConnectionOf(LogLine line) {
    LogLine before = line.indent() == 0 ? null : lastOf(line.origin());
    return before != null
        && before.isConnection()
        && before.indent() < line.indent()
        && line.number() - before.number() <= MAX_GAP
        && line.isTitle();
  }

  /** Whether the line is indented under the latest pending node name. */
  boolean endsWithTitle(LogLine line) {
    LogLine before = lastOf(line.origin());
    return before != null && before.indent() < line.indent() && before.isTitle();
  }

  /** Whether these lines are the whole file, and form the tree of a graph with no actors. */
  boolean isBareTree() {
    return !lines.isEmpty()
        && lines.getLast().number() == lines.size()
        && lines.getLast().isConnection()
        && lines.getLast().origin().isEmpty();
  }

  /**
   * Clears this, and returns the origin's run that leads up to a line number, or all its lines for
   * -1.
   */
  List<LogLine> takeBefore(String origin, long number) {
    ArrayDeque<LogLine> run = new ArrayDeque<>();
    long next = number;
    for (LogLine line = lines.pollLast();
        line != null && (number < 0 || next - line.number() <= MAX_GAP);
        line = lines.pollLast()) {
      if (line.origin().equals(origin)) {
        run.addFirst(line);
        next = line.number();
      }
    }
    lines.clear();
    return List.copyOf(run);
  }

  /**
   * Clears this, and returns the origin's run that follows a line number. Notes after an unrelated
   * line are dropped, since they may be its continuation.
   */
  List<LogLine> takeAfter(String origin, long number) {
    List<LogLine> run = new ArrayList<>();
    long previous = number;
    boolean unbroken = true;
    for (LogLine line : lines) {
      if (line.number() - previous > MAX_GAP) {
        break;
      }
      boolean title = line.isTitle();
      unbroken &= line.number() == previous + 1 && (title || line.indent() > 0);
      if (line.origin().equals(origin) && (title || unbroken || line.isGroupNote())) {
        run.add(line);
        previous = line.number();
      }
    }
    lines.clear();
    return run;
  }

  private @Nullable LogLine lastOf(String origin) {
    Iterator<LogLine> back = lines.descendingIterator();
    for (int i = 0; i < 8 && back.hasNext(); i++) {
      LogLine line = back.next();
      if (line.origin().equals(origin) && line.isTitle()) {
        return line;
      }
    }
    return null;
  }
}
