package repscope.unreal.log;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recent lines that may belong to a tree, though nothing in them proves it. */
final class PendingTreeLines {
  /** Enough for the empty nodes of a thousand connections. */
  private static final int MAX = 10_000;

  private final ArrayDeque<LogLine> lines = new ArrayDeque<>();
  private final int near;

  /** Lines are taken as a run only while no more than {@code near} others lie between them. */
  PendingTreeLines(int near) {
    this.near = near;
  }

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

  /** Whether the line is a node's name, indented under a connection that was just held. */
  boolean endsWithConnectionOf(LogLine line) {
    LogLine before = line.indent() == 0 ? null : lastOf(line.voice());
    return before != null
        && LinePatterns.isConnection(before.text())
        && before.indent() < line.indent()
        && line.number() - before.number() <= near
        && LinePatterns.isTitle(line.text());
  }

  /** Whether a name was just held that the line is indented under. */
  boolean endsWithTitle(LogLine line) {
    LogLine before = lastOf(line.voice());
    return before != null && before.indent() < line.indent() && LinePatterns.isTitle(before.text());
  }

  /** Whether they are all of a file: the tree of a graph that holds no actor. */
  boolean isBareTree() {
    return !lines.isEmpty()
        && lines.getLast().number() == lines.size()
        && LinePatterns.isConnection(lines.getLast().text())
        && lines.getLast().voice().isEmpty();
  }

  /** Empties this, and returns the voice's run that leads up to a line; for -1, all its lines. */
  List<LogLine> takeBefore(String voice, long number) {
    ArrayDeque<LogLine> run = new ArrayDeque<>();
    long next = number;
    for (LogLine line = lines.pollLast();
        line != null && (number < 0 || next - line.number() <= near);
        line = lines.pollLast()) {
      if (line.voice().equals(voice)) {
        run.addFirst(line);
        next = line.number();
      }
    }
    lines.clear();
    return List.copyOf(run);
  }

  /**
   * Empties this, and returns the voice's run that follows a line. Remarks count only before the
   * first unrelated line, since they may be its continuation.
   */
  List<LogLine> takeAfter(String voice, long number) {
    List<LogLine> run = new ArrayList<>();
    long previous = number;
    boolean unbroken = true;
    for (LogLine line : lines) {
      if (line.number() - previous > near) {
        break;
      }
      boolean title = LinePatterns.isTitle(line.text());
      unbroken &= line.number() == previous + 1 && (title || line.indent() > 0);
      if (line.voice().equals(voice) && (title || unbroken)) {
        run.add(line);
        previous = line.number();
      }
    }
    lines.clear();
    return run;
  }

  private @Nullable LogLine lastOf(String voice) {
    Iterator<LogLine> back = lines.descendingIterator();
    for (int i = 0; i < 8 && back.hasNext(); i++) {
      LogLine line = back.next();
      if (line.voice().equals(voice) && LinePatterns.isTitle(line.text())) {
        return line;
      }
    }
    return null;
  }
}
