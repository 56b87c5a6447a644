package repscope.unreal.dump;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;

/**
 * A dump's connection, with the player inferred from its lists. Most logs name every connection
 * {@code NULL}.
 *
 * @param index what {@code Net.RepGraph.PrintAll} takes for it
 * @param logged its name in the log
 */
public record DumpConnection(
    int index, String logged, @Nullable String controller, @Nullable String pawn) {
  /** Its name if it has a real one, else its controller's or its pawn's, else null. */
  public @Nullable String player() {
    boolean unnamed =
        List.of("", "NULL", "None").contains(logged) || logged.contains(Redaction.REMOVED);
    return !unnamed ? Redaction.understood(logged) : controller != null ? controller : pawn;
  }

  /** As in {@code #0 PlayerController_0}. */
  public String label() {
    return "#" + index + " " + Objects.requireNonNullElse(player(), "(no player named)");
  }

  /** This connection, with the controller and pawn that its results mark as its own actors. */
  DumpConnection completedBy(List<String> own) {
    String marked =
        own.stream().filter(DumpConnection::soundsLikeController).findFirst().orElse(null);
    String known = controller != null ? controller : marked;
    String other = own.stream().filter(actor -> !actor.equals(known)).findFirst().orElse(pawn);
    return new DumpConnection(index, logged, known, own.contains(pawn) ? pawn : other);
  }

  /** The connections of a graph dump. */
  static List<DumpConnection> of(Dump dump) {
    Map<String, Integer> holders = new HashMap<>();
    for (NodeDescription connection : dump.connections()) {
      DumpLists.actors(connection.children())
          .forEach(actor -> holders.merge(actor, 1, Integer::sum));
    }
    Set<String> own = Set.copyOf(dump.viewersActors());
    // An actor that other connections also list may be a teammate's, so prefer the rarest.
    Comparator<String> rarest = Comparator.comparingInt(actor -> holders.getOrDefault(actor, 0));
    Comparator<String> likeliestPawn =
        Comparator.comparing((String actor) -> !own.contains(actor))
            .thenComparing(actor -> !soundsLikePawn(actor))
            .thenComparing(rarest);
    List<DumpConnection> viewers = new ArrayList<>();
    for (NodeDescription connection : dump.connections()) {
      String controller =
          DumpLists.actors(connection.children()).stream()
              .filter(DumpConnection::soundsLikeController)
              .min(rarest)
              .orElse(null);
      String pawn =
          DumpLists.under(connection.children()).stream()
              .map(placed -> DumpLists.names(placed.list()))
              .filter(list -> controller == null || list.contains(controller))
              .flatMap(List::stream)
              .filter(actor -> !soundsLikeController(actor) && !soundsLikeState(actor))
              .min(likeliestPawn)
              .orElse(null);
      viewers.add(new DumpConnection(viewers.size(), connection.name(), controller, pawn));
    }
    return List.copyOf(viewers);
  }

  /** The index of the connection that a dump's results are for, stated or inferred, or -1. */
  static int ofResults(Dump dump, List<DumpConnection> viewers) {
    Dump.Results results = dump.results();
    if (results == null) {
      return -1;
    }
    // Commands typed together are all echoed before their dumps, so the controller is more
    // reliable.
    List<String> own = dump.viewersActors();
    List<DumpConnection> byController =
        viewers.stream().filter(viewer -> own.contains(viewer.controller)).toList();
    if (byController.size() == 1) {
      return byController.get(0).index;
    }
    if (results.connection() != null) {
      return results.connection();
    }
    if (viewers.size() <= 1) {
      return 0;
    }
    List<DumpConnection> fitting =
        viewers.stream().filter(viewer -> own.contains(viewer.pawn)).toList();
    return fitting.size() == 1 ? fitting.get(0).index : -1;
  }

  public static boolean soundsLikeController(String name) {
    return (name.contains("Controller") && !name.contains("AIController"))
        || name.startsWith("PC_")
        || name.contains("_PC_")
        || name.contains("PC_C");
  }

  public static boolean soundsLikePawn(String name) {
    return name.contains("Pawn") || name.contains("Character") || name.contains("Hero");
  }

  private static boolean soundsLikeState(String name) {
    return Stream.of("PlayerState", "GameState", "Debug", "HUD").anyMatch(name::contains);
  }
}
