package repscope.unreal.log;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpCommand;

/**
 * Picks the dumps out of a log's lines. Some lines can only be a dump's: a banner, a list, a node
 * with an engine's name. Others, such as {@code Static}, could be anything, so they are held until
 * a sure line shows whose voice to trust.
 */
final class DumpExtractor {
  /** Lines that are not sure count only if no more than this many others lie between them. */
  private static final int NEAR = 200;

  /** A dump has ended when this many lines have gone by without one of its own. */
  private static final int FAR = 20_000;

  private final Consumer<DumpExcerpt> sink;
  private final PendingTreeLines held = new PendingTreeLines(NEAR);
  private @Nullable DumpCommand request;
  private @Nullable DumpExcerpt open;
  private @Nullable LogLine firstNode;
  private @Nullable LogLine awaitingNames;
  private boolean metConnection;
  private LogPosition last;

  DumpExtractor(LogPosition from, Consumer<DumpExcerpt> sink) {
    this.sink = sink;
    this.request = from.request();
    this.last = from;
  }

  void accept(LogLine line) {
    last = mark(line);
    if (open != null && line.number() - open.lastLine > FAR) {
      finish();
    }
    String text = line.text();
    if (LinePatterns.isFiller(text)
        || opens(line)
        || takesActorInfo(line)
        || takesRoute(line)
        || takesResult(line)) {
      return;
    }
    boolean list = LinePatterns.listCount(text) >= 0 && line.indent() > 0;
    if (list
        || LinePatterns.tracking(text) >= 0
        || LinePatterns.isEngineNode(text)
        || held.endsWithConnectionOf(line)) {
      addSure(line);
    } else if (open != null && isTrackedNames(line)) {
      addToTree(line);
    } else if (text.length() < LinePatterns.SHORT && couldBeTree(line)) {
      held.add(line);
    }
  }

  /** From where to read again when the log has grown. A dump that is still open comes again. */
  LogPosition resume() {
    LogLine first = held.first();
    return open != null ? open.start : first != null ? mark(first) : last;
  }

  void end() {
    if (open == null && held.isBareTree()) {
      held.takeBefore(requireNonNull(held.first()).voice(), -1).forEach(this::addToTree);
    }
    finish();
  }

  private boolean couldBeTree(LogLine line) {
    DumpExcerpt dump = open;
    boolean inTree = dump != null && dump.kind == Dump.Kind.GRAPH && !dump.hasResults();
    return LinePatterns.isTitle(line.text())
        || (!inTree && line.voice().isEmpty() && line.indent() == 0)
        || (inTree && (requireNonNull(dump).voice == null || line.voice().equals(dump.voice)));
  }

  private boolean opens(LogLine line) {
    DumpCommand asked = DumpCommand.of(line.text());
    long frame = LinePatterns.frame(line.text());
    if (asked != null) {
      finish();
      request = asked;
      last = mark(line);
    } else if (frame >= 0) {
      finish();
      start(Dump.Kind.GRAPH, line).frame = frame;
    } else if (LinePatterns.startsActorInfo(line.text())) {
      finish();
      start(Dump.Kind.ACTOR_INFO, line).frame = ActorInfoParser.frame(line.text());
    } else {
      return false;
    }
    return true;
  }

  private boolean takesActorInfo(LogLine line) {
    boolean heading = LinePatterns.isInfoHeading(line.text());
    if (!heading && !(isOpen(Dump.Kind.ACTOR_INFO) && ActorInfoParser.isDetail(line.text()))) {
      return false;
    }
    DumpExcerpt dump = continued(Dump.Kind.ACTOR_INFO, line);
    held.clear();
    dump.add(dump.body, line);
    return true;
  }

  private boolean takesRoute(LogLine line) {
    Matcher route = LinePatterns.route(line.text());
    if (route == null) {
      return false;
    }
    DumpExcerpt dump = isOpen(Dump.Kind.ROUTING) ? open : null;
    boolean expected =
        dump != null
            ? line.voice().equals(dump.voice) && line.number() - dump.lastLine <= NEAR
            : request != null && request.kind() == Dump.Kind.ROUTING && line.text().contains("  ");
    if (!expected && !ClassRoute.soundsLikeMapping(route.group(2))) {
      return false;
    }
    if (dump != null
        && !dump.body.isEmpty()
        && dump.body.get(0).text().startsWith(route.group(1) + " ")) {
      finish();
    }
    dump = continued(Dump.Kind.ROUTING, line);
    held.clear();
    dump.voice = line.voice();
    dump.add(dump.body, line);
    return true;
  }

