package repscope.unreal.toscene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Reason;
import repscope.model.classes.ClassDef;
import repscope.model.format.FormatLimits;
import repscope.model.graph.GraphDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Crowds;
import repscope.model.scene.Scene;
import repscope.model.scene.SceneView;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.dump.Redaction;
import repscope.unreal.ini.GameSettings;
import repscope.util.Names;

/** Makes a scene from dumps and settings. Values that they do not give are listed as assumed. */
public final class SceneImporter {
  private static final int DEFAULT_TICK_RATE = 30;
  private static final int MAX_EXAMPLES = 50;

  /** Ticks before the first logged frame, in which channels open and dormancy settles. */
  private static final int WARM_UP = 21;

  private final DumpSet dumpSet;
  private final GameSettings settings;
  private final Assumptions assumed = new Assumptions();
  private final SceneNameAllocator names = new SceneNameAllocator();
  private final Map<Integer, String> clientNames = new LinkedHashMap<>();
  private final LoggedSpan span;
  private final Whereabouts places;
  private final Set<String> cast;
  private final List<String> pawns;
  private final Set<String> dormantActors = new HashSet<>();
  private final GraphInference graph;
  private final ClassInference classes;
  private final int tickRate;

  private SceneImporter(DumpSet dumpSet, GameSettings settings) {
    this.dumpSet = dumpSet;
    this.settings = settings;
    tickRate = Objects.requireNonNullElse(settings.tickRate(), DEFAULT_TICK_RATE);
    if (settings.tickRate() == null) {
      assumed.add("the tick rate (" + DEFAULT_TICK_RATE + ")");
    }
    assumed.add(
        "no actor is placed in the map or in a streaming level, and no link has delay or loss");
    settings.assumed().forEach(assumed::add);
    span = new LoggedSpan(dumpSet);
    places = new Whereabouts(dumpSet, span, assumed);
    cast = dumpSet.actorNames();
    Dump tree = dumpSet.graph();
    if (tree == null || !tree.namesEveryActor() || dumpSet.borrowedTree() != null) {
      cast.addAll(span.actorsWithRows());
    }
    graph = new GraphInference(dumpSet, span, settings, assumed);
    classes = new ClassInference(dumpSet, span, cast, graph, tickRate, assumed);
    pawns =
        graph.viewers().stream()
            .map(DumpConnection::pawn)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    dumpSet.all(Dump::skipped).stream()
        .filter(row -> row.code() == Reason.DORMANT)
        .forEach(row -> dormantActors.add(row.actor()));
  }

  /** The file names, without folders, go into the scene's name and description. */
  public static ImportedScene make(DumpSet dumpSet, GameSettings settings, List<String> fileNames) {
    List<String> names = fileNames.stream().map(Redaction::clean).toList();
    return dumpSet.titles().isEmpty()
        ? SettingsImporter.make(settings, names)
        : new SceneImporter(dumpSet, settings).make(names);
  }

  private ImportedScene make(List<String> fileNames) {
    Map<String, String> actorNames = new LinkedHashMap<>();
    cast.forEach(actor -> actorNames.put(actor, names.of(actor)));
    List<ClientDef> clients = new ArrayList<>();
    for (DumpConnection viewer : graph.viewers()) {
      if (clients.size() < FormatLimits.CLIENTS) {
        clients.add(client(viewer, clients));
      }
    }
    if (clients.isEmpty()) {
      clients.add(
          new ClientDef(
              names.fresh("Client0"), null, null, Vec.ZERO, 0, List.of(), settings.link()));
      assumed.add("a client at the origin, since the files name none", clients.get(0).name());
    }
    List<ActorDef> actors = new ArrayList<>();
    actorNames.keySet().forEach(actor -> actors.add(actor(actor)));
    if (actors.isEmpty()) {
      addExamples(actors, clients.get(0));
    }
    places.simplify();
    GraphDef graphDef = graph(actors);
    List<ClassDef> classDefs = classes.classes();
    assumed.add(
        places.anyMoves()
            ? "actors move straight and evenly between their logged places, and stand still before and after"
            : "nothing moves");
    if (span.results.size() > 1 || places.anyMoves()) {
      assumed.add(
          "the actors of the logged moment exist, with its nodes and dormancy, for the whole run");
    }
    List<String> lines = assumed.lines();
    String sources = String.join("; ", dumpSet.titles());
    StringBuilder description = new StringBuilder("Imported from " + String.join(", ", fileNames));
    description.append(sources.isEmpty() ? "." : " (" + sources + ").");
    lines.forEach(line -> description.append("\nAssumed: " + line + "."));
    String name = fileNames.isEmpty() ? "Imported" : fileNames.get(0).replaceFirst("\\.\\w+$", "");
    IntFunction<ImportedScene> atTick =
        tick -> {
          long frameOfTick0 = span.moment - tick;
          String moment = tick == 0 ? "" : "Tick " + tick + " is the logged moment. ";
          Scene scene =
              new Scene(
                  FormatLimits.VERSION,
                  SceneNameAllocator.valid(name),
                  description.toString(),
                  "Made from a real server's files. "
                      + moment
                      + "The scene's description lists the values that are assumed.",
                  SceneView.NONE,
                  1,
                  tickRate,
                  graphDef,
                  settings.tags().stream().limit(FormatLimits.ENTRIES).toList(),
                  classDefs,
                  List.of(),
                  List.copyOf(clients),
                  List.copyOf(actors),
                  Crowds.NONE,
                  List.of(),
                  List.of(),
                  places.steps(frameOfTick0, tickRate, names::of),
                  List.of(),
                  null);
          NavigableMap<Integer, Dump.Results> results = new TreeMap<>();
          span.results.forEach((frame, rows) -> results.put((int) (frame - frameOfTick0), rows));
          return new ImportedScene(
              scene, lines, clientNames.get(dumpSet.resultsFor()), actorNames, tick, results);
        };
    if (cast.isEmpty()) {
      return atTick.apply(0);
    }
    ImportedScene early = atTick.apply(WARM_UP + (int) (span.moment - places.firstFrame()));
    int delay = ImportVerifier.bestDelay(early);
    return delay == 0 ? early : atTick.apply(early.tick() + delay);
  }

