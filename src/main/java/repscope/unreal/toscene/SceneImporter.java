package repscope.unreal.toscene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
import repscope.model.world.LinkDef;
import repscope.replication.registry.GraphPresets;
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

  /** Spreads any number of directions evenly, in radians. */
  private static final double GOLDEN_ANGLE = 2.399963229728653;

  private final DumpSet dumpSet;
  private final GameSettings settings;
  private final Assumptions assumed = new Assumptions();
  private final SceneNameAllocator names = new SceneNameAllocator();
  private final Map<Integer, String> clientNames = new LinkedHashMap<>();
  private final Map<String, Double> distances = new HashMap<>();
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
        "nothing moves, no actor is placed in the map or in a streaming level, and every link is perfect");
    graph = new GraphInference(dumpSet, settings, assumed);
    classes = new ClassInference(dumpSet, graph, tickRate, assumed);

    for (Dump.Skipped row : dumpSet.all(Dump::skipped)) {
      if (row.distance() != null) {
        distances.put(row.actor(), row.distance());
      }
      if (row.code() == Reason.DORMANT) {
        dormantActors.add(row.actor());
      }
    }
    for (Dump.Passed row : dumpSet.all(Dump::passed)) {
      if (row.distance() != null && !row.isViewers()) {
        distances.put(row.actor(), row.distance());
      }
    }
  }

  /** The file names, without folders, go into the scene's name and description. */
  public static ImportedScene make(DumpSet dumpSet, GameSettings settings, List<String> fileNames) {
    return new SceneImporter(dumpSet, settings)
        .make(fileNames.stream().map(Redaction::clean).toList());
  }

  private ImportedScene make(List<String> fileNames) {
    Map<String, String> actorNames = new LinkedHashMap<>();
    dumpSet.actorNames().forEach(actor -> actorNames.put(actor, names.of(actor)));
    List<ClientDef> clients = new ArrayList<>();
    for (DumpConnection viewer : dumpSet.viewers()) {
      if (clients.size() < FormatLimits.CLIENTS) {
        clients.add(client(viewer, clients));
      }
    }
    if (clients.isEmpty()) {
      clients.add(
          new ClientDef(
              names.fresh("Client0"), null, null, Vec.ZERO, 0, List.of(), LinkDef.PERFECT));
      assumed.add("a client at the origin, since the files name none", clients.get(0).name());
    }
    List<ActorDef> actors = new ArrayList<>();
    actorNames.keySet().forEach(actor -> actors.add(actor(actor, actors.size())));
    if (actors.isEmpty()) {
      addExamples(actors, clients.get(0));
    }
    GraphDef graphDef = graph(actors);
    List<ClassDef> classDefs = isLegacy() ? classes.forLegacyDriver() : classes.classes();
    List<String> lines = assumed.lines();
    String sources = String.join("; ", dumpSet.titles());
    StringBuilder description = new StringBuilder("Imported from " + String.join(", ", fileNames));
    description.append(sources.isEmpty() ? "." : " (" + sources + ").");
    lines.forEach(line -> description.append("\nAssumed: " + line + "."));
    String name = fileNames.isEmpty() ? "Imported" : fileNames.get(0).replaceFirst("\\.\\w+$", "");
    Scene scene =
        new Scene(
            FormatLimits.VERSION,
            SceneNameAllocator.valid(name),
            description.toString(),
            "Made from a real server's files. The scene's description lists the values that are assumed.",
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
            List.of(),
            List.of(),
            null);
    return new ImportedScene(scene, lines, clientNames.get(dumpSet.resultsFor()), actorNames);
  }

  private boolean isLegacy() {
    return settings.disabled() && dumpSet.graph() == null;
  }

  /**
   * Whether the files show that the server's graph has a place for the actor other than the origin.
   */
  private boolean hasRecordedPlace(String logged) {
    Vec at = place(logged);
    Double distance = distances.get(logged);
    double fromOrigin = viewpoint(dumpSet.viewer(dumpSet.resultsFor())).distance(Vec.ZERO);
    return at != null ? !at.isZero() : distance != null && Math.abs(distance - fromOrigin) > 1;
  }

  private GraphDef graph(List<ActorDef> actors) {
    if (isLegacy()) {
      return GraphPresets.named("legacy");
    }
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
        null, graph.nodes(actors, this::hasRecordedPlace), List.copyOf(routes), true);
  }

  private RouteDef fallback(RouteDef.@Nullable Flag flag, ClassRoute.Target target) {
    return new RouteDef(
        null, flag, graph.to(target, RouteDef.Mode.DYNAMIC).to(), RouteDef.Mode.DYNAMIC);
  }

  private ClientDef client(DumpConnection viewer, List<ClientDef> before) {
    boolean named = viewer.logged().equals(viewer.player());
    String name = names.fresh(named ? viewer.logged() : "Client" + viewer.index());
    clientNames.put(viewer.index(), name);
    String wanted = viewer.pawn() == null ? null : names.of(viewer.pawn());
    // Two spectators may watch one pawn, but only one client can possess it.
    String pawn =
        before.stream().anyMatch(other -> Names.same(other.pawn(), wanted)) ? null : wanted;
    if (pawn != null) {
      assumed.add("views from the pawn that its lists suggest", name);
      return ClientDef.of(name, graph.team(viewer), pawn);
    }
    assumed.add("the place that it views from", name);
    return new ClientDef(
        name, graph.team(viewer), null, viewpoint(viewer), 0, List.of(), LinkDef.PERFECT);
  }

  private Vec viewpoint(@Nullable DumpConnection viewer) {
    Vec pawn = viewer == null ? null : place(viewer.pawn());
    Vec controller = viewer == null ? null : place(viewer.controller());
    return pawn != null ? pawn : controller != null ? controller : Vec.ZERO;
  }

  private @Nullable Vec place(@Nullable String actor) {
    ActorInfo info = dumpSet.info(actor);
    return info == null || info.at() == null ? null : inWorld(info.at());
  }

  private ActorDef actor(String logged, int index) {
    ActorInfo info = dumpSet.info(logged);
    Integer owner = graph.owner(logged);
    Vec at = place(logged);
    if (at == null) {
      Double distance = distances.get(logged);
      assumed.add(
          distance != null
              ? "the direction from the viewer, at the logged distance"
              : "the place, beside the viewer",
          logged);
      DumpConnection viewer =
          dumpSet.viewer(
              distance == null && owner != null ? owner : Math.max(0, dumpSet.resultsFor()));
      boolean viewed = viewer != null && logged.equals(viewer.pawn());
      at = around(viewpoint(viewer), viewed ? 0 : distance != null ? distance : 1000, index);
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
        owner == null ? null : clientNames.get(owner),
        List.of(),
        dormant,
        false,
        null,
        false,
        null,
        null,
        null,
        0,
        List.of(),
        List.of(),
        null,
        null,
        null,
        null,
        false);
  }

  /** Adds one actor per class. Settings name no actors, so the scene would otherwise be empty. */
  private void addExamples(List<ActorDef> actors, ClientDef client) {
    for (ClassDef type :
        classes.classes().subList(0, Math.min(MAX_EXAMPLES, classes.classes().size()))) {
      ActorDef example =
          ActorDef.of(
              names.fresh(type.name() + "_0"), type.name(), around(Vec.ZERO, 3000, actors.size()));
      actors.add(example.ownedBy(client.name(), null));
      assumed.add("an example of its class, owned by the client", example.name());
    }
  }

  private static Vec around(Vec centre, double distance, int index) {
    double angle = index * GOLDEN_ANGLE;
    double x = centre.x() + distance * StrictMath.cos(angle);
    double y = centre.y() + distance * StrictMath.sin(angle);
    return inWorld(new Vec(Math.rint(100 * x) / 100, Math.rint(100 * y) / 100, centre.z()));
  }

  private static Vec inWorld(Vec at) {
    return new Vec(
        ClassInference.clamp(at.x(), -Vec.LIMIT, Vec.LIMIT),
        ClassInference.clamp(at.y(), -Vec.LIMIT, Vec.LIMIT),
        ClassInference.clamp(at.z(), -Vec.LIMIT, Vec.LIMIT));
  }
}
