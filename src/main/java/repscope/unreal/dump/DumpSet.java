package repscope.unreal.dump;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.util.Names;

/** The dumps that describe one moment: at most one of each kind. */
public final class DumpSet {
  public static final DumpSet NONE = new DumpSet(null, null, null);

  private final @Nullable Dump graph;
  private final @Nullable Dump actorInfo;
  private final @Nullable Dump routing;
  private final Map<String, ActorInfo> actors = new LinkedHashMap<>();
  private final List<DumpConnection> viewers;
  private final int resultsFor;

  /** The controller that all the actor info is about, if it is about one connection. */
  private final @Nullable String soleController;

  public DumpSet(@Nullable Dump graph, @Nullable Dump actorInfo, @Nullable Dump routing) {
    this.graph = graph;
    this.actorInfo = actorInfo;
    this.routing = routing;
    if (actorInfo != null) {
      actorInfo.actors().forEach(actor -> actors.putIfAbsent(Names.key(actor.name()), actor));
    }
    List<String> controllers = controllers();
    soleController =
        controllers.size() == 1
                && actors.values().stream().allMatch(actor -> actor.links().size() <= 1)
            ? controllers.get(0)
            : null;
    List<DumpConnection> listed = graph == null ? List.of() : DumpConnection.of(graph);
    resultsFor = graph == null ? -1 : DumpConnection.ofResults(graph, listed);
    viewers = completed(listed);
  }

  public @Nullable Dump graph() {
    return graph;
  }

  public @Nullable Dump actorInfo() {
    return actorInfo;
  }

  public @Nullable Dump routing() {
    return routing;
  }

  /** The connections that the dumps list or imply. */
  public List<DumpConnection> viewers() {
    return viewers;
  }

  /** The index of the connection whose skipped and passed actors are known, or -1. */
  public int resultsFor() {
    return resultsFor;
  }

  public @Nullable DumpConnection viewer(int index) {
    return viewers.stream().filter(viewer -> viewer.index() == index).findFirst().orElse(null);
  }

  public @Nullable ActorInfo info(@Nullable String actor) {
    return actor == null ? null : actors.get(Names.key(actor));
  }

  /** The actor's class as a channel gave it, or else as its name suggests. */
  public String classOf(String actor) {
    ActorInfo info = info(actor);
    return info != null && info.className() != null ? info.className() : DumpLists.stem(actor);
  }

  /** Every actor that the dumps name. */
  public Set<String> actorNames() {
    Set<String> names = graph == null ? new LinkedHashSet<>() : graph.actorNames();
    actors.values().forEach(actor -> names.add(actor.name()));
    return names;
  }

  /** The actor's state on a connection, or null if the log has none that is certainly for it. */
  public ActorInfo.@Nullable Link link(String actor, DumpConnection viewer) {
    ActorInfo info = info(actor);
    List<ActorInfo.Link> links = info == null ? List.of() : info.links();
    for (ActorInfo.Link link : links) {
      if (Names.same(
          link.controller() != null ? link.controller() : soleController, viewer.controller())) {
        return link;
      }
    }
    boolean alone = viewers.size() == 1 && links.size() == 1;
    return alone
            && (viewer.controller() == null
                || (links.get(0).controller() == null && soleController == null))
        ? links.get(0)
        : null;
  }

  /** This set, with any missing kinds of dump taken from another set. */
  public DumpSet over(DumpSet other) {
    return new DumpSet(
        graph != null ? graph : other.graph,
        actorInfo != null ? actorInfo : other.actorInfo,
        routing != null ? routing : other.routing);
  }

  /** The nodes of one connection. */
  public List<NodeDescription> nodesOf(DumpConnection viewer) {
    return graph != null && viewer.index() < graph.connections().size()
        ? graph.connections().get(viewer.index()).children()
        : List.of();
  }

  /**
   * Adds connections known from results and channels, for a tree that is missing or names no
   * actors.
   */
  private List<DumpConnection> completed(List<DumpConnection> listed) {
    List<DumpConnection> all = new ArrayList<>(listed);
    if (graph != null && resultsFor >= 0) {
      List<String> own = graph.viewersActors();
      DumpConnection known =
          resultsFor < all.size()
              ? all.get(resultsFor)
              : new DumpConnection(resultsFor, "", null, null);
      String controller =
          known.controller() != null
              ? known.controller()
              : own.stream().filter(DumpConnection::soundsLikeController).findFirst().orElse(null);
      String pawn =
          own.stream().filter(actor -> !actor.equals(controller)).findFirst().orElse(known.pawn());
      DumpConnection viewer =
          new DumpConnection(
              resultsFor,
              known.logged(),
              controller,
              own.contains(known.pawn()) ? known.pawn() : pawn);
      if (resultsFor < all.size()) {
        all.set(resultsFor, viewer);
      } else {
        all.add(viewer);
      }
    }
    if (all.isEmpty()) {
      for (String controller : controllers()) {
        all.add(new DumpConnection(all.size(), "", controller, pawnOf(controller)));
      }
    }
    return List.copyOf(all);
  }

  private List<String> controllers() {
    return actors.values().stream()
        .flatMap(actor -> actor.links().stream())
        .map(ActorInfo.Link::controller)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /**
   * The engine sets the cull distance of a connection's own pawn to 0, which identifies the pawn.
   */
  private @Nullable String pawnOf(String controller) {
    for (ActorInfo actor : actors.values()) {
      boolean culled = actor.settings() != null && actor.settings().cullDistance() > 0;
      if (culled && !DumpConnection.soundsLikeController(actor.name())) {
        for (ActorInfo.Link link : actor.links()) {
          if (controller.equals(link.controller()) && Objects.equals(link.cullDistance(), 0.0)) {
            return actor.name();
          }
        }
      }
    }
    return null;
  }
}
