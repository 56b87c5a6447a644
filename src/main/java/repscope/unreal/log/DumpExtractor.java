package repscope.unreal.log;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Dump;

/**
 * Extracts the dumps from a log's lines. Some lines certainly belong to a dump: a banner, a list,
 * or a node with an engine name. Others, such as {@code Static}, could be anything. They stay
 * pending until a certain line shows which {@link LogLine#origin} the dump has.
 */
final class DumpExtractor {

  /** A dump ends after this many consecutive unrelated lines. */
  private static final int END_GAP = 20_000;

  private final Consumer<DumpExcerpt> sink;
  private final PendingTreeLines pending = new PendingTreeLines();
  private @Nullable DumpCommand request;
  private @Nullable DumpExcerpt open;
  private @Nullable LogLine firstNode;
  private @Nullable LogLine awaitingNames;
  private boolean seenConnection;
  private LogPosition last;

  DumpExtractor(LogPosition from, Consumer<DumpExcerpt> sink) {
    this.sink = sink;
    this.request = from.request();
    this.last = from;
  }

  void accept(LogLine line) {
    last = positionOf(line);
    if (open != null && line.number() - open.lastLine > END_GAP) {
      finish();
    }
    if (line.isFiller()
        || opens(line)
        || takesActorInfo(line)
        || takesRoute(line)
        || takesResult(line)) {
      return;
    }
    boolean list = line.isList() && line.indent() > 0;
    if (list || line.tracking() >= 0 || line.isEngineNode() || pending.endsWithConnectionOf(line)) {
      addCertain(line);
    } else if (open != null && isTrackedNames(line)) {
      addToTree(line);
    } else if (line.text().length() < LogLine.SHORT && couldBeTree(line)) {
      pending.add(line);
    }
  }

  /** Where to resume when the log has grown. An unfinished dump is then read again. */
  LogPosition resume() {
    LogLine first = pending.first();
    return open != null ? open.start : first != null ? positionOf(first) : last;
  }

  void end() {
    if (open == null && pending.isBareTree()) {
      pending.takeBefore(requireNonNull(pending.first()).origin(), -1).forEach(this::addToTree);
    }
    finish();
  }

  private boolean couldBeTree(LogLine line) {
    DumpExcerpt tree = openTree();
    return line.isTitle()
        || (tree == null
            ? line.origin().isEmpty() && line.indent() == 0
            : tree.origin == null || line.origin().equals(tree.origin));
  }

  private boolean opens(LogLine line) {
    DumpCommand asked = DumpCommand.of(line.text(), request);
    long frame = line.frame();
    if (asked != null) {
      finish();
      request = asked;
      last = positionOf(line);
    } else if (frame >= 0) {
      finish();
      start(Dump.Kind.GRAPH, line).frame = frame;
    } else if (line.text().startsWith("Printing All Actor Info")) {
      finish();
      start(Dump.Kind.ACTOR_INFO, line).frame = ActorInfoParser.frame(line.text());
    } else {
      return false;
    }
    return true;
  }

  private boolean takesActorInfo(LogLine line) {
    boolean heading = line.isInfoHeading();
    if (!heading && !(isOpen(Dump.Kind.ACTOR_INFO) && ActorInfoParser.isDetail(line.text()))) {
      return false;
    }
    DumpExcerpt dump = continued(Dump.Kind.ACTOR_INFO, line);
    pending.clear();
    dump.add(dump.body, line);
    return true;
  }

  private boolean takesRoute(LogLine line) {
    Matcher route = line.route();
    if (route == null) {
      return false;
    }
    DumpExcerpt dump = isOpen(Dump.Kind.ROUTING) ? open : null;
    boolean expected =
        dump != null
            ? line.origin().equals(dump.origin)
                && line.number() - dump.lastLine <= PendingTreeLines.MAX_GAP
            : request != null
                && request.kind() == Dump.Kind.ROUTING
                && (line.text().contains("  ") || route.group("native") != null);
    if (!expected && !ClassRoute.soundsLikeMapping(route.group("mapping"))) {
      return false;
    }
    if (dump != null
        && !dump.body.isEmpty()
        && dump.body.get(0).text().startsWith(route.group("class") + " ")) {
      finish();
    }
    dump = continued(Dump.Kind.ROUTING, line);
    pending.clear();
    dump.origin = line.origin();
    dump.add(dump.body, line);
    return true;
  }

