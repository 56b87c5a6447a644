package repscope.unreal.dump;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.util.Names;

/** The dumps that describe one moment: at most one of each kind. */
public final class DumpSet {
  public static final DumpSet NONE = new DumpSet(List.of());

  private final Map<Dump.Kind, Dump> dumps = new EnumMap<>(Dump.Kind.class);
  private final Map<String, ActorInfo> actors = new LinkedHashMap<>();
  private final List<DumpConnection> viewers;
  private final int resultsFor;

  /** The controller that all the actor info is about, if it is about one connection. */
  private final @Nullable String soleController;

  /** Of several dumps of one kind, the first is kept. */
  public DumpSet(List<Dump> given) {
    given.forEach(dump -> dumps.putIfAbsent(dump.kind(), dump));
    Dump graph = graph();
    all(Dump::actors).forEach(actor -> actors.putIfAbsent(Names.key(actor.name()), actor));
    List<String> controllers = controllers();
    boolean singleLinks = actors.values().stream().allMatch(actor -> actor.links().size() <= 1);
    soleController = controllers.size() == 1 && singleLinks ? controllers.get(0) : null;
    List<DumpConnection> listed = graph == null ? List.of() : DumpConnection.of(graph);
    resultsFor = graph == null ? -1 : DumpConnection.ofResults(graph, listed);
    viewers = completed(listed);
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
    boolean unnamed =
        links.size() == 1 && links.get(0).controller() == null && soleController == null;
    boolean alone = viewers.size() == 1 && links.size() == 1;
    return alone && (viewer.controller() == null || unnamed) ? links.get(0) : null;
  }

  /** This set, with any missing kinds of dump taken from another set. */
  public DumpSet over(DumpSet other) {
    return new DumpSet(
        Stream.concat(dumps.values().stream(), other.dumps.values().stream()).toList());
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

  /** Finds a connection's own pawn by its cull distance, which the engine sets to 0. */
  private @Nullable String pawnOf(String controller) {
    for (ActorInfo actor : actors.values()) {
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
