package repscope.unreal.dump;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.frame.Reason;
import repscope.unreal.log.ActorInfoParser;
import repscope.unreal.log.DumpExcerpt;
import repscope.unreal.log.LinePatterns;
import repscope.unreal.log.LogLine;
import repscope.unreal.log.NodeTreeParser;
import repscope.unreal.log.ResultParser;

/**
 * The output of one console command. The parts that its kind does not have are empty.
 *
 * @param line where it starts in the log, from 1
 * @param frame the replication frame, or null if it has no banner
 * @param nodes the global ones
 * @param connections in the order of their indexes, which is all that tells them apart
 * @param results null for {@code PrintGraph}, or a {@code PrintAll} that ends before them
 * @param otherLines lines amid the tree that were not understood
 * @param warnings how it is known to be incomplete
 */
public record Dump(
    Kind kind,
    long line,
    @Nullable Long frame,
    List<NodeDescription> nodes,
    List<NodeDescription> connections,
    @Nullable Results results,
    List<ActorInfo> actors,
    List<ActorInfo.OfClass> classes,
    List<ClassRoute> routes,
    List<String> otherLines,
    List<String> warnings) {

  /** What a dump holds. */
  public enum Kind {
    GRAPH,
    ACTOR_INFO,
    ROUTING
  }

  /**
   * What became of the actors that one connection gathered.
   *
   * @param connection its index, or null if the log does not give it
   * @param whole whether every row that the log counts is there
   */
  public record Results(
      @Nullable Integer connection, List<Skipped> skipped, List<Passed> passed, boolean whole) {}

  /** An actor that was filtered out. The distance is there if it was culled. */
  public record Skipped(String actor, String reason, @Nullable Double distance) {
    /** The reason as the simulation names it, or null for a game's own. */
    public @Nullable Reason code() {
      if (reason.startsWith("Dist Culled")) {
        return Reason.DISTANCE_CULLED;
      }
      if (reason.startsWith("Not ready")) {
        return Reason.NOT_DUE;
      }
      return reason.equals("Dormant") ? Reason.DORMANT : null;
    }
  }

  /**
   * An actor that was ranked, once for each node that gathered it.
   *
   * @param starved frames for which it has waited for bandwidth
   */
  public record Passed(
      String actor, double score, @Nullable Double distance, int starved, String detail) {
    /** Whether it has the huge negative score of the viewer's own pawn and controller. */
    public boolean isViewers() {
      return score < -1e30;
    }
  }

  /** The global nodes and then the connections, as the log has them. */
  public List<NodeDescription> roots() {
    return Stream.concat(nodes.stream(), connections.stream()).toList();
  }

  public List<Skipped> skipped() {
    return results == null ? List.of() : results.skipped();
  }

  public List<Passed> passed() {
    return results == null ? List.of() : results.passed();
  }

  /** Whether an actor that no list names is surely in none. A tree's connections come last. */
  public boolean namesEveryActor() {
    return !nodes.isEmpty()
        && (results != null || (warnings.isEmpty() && !connections.isEmpty()))
        && DumpLists.under(roots()).stream().allMatch(placed -> DumpLists.isWhole(placed.list()));
  }

  /** Every actor that it names. */
  public Set<String> actorNames() {
    Set<String> names = DumpLists.actors(roots());
    skipped().forEach(row -> names.add(row.actor()));
    passed().forEach(row -> names.add(row.actor()));
    actors.forEach(actor -> names.add(actor.name()));
    return names;
  }

  /** As in {@code PrintAll, frame 1290}. */
  public String title() {
    return title(kind, frame == null ? -1 : frame, results != null);
  }

  public static String title(Kind kind, long frame, boolean results) {
    String command =
        switch (kind) {
          case GRAPH -> results || frame >= 0 ? "PrintAll" : "PrintGraph";
          case ACTOR_INFO -> "PrintAllActorInfo";
          case ROUTING -> "PrintRouting";
        };
    return frame < 0 ? command : command + ", frame " + frame;
  }

  public static Dump of(DumpExcerpt text) {
    NodeTreeParser tree = new NodeTreeParser(text.kind == Kind.GRAPH ? text.body : List.of());
    ActorInfoParser info =
        new ActorInfoParser(text.kind == Kind.ACTOR_INFO ? text.body : List.of());
    Map<Boolean, List<NodeDescription>> roots =
        tree.roots().stream()
            .collect(
                Collectors.partitioningBy(node -> node.kind() == NodeDescription.Kind.CONNECTION));
    Results results = results(text);
    List<String> warnings = new ArrayList<>();
    if (text.tooLarge) {
      warnings.add("The dump is larger than 64 MB, and only its start was read.");
    } else if (results != null && !results.whole()) {
      warnings.add("The dump is cut off or shortened: some skipped or passed actors are missing.");
    } else if (results == null && text.kind == Kind.GRAPH && text.frame >= 0) {
      warnings.add("The dump is cut off before its skipped and passed actors.");
    }
    return new Dump(
        text.kind,
        text.start.line(),
        text.frame < 0 ? null : text.frame,
        List.copyOf(requireNonNull(roots.get(false))),
        List.copyOf(requireNonNull(roots.get(true))),
        results,
        info.actors(),
        info.classes(),
        text.kind == Kind.ROUTING ? routes(text.body) : List.of(),
        tree.otherLines(),
        List.copyOf(warnings));
  }

  private static @Nullable Results results(DumpExcerpt text) {
    if (!text.hasResults()) {
      return null;
    }
    List<Skipped> skipped = ResultParser.skipped(text.skipped);
    List<Passed> passed = ResultParser.passed(text.passed);
    boolean whole =
        text.passedCount >= 0
            && skipped.size() >= text.skippedCount
            && passed.size() >= text.passedCount
            && (text.skippedCount >= 0 || !text.body.isEmpty());
    return new Results(text.connection() < 0 ? null : text.connection(), skipped, passed, whole);
  }

  private static List<ClassRoute> routes(List<LogLine> lines) {
    List<ClassRoute> routes = new ArrayList<>();
    for (LogLine line : lines) {
      Matcher row = requireNonNull(LinePatterns.route(line.text()));
      ClassRoute route = ClassRoute.of(row.group(1), row.group(2));
      if (line.whole() || route.isStandard() || route.mapping().endsWith("Connection")) {
        routes.add(route);
      }
    }
    return List.copyOf(routes);
  }
}
