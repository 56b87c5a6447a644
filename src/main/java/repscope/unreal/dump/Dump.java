package repscope.unreal.dump;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  /**
   * With a line's number after it, this replaces text that was not understood in a log that is read
   * without text.
   */
  public static final String LINE = "line ";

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
   * @param whole whether every gathered actor has its row
   */
  public record Results(
      @Nullable Integer connection, List<Skipped> skipped, List<Passed> passed, boolean whole) {
    /** Whether a Test or Shipping build printed them. It leaves out the skipped actors. */
    public boolean isShipping() {
      return passed.stream().anyMatch(row -> row.nativeClass() != null);
    }
  }

  /** An actor that was filtered out. The distance is there if it was culled. */
  public record Skipped(String actor, String reason, @Nullable Double distance) {
    private static final Pattern ENGINES =
        Pattern.compile(
            "Dist Culled(?: \\d{1,12}(?:\\.\\d++)?)?|Dormant|Not ready(?: \\(\\d{1,9} frames left\\))?");

    private static final Pattern NOT_READY = Pattern.compile("Not ready \\((\\d{1,9}) ");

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

    /** The reason without any words that the game added. Null if the reason is the game's own. */
    public @Nullable String understoodReason() {
      Matcher known = ENGINES.matcher(reason);
      return known.lookingAt() && code() != null ? known.group() : null;
    }

    /** Frames since the last send, which Unreal prints as "frames left". Null unless not ready. */
    public @Nullable Integer sinceSent() {
      Matcher frames = NOT_READY.matcher(reason);
      return frames.lookingAt() ? Integer.valueOf(frames.group(1)) : null;
    }
  }

  /**
   * An actor that was ranked, once for each node that gathered it.
   *
   * @param starved 0 if it was sent. Otherwise the frames since its last send, or the frame number
   *     if it was never sent. A closing channel causes this, as does a lack of bandwidth
   * @param nativeClass given only by a Test or Shipping build
   */
  public record Passed(
      String actor,
      double score,
      @Nullable Double distance,
      int starved,
      String detail,
      @Nullable String nativeClass) {
    private static final Pattern LAST_SENT = Pattern.compile("FramesLastRep: (\\d{1,9})");

    /** Frames since the send before this one, or null if the row does not give them. */
    public @Nullable Integer sinceSent() {
      Matcher frames = LAST_SENT.matcher(detail);
      return frames.find() ? Integer.valueOf(frames.group(1)) : null;
    }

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
          case GRAPH -> frame >= 0 ? "PrintAll" : results ? "PrioritizedLists.Print" : "PrintGraph";
          case ACTOR_INFO -> "PrintAllActorInfo";
          case ROUTING -> "PrintRouting";
        };
    return frame < 0 ? command : command + ", frame " + frame;
  }

  /** This dump with the tree of another, for results that were printed alone. */
  Dump withTreeOf(Dump other) {
    return new Dump(
        kind,
        line,
        frame,
        other.nodes,
        other.connections,
        results,
        actors,
        classes,
        routes,
        otherLines,
        warnings);
  }

  /** This dump with other accounts of its actors. */
  Dump withActors(List<ActorInfo> others) {
    return new Dump(
        kind,
        line,
        frame,
        nodes,
        connections,
        results,
        others,
        classes,
        routes,
        otherLines,
        warnings);
  }

  /** The actors that a grid holds. */
  public Set<String> gridActors() {
    Set<String> held = new HashSet<>();
    DumpLists.under(nodes).stream()
        .filter(placed -> placed.gridName() != null)
        .forEach(placed -> held.addAll(DumpLists.names(placed.list())));
    return held;
  }

  /**
   * This actor info without the places that were not recorded. Only a grid records places, and the
   * graph prints 0, 0, 0 for any other actor.
   */
  Dump withRecordedPlaces(Predicate<ActorInfo> inGrid) {
    return withActors(
        actors.stream()
            .map(
                actor ->
                    actor.at() != null && actor.at().isZero() && !inGrid.test(actor)
                        ? actor.withoutPlace()
                        : actor)
            .toList());
  }

  /** This dump without the places that a whole tree shows to be not recorded. */
  public Dump placedBy(Dump tree) {
    if (actors.isEmpty() || !tree.namesEveryActor()) {
      return this;
    }
    Set<String> held = tree.gridActors();
    return withRecordedPlaces(actor -> held.contains(actor.name()));
  }
}