  private GraphDef graph(List<ActorDef> actors) {

    List<RouteDef> routes = new ArrayList<>(classes.routes());
    if (dumpSet.graph() == null
        && routes.stream().noneMatch(route -> Names.same(route.className(), "Actor"))) {
      assumed.add("the routes of all other classes, which go by their flags or else to the grid");
      routes.add(fallback(RouteDef.Flag.ALWAYS_RELEVANT, ClassRoute.Target.EVERYONE));
      routes.add(fallback(RouteDef.Flag.ONLY_RELEVANT_TO_OWNER, ClassRoute.Target.OWNER));
      routes.add(fallback(null, ClassRoute.Target.GRID));
    }
    assumed.add(
        "the destruction distance ("
            + Names.figure(
                GraphDef.DESTRUCTION_DISTANCE.statedOrDefault(null, FormatLimits.VERSION))
            + ")");
    return new GraphDef(
        null,
        graph.nodes(
            Stream.concat(actors.stream().map(ActorDef::at), places.allPlaces()).toList(),
            places::hasRecordedPlace),
        List.copyOf(routes),
        true);
  }

  private RouteDef fallback(RouteDef.@Nullable Flag flag, ClassRoute.Target target) {
    return new RouteDef(
        null, flag, graph.to(target, RouteDef.Mode.DYNAMIC).to(), RouteDef.Mode.DYNAMIC);
  }

  private ClientDef client(DumpConnection viewer, List<ClientDef> before) {
    boolean named = viewer.logged().equals(viewer.player());
    String name =
        names.fresh(named ? Redaction.understood(viewer.logged()) : "Client" + viewer.index());
    clientNames.put(viewer.index(), name);
    String wanted = viewer.pawn() == null ? null : names.of(viewer.pawn());
    // Two spectators may watch one pawn, but only one client can possess it.
    String pawn =
        before.stream().anyMatch(other -> Names.same(other.pawn(), wanted)) ? null : wanted;
    if (pawn != null) {
      assumed.add("views from the pawn that its lists suggest", name);
      return new ClientDef(name, graph.team(viewer), pawn, null, 0, List.of(), settings.link());
    }
    assumed.add("the place that it views from", name);
    return new ClientDef(
        name, graph.team(viewer), null, places.viewpoint(viewer), 0, List.of(), settings.link());
  }

  private ActorDef actor(String logged) {
    ActorInfo info = dumpSet.info(logged);
    Integer owner = graph.owner(logged);
    String parent = parent(logged);
    boolean carried = parent != null && !places.hasRecordedPlace(logged);
    if (carried) {
      assumed.add("the place, which is that of the actor that it depends on", logged);
    }
    Vec at =
        carried
            ? Objects.requireNonNullElse(places.start(requireNonNull(parent)), Vec.ZERO)
            : places.place(logged, owner);
    boolean mayBeHeld = owner == null && graph.isListedDynamic(logged) && !classes.isPawn(logged);
    String holder = mayBeHeld ? places.holder(logged, pawns) : null;
    if (holder != null) {
      assumed.add("held and owned by the pawn that it is next to", logged);
    }
    Boolean stated = info == null ? null : info.dormant();
    boolean dormant =
        stated != null ? stated : dormantActors.contains(logged) || graph.isListedDormant(logged);
    if (stated == null && !dormant) {
      assumed.add("awake", logged);
    }
    return new ActorDef(
        names.of(logged),
        classes.classOf(logged),
        at,
        Vec.ZERO,
        null,
        null,
        holder != null ? names.of(holder) : owner == null ? null : clientNames.get(owner),
        List.of(),
        dormant,
        false,
        null,
        false,
        null,
        parent == null ? null : names.of(parent),
        parent != null && carried ? names.of(parent) : null,
        0,
        List.of(),
        List.of(),
        null,
        null,
        classes.ownCullDistance(logged),
        classes.ownUpdateHz(logged),
        parent != null && graph.isListed(logged));
  }

  /** The actor that this one depends on, unless that leads back to it, which a scene forbids. */
  private @Nullable String parent(String logged) {
    Set<String> seen = new HashSet<>();
    for (String each = logged; each != null; each = dumpSet.parent(each)) {
      if (!seen.add(Names.key(each))) {
        assumed.add("no parent, since the logged dependencies form a circle", logged);
        return null;
      }
    }
    ActorInfo listed = dumpSet.info(dumpSet.parent(logged));
    ActorInfo own = dumpSet.info(logged);
    if (own != null && own.parents().size() > 1) {
      assumed.add("depends only on the first of its logged parents", logged);
    }
    return listed != null ? listed.name() : dumpSet.parent(logged);
  }

  /** Adds one actor per class. Settings name no actors, so the scene would otherwise be empty. */
  private void addExamples(List<ActorDef> actors, ClientDef client) {
    for (ClassDef type :
        classes.classes().subList(0, Math.min(MAX_EXAMPLES, classes.classes().size()))) {
      ActorDef example =
          ActorDef.of(
              names.fresh(type.name() + "_0"),
              type.name(),
              Whereabouts.around(Vec.ZERO, 3000, actors.size()));
      actors.add(example.ownedBy(client.name(), null));
      assumed.add("an example of its class, owned by the client", example.name());
    }
  }
}
