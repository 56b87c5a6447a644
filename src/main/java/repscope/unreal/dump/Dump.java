package repscope.unreal.dump;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.frame.decision.Reason;

/**
 * The output of one console command. The parts that its kind does not have are empty.
 *
 * @param line where it starts in the log, from 1
 * @param frame the replication frame, or null if it has no banner
 * @param nodes the global ones
 * @param connections in the order of their indexes, which are their only identifiers
 * @param results null for {@code PrintGraph}, or a {@code PrintAll} that ends before them
 * @param otherLines lines within the tree that were not understood
 * @param warnings the known ways in which it is incomplete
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
   * The results for the actors that one connection gathered.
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

  /** The passed actors that are the connection's own, such as its pawn and controller. */
  List<String> viewersActors() {
    return passed().stream().filter(Passed::isViewers).map(Passed::actor).toList();
  }

  /**
   * Whether the lists are complete. Connections are printed last, so a tree that has them is not
   * truncated before them.
   */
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
}
