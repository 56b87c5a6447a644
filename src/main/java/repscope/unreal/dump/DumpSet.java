package repscope.unreal.dump;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.util.Names;

/**
 * The dumps that describe one moment: one of each kind, with all connections' actor info joined.
 */
public final class DumpSet {
  public static final DumpSet NONE = new DumpSet(List.of());

  private final Map<Dump.Kind, Dump> dumps = new EnumMap<>(Dump.Kind.class);
  private final Map<String, ActorInfo> actors = new LinkedHashMap<>();
  private final List<DumpConnection> viewers;
  private final int resultsFor;

  private final List<Dump> given;
  private final Supplier<List<Dump>> around;
  private final ConnectionDumps infos;

  /** The controller that each dump of actor info is for. */
  private final List<@Nullable String> owners;

  private final Set<String> gridActors;
  private final Map<String, String> parents = new HashMap<>();
  private @Nullable Dump borrowedTree;
  private volatile @Nullable Set<String> treeActors;

  /**
   * Of several dumps of one kind, the first is kept. Actor info of its frame is joined to it, and
   * results that have no tree get the first tree.
   */
  public DumpSet(List<Dump> given) {
    this(given, List::of);
  }

  /**
   * @param around reads the dumps before and after these, when they are needed
   */
  public DumpSet(List<Dump> given, Supplier<List<Dump>> around) {
    this.given = given;
    this.around = around;
    given.forEach(dump -> dumps.putIfAbsent(dump.kind(), dump));
    Dump first = dumps.get(Dump.Kind.GRAPH);
    if (first != null && first.roots().isEmpty()) {
      borrowedTree =
          given.stream().filter(dump -> !dump.roots().isEmpty()).findFirst().orElse(null);
      if (borrowedTree != null) {
        dumps.put(Dump.Kind.GRAPH, first.withTreeOf(borrowedTree));
      }
    }
    Dump graph = dumps.get(Dump.Kind.GRAPH);
    infos = new ConnectionDumps(given);
    gridActors =
        graph == null || (infos.dumps().isEmpty() && graph.results() == null)
            ? Set.of()
            : graph.gridActors();
    List<DumpConnection> listed =
        graph == null ? List.of() : infos.naming(DumpConnection.of(graph));
    resultsFor = graph == null ? -1 : DumpConnection.ofResults(graph, listed);
    viewers = completed(listed);
    owners = infos.owners(listed);
    Dump joined = infos.joined(owners);
    if (joined != null) {
      Dump placed = joined.withRecordedPlaces(actor -> gridActors.contains(actor.name()));
      dumps.put(Dump.Kind.ACTOR_INFO, placed);
      for (ActorInfo actor : placed.actors()) {
        actors.put(Names.key(actor.name()), actor);
        actor.parents().forEach(parent -> parents.putIfAbsent(Names.key(actor.name()), parent));
        actor.dependents().forEach(child -> parents.putIfAbsent(Names.key(child), actor.name()));
      }
    }
  }

  /** A set that has only the dump's tree and results, if it has any. */
  public static DumpSet ofGraph(Dump dump) {
    return dump.kind() == Dump.Kind.GRAPH ? new DumpSet(List.of(dump)) : NONE;
  }

  public @Nullable Dump graph() {
    return dump(Dump.Kind.GRAPH);
  }

  public @Nullable Dump dump(Dump.Kind kind) {
    return dumps.get(kind);
  }

  /** One part of the dumps, such as {@code Dump::routes}. It is empty if no dump has it. */
  public <T> List<T> all(Function<Dump, List<T>> part) {
    return dumps.values().stream().flatMap(dump -> part.apply(dump).stream()).toList();
  }

  public List<String> titles() {
    return dumps.values().stream().map(Dump::title).toList();
  }

  public Dump.@Nullable Results results() {
    Dump graph = graph();
    return graph == null ? null : graph.results();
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
    Dump graph = graph();
    Set<String> names = graph == null ? new LinkedHashSet<>() : graph.actorNames();
    actors.values().forEach(actor -> names.add(actor.name()));
    for (ActorInfo actor : actors.values()) {
      Stream.concat(actor.parents().stream(), actor.dependents().stream())
          .filter(name -> info(name) == null)
          .forEach(names::add);
    }
    return names;
  }

  /** The actor's state on a connection, or null if the log has none that is certainly for it. */
  public ActorInfo.@Nullable Link link(String actor, DumpConnection viewer) {
    ActorInfo info = info(actor);
    List<ActorInfo.Link> links = info == null ? List.of() : info.links();
    for (ActorInfo.Link link : links) {
      if (Names.same(link.controller(), viewer.controller())) {
        return link;
      }
    }
    boolean unnamed = links.size() == 1 && links.get(0).controller() == null;
    boolean alone = viewers.size() == 1 && links.size() == 1;
    return alone && (viewer.controller() == null || unnamed) ? links.get(0) : null;
  }

