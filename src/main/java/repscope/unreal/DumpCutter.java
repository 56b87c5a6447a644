package repscope.unreal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * Picks the dumps out of a log's lines. Some lines can only be a dump's: a banner, a list, a node
 * with an engine's name. Others, such as {@code Static}, could be anything, so they are held until
 * a sure line shows whose voice to trust.
 */
final class DumpCutter {
  /** Lines that are not sure count only if no more than this many others lie between them. */
  private static final int NEAR = 200;

  /** A dump has ended when this many lines have gone by without one of its own. */
  private static final int FAR = 20_000;

  private final Consumer<Excerpt> sink;
  private final HeldLines held = new HeldLines(NEAR);
  private @Nullable Request request;
  private @Nullable Excerpt open;
  private @Nullable Line firstNode;
  private @Nullable Line awaitingNames;
  private boolean metConnection;
  private Mark last;

  DumpCutter(Mark from, Consumer<Excerpt> sink) {
    this.sink = sink;
    this.request = from.request();
    this.last = from;
  }

  void accept(Line line) {
    last = mark(line);
    if (open != null && line.number() - open.lastLine > FAR) {
      finish();
    }
    String text = line.text();
    if (Shapes.isFiller(text)
        || opens(line)
        || takesActorInfo(line)
        || takesRoute(line)
        || takesResult(line)) {
      return;
    }
    boolean list = Shapes.listCount(text) >= 0 && line.indent() > 0;
    if (list
        || Shapes.tracking(text) >= 0
        || Shapes.isEngineNode(text)
        || held.endsWithConnectionOf(line)) {
      addSure(line);
    } else if (open != null && isTrackedNames(line)) {
      addToTree(line);
    } else if (text.length() < Shapes.SHORT && couldBeTree(line)) {
      held.add(line);
    }
  }

  /** From where to read again when the log has grown. A dump that is still open comes again. */
  Mark resume() {
    Line first = held.first();
    return open != null ? open.start : first != null ? mark(first) : last;
  }

  void end() {
    if (open == null && held.isBareTree()) {
      held.takeBefore(requireNonNull(held.first()).voice(), -1).forEach(this::addToTree);
    }
    finish();
  }

  private boolean couldBeTree(Line line) {
    Excerpt dump = open;
    boolean inTree = dump != null && dump.kind == Dump.Kind.GRAPH && !dump.hasResults();
    return Shapes.isTitle(line.text())
        || (!inTree && line.voice().isEmpty() && line.indent() == 0)
        || (inTree && (requireNonNull(dump).voice == null || line.voice().equals(dump.voice)));
  }

  private boolean opens(Line line) {
    Request asked = Request.of(line.text());
    long frame = Shapes.frame(line.text());
    if (asked != null) {
      finish();
      request = asked;
      last = mark(line);
    } else if (frame >= 0) {
      finish();
      start(Dump.Kind.GRAPH, line).frame = frame;
    } else if (Shapes.startsActorInfo(line.text())) {
      finish();
      start(Dump.Kind.ACTOR_INFO, line).frame = ActorInfoParser.frame(line.text());
    } else {
      return false;
    }
    return true;
  }

  private boolean takesActorInfo(Line line) {
    boolean heading = Shapes.isInfoHeading(line.text());
    if (!heading && !(isOpen(Dump.Kind.ACTOR_INFO) && ActorInfoParser.isDetail(line.text()))) {
      return false;
    }
    Excerpt dump = continued(Dump.Kind.ACTOR_INFO, line);
    held.clear();
    dump.add(dump.body, line);
    return true;
  }

