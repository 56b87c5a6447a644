package repscope.unreal.log;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.Redaction;

/** The lines of one dump, extracted from a log. */
final class DumpExcerpt {
  /** A larger dump is truncated, so that most of a 512 MB heap stays free. */
  private static final long MAX_WEIGHT = 64L << 20;

  private static final int LINE_WEIGHT = 120;

  final Dump.Kind kind;
  final LogPosition start;

  /** The tree, the actor info or the routes. */
  final List<LogLine> body = new ArrayList<>();

  final List<LogLine> skipped = new ArrayList<>();
  final List<LogLine> passed = new ArrayList<>();

  /** These are -1 where the log does not state them. */
  long frame = -1;

  int skippedCount = -1;
  int passedCount = -1;

  /** The {@link LogLine#origin} of the tree's lines, or null if it is not known yet. */
  @Nullable String origin;

  boolean tooLarge;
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

  boolean hasResults() {
    return skippedCount >= 0 || passedCount >= 0;
  }

  /**
   * @param keepsText false to put line numbers in place of text that is not understood
   */
  Dump parse(boolean keepsText) {
    NodeTreeParser tree = new NodeTreeParser(kind == Dump.Kind.GRAPH ? body : List.of(), keepsText);
    ActorInfoParser info = new ActorInfoParser(kind == Dump.Kind.ACTOR_INFO ? body : List.of());

    Dump.Results results = results(keepsText);
    List<String> warnings = new ArrayList<>();
    if (tooLarge) {
      warnings.add("The dump is larger than 64 MB, and only its start was read.");
    } else if (results != null && results.isShipping()) {
      warnings.add(
          "The rows are those of a Test or Shipping build, which prints no skipped actors.");
    } else if (results != null && !results.whole()) {
      warnings.add("The dump is cut off or shortened: some skipped or passed actors are missing.");
    } else if (results == null && kind == Dump.Kind.GRAPH && frame >= 0) {
      warnings.add("The dump is cut off before its skipped and passed actors.");
    }
    if (tree.tooDeepLine > 0) {
      warnings.add(
          "Line %s: the tree is more than %s levels deep, so deeper nodes are shown side by side."
              .formatted(tree.tooDeepLine, NodeTreeParser.MAX_DEPTH));
    }
    return new Dump(
        kind,
        start.line(),
        frame < 0 ? null : frame,
        tree.roots(false),
        tree.roots(true),
        results,
        info.actors(),
        kind == Dump.Kind.ROUTING ? ancestors(body) : List.copyOf(info.classes),
        kind == Dump.Kind.ROUTING ? routes(body) : List.of(),
        List.copyOf(tree.otherLines),
        List.copyOf(warnings));
  }

  private Dump.@Nullable Results results(boolean keepsText) {
    if (!hasResults()) {
      return null;
    }
    List<Dump.Skipped> skipped = ResultParser.skipped(this.skipped, keepsText);
    List<Dump.Passed> passed = ResultParser.passed(this.passed, keepsText);
    DumpCommand request = start.request() == null ? null : start.request().ofResults();
    // The heading of the skipped actors is left out when there are none, or a paste starts below
    // it.
    boolean counted = passedCount >= 0 && (skippedCount >= 0 || !body.isEmpty() || request != null);
    boolean whole =
        counted
            && skipped.size() >= skippedCount
            && passed.size() >= passedCount
            && passed.stream().allMatch(row -> row.nativeClass() == null);
    Integer connection = request == null || request.connection() < 0 ? null : request.connection();
    return new Dump.Results(connection, skipped, passed, whole);
  }

  private static List<ClassRoute> routes(List<LogLine> lines) {
    List<ClassRoute> routes = new ArrayList<>();
    for (LogLine line : lines) {
      Matcher row = requireNonNull(line.route());
      ClassRoute route = ClassRoute.of(row.group("class"), row.group("mapping"));
      if (line.whole() || route.isStandard() || route.mapping().endsWith("Connection")) {
        routes.add(route);
      }
    }
    return List.copyOf(routes);
  }

  /** The native classes that routes logged at start-up give in brackets. */
  private static List<ActorInfo.OfClass> ancestors(List<LogLine> lines) {
    return lines.stream()
        .map(line -> requireNonNull(line.route()))
        .filter(row -> row.group("native") != null)
        .map(
            row ->
                new ActorInfo.OfClass(
                    Redaction.name(ClassRoute.lastPart(row.group("class"))),
                    Redaction.name(row.group("native")),
                    null))
        .toList();
  }
}