  private boolean takesResult(LogLine line) {
    int skipped = LinePatterns.heading(line.text(), "Skipped");
    int passed = LinePatterns.heading(line.text(), "Passed");
    DumpExcerpt dump = isOpen(Dump.Kind.GRAPH) ? open : null;
    if (skipped >= 0 || passed >= 0) {
      if (dump != null && (dump.passedCount >= 0 || (skipped >= 0 && dump.skippedCount >= 0))) {
        finish();
      }
      if (open == null || isOpen(Dump.Kind.GRAPH)) {
        releaseTail(line.voice());
      }
      dump = continued(Dump.Kind.GRAPH, line);
      dump.skippedCount = Math.max(skipped, dump.skippedCount);
      dump.passedCount = passed;
      dump.voice = line.voice();
      dump.lastLine = line.number();
      return true;
    }
    if (dump == null || !dump.hasResults()) {
      return false;
    }
    boolean passing = dump.passedCount >= 0;
    List<LogLine> part = passing ? dump.passed : dump.skipped;
    boolean expected =
        line.voice().equals(dump.voice)
            && part.size() < (passing ? dump.passedCount : dump.skippedCount);
    if (passing
        ? !ResultParser.isPassed(line.text(), expected)
        : !ResultParser.isSkipped(line.text(), expected)) {
      return false;
    }
    dump.add(part, line);
    held.clear();
    return true;
  }

  private boolean isTrackedNames(LogLine line) {
    LogLine tracking = awaitingNames;
    return tracking != null
        && line.voice().equals(tracking.voice())
        && line.indent() == tracking.indent();
  }

  private void addSure(LogLine line) {
    boolean inTree = isOpen(Dump.Kind.GRAPH) && !requireNonNull(open).hasResults();
    String voice = inTree ? requireNonNull(open).voice : null;
    if (voice != null
        && !voice.equals(line.voice())
        && !LinePatterns.isEngineNode(line.text())
        && !held.endsWithTitle(line)) {
      // Another category's line that only looks like a list.
      if (!line.text().startsWith("World ")) {
        return;
      }
    }
    List<LogLine> before = held.takeBefore(line.voice(), inTree ? -1 : line.number());
    if (!inTree) {
      before = leadingNodes(before, line);
      if (before.isEmpty()
          && !line.text().contains("World")
          && LinePatterns.listCount(line.text()) >= 0
          && request == null) {
        return;
      }
      finish();
    }
    before.forEach(this::addToTree);
    addToTree(line);
  }

  /** What of the held lines starts the tree that this sure line is in. */
  private static List<LogLine> leadingNodes(List<LogLine> before, LogLine sure) {
    boolean engine = LinePatterns.isEngineNode(sure.text()) && sure.indent() == 0;
    int first = 0;
    while (first < before.size()
        && !(engine
            ? LinePatterns.isNumbered(before.get(first).text())
                && LinePatterns.isTitle(before.get(first).text())
            : (LinePatterns.isTitle(before.get(first).text())
                    && before.get(first).indent() < sure.indent())
                || first == before.size() - 1
                || before.get(first + 1).indent() > before.get(first).indent())) {
      first++;
    }
    return before.subList(first, before.size());
  }

  private void addToTree(LogLine line) {
    LogLine first = firstNode;
    boolean again =
        first != null
            && line.indent() <= first.indent()
            && (line.text().equals(first.text())
                || (metConnection && LinePatterns.isEngineNode(line.text())));
    if (again && !LinePatterns.isConnection(line.text())) {
      close();
    }
    DumpExcerpt dump = continued(Dump.Kind.GRAPH, line);
    // An engine's node outranks a word that merely came before it.
    if (firstNode == null
        ? LinePatterns.isTitle(line.text())
        : (LinePatterns.isEngineNode(line.text())
            && !LinePatterns.isNumbered(firstNode.text())
            && line.indent() <= firstNode.indent())) {
      firstNode = line;
    }
    metConnection |= LinePatterns.isConnection(line.text());
    if (LinePatterns.tracking(line.text()) > 0) {
      awaitingNames = line;
    } else if (awaitingNames != null && line.indent() >= awaitingNames.indent()) {
      awaitingNames = null;
    }
    dump.voice = line.voice();
    dump.add(dump.body, line);
  }

  /** Gives the tree the held lines that follow its last sure one, such as nodes with no lists. */
  private void releaseTail(String fallbackVoice) {
    DumpExcerpt dump = open;
    if (dump != null && dump.kind == Dump.Kind.GRAPH && !dump.hasResults()) {
      held.takeAfter(dump.voice == null ? fallbackVoice : dump.voice, dump.lastLine)
          .forEach(this::addToTree);
    }
    held.clear();
  }

  private boolean isOpen(Dump.Kind kind) {
    return open != null && open.kind == kind;
  }

  private DumpExcerpt continued(Dump.Kind kind, LogLine line) {
    if (open != null && open.kind != kind) {
      finish();
    }
    return open != null ? open : start(kind, line);
  }

  private DumpExcerpt start(Dump.Kind kind, LogLine line) {
    DumpCommand asked = request != null && request.kind() == kind ? request : null;
    DumpExcerpt dump = new DumpExcerpt(kind, mark(line));
    // PrintAll's dumps come in later frames, so another command's may fall between them.
    request = asked != null ? asked.rest() : request;
    open = dump;
    return dump;
  }

  private void finish() {
    releaseTail("");
    close();
  }

  private void close() {
    DumpExcerpt dump = open;
    open = null;
    firstNode = null;
    awaitingNames = null;
    metConnection = false;
    if (dump != null) {
      sink.accept(dump);
    }
  }

  private LogPosition mark(LogLine line) {
    return new LogPosition(line.offset(), line.number(), request);
  }
}