  private boolean takesRoute(Line line) {
    Matcher route = Shapes.route(line.text());
    if (route == null) {
      return false;
    }
    Excerpt dump = isOpen(Dump.Kind.ROUTING) ? open : null;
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

  private boolean takesResult(Line line) {
    int skipped = Shapes.heading(line.text(), "Skipped");
    int passed = Shapes.heading(line.text(), "Passed");
    Excerpt dump = isOpen(Dump.Kind.GRAPH) ? open : null;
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
    List<Line> part = passing ? dump.passed : dump.skipped;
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

  private boolean isTrackedNames(Line line) {
    Line tracking = awaitingNames;
    return tracking != null
        && line.voice().equals(tracking.voice())
        && line.indent() == tracking.indent();
  }

  private void addSure(Line line) {
    boolean inTree = isOpen(Dump.Kind.GRAPH) && !requireNonNull(open).hasResults();
    String voice = inTree ? requireNonNull(open).voice : null;
    if (voice != null
        && !voice.equals(line.voice())
        && !Shapes.isEngineNode(line.text())
        && !held.endsWithTitle(line)) {
      // Another category's line that only looks like a list.
      if (!line.text().startsWith("World ")) {
        return;
      }
    }
    List<Line> before = held.takeBefore(line.voice(), inTree ? -1 : line.number());
    if (!inTree) {
      before = leadingNodes(before, line);
      if (before.isEmpty()
          && !line.text().contains("World")
          && Shapes.listCount(line.text()) >= 0
          && request == null) {
        return;
      }
      finish();
    }
    before.forEach(this::addToTree);
    addToTree(line);
  }

  /** What of the held lines starts the tree that this sure line is in. */
  private static List<Line> leadingNodes(List<Line> before, Line sure) {
    boolean engine = Shapes.isEngineNode(sure.text()) && sure.indent() == 0;
    int first = 0;
    while (first < before.size()
        && !(engine
            ? Shapes.isNumbered(before.get(first).text())
                && Shapes.isTitle(before.get(first).text())
            : (Shapes.isTitle(before.get(first).text())
                    && before.get(first).indent() < sure.indent())
                || first == before.size() - 1
                || before.get(first + 1).indent() > before.get(first).indent())) {
      first++;
    }
    return before.subList(first, before.size());
  }

  private void addToTree(Line line) {
    Line first = firstNode;
    boolean again =
        first != null
            && line.indent() <= first.indent()
            && (line.text().equals(first.text())
                || (metConnection && Shapes.isEngineNode(line.text())));
    if (again && !Shapes.isConnection(line.text())) {
      close();
    }
    Excerpt dump = continued(Dump.Kind.GRAPH, line);
    // An engine's node outranks a word that merely came before it.
    if (firstNode == null
        ? Shapes.isTitle(line.text())
        : (Shapes.isEngineNode(line.text())
            && !Shapes.isNumbered(firstNode.text())
            && line.indent() <= firstNode.indent())) {
      firstNode = line;
    }
    metConnection |= Shapes.isConnection(line.text());
    if (Shapes.tracking(line.text()) > 0) {
      awaitingNames = line;
    } else if (awaitingNames != null && line.indent() >= awaitingNames.indent()) {
      awaitingNames = null;
    }
    dump.voice = line.voice();
    dump.add(dump.body, line);
  }

  /** Gives the tree the held lines that follow its last sure one, such as nodes with no lists. */
  private void releaseTail(String fallbackVoice) {
    Excerpt dump = open;
    if (dump != null && dump.kind == Dump.Kind.GRAPH && !dump.hasResults()) {
      held.takeAfter(dump.voice == null ? fallbackVoice : dump.voice, dump.lastLine)
          .forEach(this::addToTree);
    }
    held.clear();
  }

  private boolean isOpen(Dump.Kind kind) {
    return open != null && open.kind == kind;
  }

  private Excerpt continued(Dump.Kind kind, Line line) {
    if (open != null && open.kind != kind) {
      finish();
    }
    return open != null ? open : start(kind, line);
  }

  private Excerpt start(Dump.Kind kind, Line line) {
    Request asked = request != null && request.kind() == kind ? request : null;
    Excerpt dump = new Excerpt(kind, mark(line));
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
    Excerpt dump = open;
    open = null;
    firstNode = null;
    awaitingNames = null;
    metConnection = false;
    if (dump != null) {
      sink.accept(dump);
    }
  }

  private Mark mark(Line line) {
    return new Mark(line.offset(), line.number(), request);
  }
}