  /**
   * Whether the actor info is certain that the connection has no state for the actor, and so no
   * channel.
   */
  public boolean neverMet(String actor, DumpConnection viewer) {
    ActorInfo info = info(actor);
    if (info == null
        || link(actor, viewer) != null
        || info.links().stream().anyMatch(link -> link.controller() == null)) {
      return false;
    }
    // A connection's links come after the actors, so a dump with none of them may be cut off.
    boolean printed = actors.keySet().stream().anyMatch(other -> link(other, viewer) != null);
    return printed
        || (infos.dumps().size() > 1
            && owners.subList(0, owners.size() - 1).stream()
                .anyMatch(owner -> Names.same(owner, viewer.controller())));
  }

  /** The dumps of the same run near this moment, in the log's order. It reads the log. */
  public List<Dump> around() {
    return around.get();
  }

  /**
   * The frames from the last send to the actor info, if an open channel shows that the actor is
   * being sent at about the time of the graph's dump. Otherwise null.
   */
  public @Nullable Long sentLately(String actor, DumpConnection viewer) {
    ActorInfo.Link link = link(actor, viewer);
    Dump info = dump(Dump.Kind.ACTOR_INFO);
    Dump graph = graph();
    if (link == null
        || !Boolean.TRUE.equals(link.channelOpen())
        || link.lastSent() == null
        || link.lastSent() == 0
        || info == null
        || info.frame() == null) {
      return null;
    }
    long ago = info.frame() - link.lastSent();
    long beforeGraph = graph == null || graph.frame() == null ? 0 : graph.frame() - link.lastSent();
    // An older send may be the last one before the actor stopped being relevant.
    boolean lately =
        beforeGraph <= 0
            ? ago <= SentInGather.LONGEST_PERIOD
            : ago <= 1 && beforeGraph <= SentInGather.LONGEST_PERIOD;
    return lately && ago >= 0 ? ago : null;
  }

  /** The actor that this one is sent with, or null. */
  public @Nullable String parent(String actor) {
    return parents.get(Names.key(actor));
  }

  public boolean isInGrid(String actor) {
    return gridActors.contains(actor);
  }

  /**
   * Whether a row's distance is the actor's own. For an actor whose place the graph did not record,
   * it is the viewer's distance from the origin.
   */
  public boolean hasOwnDistance(String actor) {
    ActorInfo info = info(actor);
    Dump graph = graph();
    if (gridActors.contains(actor) || (info != null && info.at() != null)) {
      return true;
    }
    return (info == null || info.settings() == null)
        && (graph == null || !namedInTree(graph).contains(actor));
  }

  private Set<String> namedInTree(Dump graph) {
    Set<String> named = treeActors;
    if (named == null) {
      named = DumpLists.actors(graph.roots());
      treeActors = named;
    }
    return named;
  }

  /** The dump whose tree stands in for results that were printed alone, or null. */
  public @Nullable Dump borrowedTree() {
    return borrowedTree;
  }

  /** This set, with any missing kinds of dump taken from another set. */
  public DumpSet over(DumpSet other) {
    return new DumpSet(
        Stream.concat(
                given.stream(),
                other.given.stream()
                    .filter(
                        dump ->
                            dump.kind() == Dump.Kind.GRAPH
                                || !dumps.containsKey(dump.kind())
                                || !given.contains(dump)))
            .toList(),
        given.isEmpty() || (graph() == null && other.graph() != null) ? other.around : around);
  }

  /** The nodes of one connection. */
  public List<NodeDescription> nodesOf(DumpConnection viewer) {
    Dump graph = graph();
    return graph != null && viewer.index() < graph.connections().size()
        ? graph.connections().get(viewer.index()).children()
        : List.of();
  }

  /** Adds connections from results and channels, if the tree is missing or names no actors. */
  private List<DumpConnection> completed(List<DumpConnection> listed) {
    List<DumpConnection> all = new ArrayList<>(listed);
    List<String> own = all(Dump::viewersActors);
    if (resultsFor >= all.size()) {
      all.add(new DumpConnection(resultsFor, "", null, null).completedBy(own));
    } else if (resultsFor >= 0) {
      all.set(resultsFor, all.get(resultsFor).completedBy(own));
    }
    if (all.isEmpty()) {
      for (String controller : infos.controllers()) {
        all.add(new DumpConnection(all.size(), "", controller, pawnOf(controller)));
      }
    }
    return List.copyOf(all);
  }

  /** Finds a connection's own pawn by its cull distance, which the engine sets to 0. */
  private @Nullable String pawnOf(String controller) {
    for (ActorInfo actor :
        infos.dumps().stream().flatMap(dump -> dump.actors().stream()).toList()) {
      if (actor.cullDistance() > 0 && !DumpConnection.soundsLikeController(actor.name())) {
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