  private boolean takesResult(LogLine line) {
    int skipped = line.heading("Skipped");
    int passed = line.heading("Passed");
    DumpExcerpt dump = isOpen(Dump.Kind.GRAPH) ? open : null;
    if (skipped >= 0 || passed >= 0) {
      if (dump != null && (dump.passedCount >= 0 || (skipped >= 0 && dump.skippedCount >= 0))) {
        finish();
      }
      if (open == null || isOpen(Dump.Kind.GRAPH)) {
        addPendingTail(line.origin());
      }
      dump = continued(Dump.Kind.GRAPH, line);
      dump.skippedCount = Math.max(skipped, dump.skippedCount);
      dump.passedCount = passed;
      dump.origin = line.origin();
      dump.lastLine = line.number();
      return true;
    }
    if (dump == null || !dump.hasResults()) {
      return false;
    }
    boolean passing = dump.passedCount >= 0;
    List<LogLine> part = passing ? dump.passed : dump.skipped;
    boolean expected =
        line.origin().equals(dump.origin)
            && part.size() < (passing ? dump.passedCount : dump.skippedCount);
    if (passing
        ? !ResultParser.isPassed(line.text(), expected)
        : !ResultParser.isSkipped(line.text(), expected)) {
      return false;
    }
    dump.add(part, line);
    pending.clear();
    return true;
  }

  private boolean isTrackedNames(LogLine line) {
    LogLine tracking = awaitingNames;
    return tracking != null
        && line.origin().equals(tracking.origin())
        && line.indent() == tracking.indent();
  }

  private void addCertain(LogLine line) {
    DumpExcerpt tree = openTree();
    boolean inTree = tree != null;
    String origin = tree == null ? null : tree.origin;
    boolean foreign = origin != null && !origin.equals(line.origin()) && !line.isEngineNode();
    if (foreign && !pending.endsWithTitle(line) && !line.text().startsWith("World ")) {
      // Another category's line that only looks like a list.
      return;
    }
    List<LogLine> before = pending.takeBefore(line.origin(), inTree ? -1 : line.number());
    if (!inTree) {
      before = leadingNodes(before, line);
      if (before.isEmpty() && !line.text().contains("World") && line.isList() && request == null) {
        return;
      }
      finish();
    }
    before.forEach(this::addToTree);
    addToTree(line);
  }

  /** The pending lines that form the start of the tree that contains the certain line. */
  private static List<LogLine> leadingNodes(List<LogLine> before, LogLine certain) {
    boolean engine = certain.isEngineNode() && certain.indent() == 0;
    for (int i = 0; i < before.size(); i++) {
      LogLine line = before.get(i);
      boolean parent = i == before.size() - 1 || before.get(i + 1).indent() > line.indent();
      boolean above = line.isTitle() && line.indent() < certain.indent();
      if (engine ? line.isNumbered() && line.isTitle() : parent || above) {
        return before.subList(i, before.size());
      }
    }
    return List.of();
  }

  private void addToTree(LogLine line) {
    if (firstNode != null
        && line.indent() <= firstNode.indent()
        && !line.isConnection()
        && (line.text().equals(firstNode.text()) || (seenConnection && line.isEngineNode()))) {
      // The tree starts again.
      close();
    }
    DumpExcerpt dump = continued(Dump.Kind.GRAPH, line);
    // Prefer an engine node as the first node to an ordinary word that came before it.
    if (firstNode == null
        ? line.isTitle()
        : (line.isEngineNode() && !firstNode.isNumbered() && line.indent() <= firstNode.indent())) {
      firstNode = line;
    }
    seenConnection |= line.isConnection();
    if (line.tracking() > 0) {
      awaitingNames = line;
    } else if (awaitingNames != null && line.indent() >= awaitingNames.indent()) {
      awaitingNames = null;
    }
    dump.origin = line.origin();
    dump.add(dump.body, line);
  }

  /** Adds the pending lines after the last certain one, such as empty nodes, to the tree. */
  private void addPendingTail(String fallbackOrigin) {
    DumpExcerpt dump = openTree();
    if (dump != null) {
      pending
          .takeAfter(dump.origin == null ? fallbackOrigin : dump.origin, dump.lastLine)
          .forEach(this::addToTree);
    }
    pending.clear();
  }

  /** The open dump if its tree is still being read, or null. */
  private @Nullable DumpExcerpt openTree() {
    return open != null && open.kind == Dump.Kind.GRAPH && !open.hasResults() ? open : null;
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
    open = new DumpExcerpt(kind, positionOf(line));
    // PrintAll prints in later frames, so another command's dump may come between its dumps.
    request = request != null && request.kind() == kind ? request.rest() : request;
    return open;
  }

  private void finish() {
    addPendingTail("");
    close();
  }

  private void close() {
    if (open != null) {
      sink.accept(open);
    }
    open = null;
    firstNode = null;
    awaitingNames = null;
    seenConnection = false;
  }

  private LogPosition positionOf(LogLine line) {
    return new LogPosition(line.offset(), line.number(), request);
  }
}
