package repscope.unreal.toscene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.model.classes.ActorClass;
import repscope.model.format.FormatLimits;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef.Mode;
import repscope.model.graph.Setting;
import repscope.model.value.Vec;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.ClassRoute.Target;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpLists;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.dump.Redaction;
import repscope.unreal.dump.SentInGather;
import repscope.unreal.ini.GameSettings;
import repscope.util.Names;

/** Works out a scene's nodes, and each actor's nodes and owner, from a dump's tree. */
final class GraphInference {
  /** The nodes that an actor or a class is routed to. */
  record Placement(List<String> to, Mode as) {}

  static final String GRID = "grid";
  private static final String LIMITER = "frequencyLimiter";
  private static final Setting<Double> CELL_SIZE =
      NodeTypes.setting(GRID, "cellSize", Double.class);
  private static final Setting<Vec> BIAS = NodeTypes.setting(GRID, "bias", Vec.class);
  static final Setting<Boolean> SPATIAL_FREQUENCY =
      NodeTypes.setting(GRID, "spatialFrequency", Boolean.class);
  static final Setting<Integer> BUCKETS = NodeTypes.setting(GRID, "buckets", Integer.class);
  private static final Vec WIDE_BIAS = new Vec(-2097152, -2097152, 0);

  /** A longer wait more likely means that the actor has just come into range. */
  private static final int USUAL_MOST_BUCKETS = 8;

  private final DumpSet dumpSet;
  private final GameSettings settings;
  private final Assumptions assumed;
  private final SceneNameAllocator names = new SceneNameAllocator(Redaction::understood);
  private final Map<String, NodeDef> nodes = new LinkedHashMap<>();
  private final Map<String, Set<String>> holders = new HashMap<>();
  private final Map<String, Mode> modes = new HashMap<>();
  private final Map<String, Integer> owners = new HashMap<>();
  private final Map<Integer, String> teams = new HashMap<>();
  private final Map<String, ClassRoute> routes = new LinkedHashMap<>();
  private final Set<String> ranked = new HashSet<>();
  private final Map<String, Placement> placements = new HashMap<>();
  private final LoggedSpan span;

  /** The logged connections, and one for each other player's pawn that a team's list holds. */
  private final List<DumpConnection> viewers;

  private boolean treeIsWhole;

  /** The most buckets that a cell of the dump shows; 0 if it shows no dynamic list. */
  private int buckets;

  GraphInference(DumpSet dumpSet, LoggedSpan span, GameSettings settings, Assumptions assumed) {
    this.span = span;
    viewers = new ArrayList<>(dumpSet.viewers());
    this.dumpSet = dumpSet;
    this.settings = settings;
    this.assumed = assumed;
    settings.routes().forEach(route -> routes.put(Names.key(route.className()), route));
    // What the server printed is what it really did, so it wins over the settings.
    dumpSet.all(Dump::routes).forEach(route -> routes.put(Names.key(route.className()), route));
    for (DumpConnection viewer : dumpSet.viewers()) {
      Stream.of(viewer.controller(), viewer.pawn())
          .filter(Objects::nonNull)
          .forEach(actor -> owners.putIfAbsent(actor, viewer.index()));
    }
    Dump graph = dumpSet.graph();
    if (graph != null) {
      treeIsWhole = graph.namesEveryActor();
      ranked.addAll(span.actorsWithRows());
      // Our own print lists the actors that wait for an owner as if that were a node.
      graph.nodes().stream()
          .filter(node -> !node.name().equals("Pending"))
          .limit(FormatLimits.NODES / 4)
          .forEach(this::readGlobal);
      readConnections();
    }
  }

  List<DumpConnection> viewers() {
    return viewers;
  }

  boolean isListed(String actor) {
    return holders.containsKey(actor);
  }

  boolean isListedDynamic(String actor) {
    return modes.get(actor) == Mode.DYNAMIC;
  }

  Collection<ClassRoute> routes() {
    return routes.values();
  }

  @Nullable Integer owner(String actor) {
    return owners.get(actor);
  }

  @Nullable String team(DumpConnection viewer) {
    return teams.get(viewer.index());
  }

  boolean isListedDormant(String actor) {
    return modes.get(actor) == Mode.DORMANCY;
  }

  boolean isSpatial(Placement placement) {
    return placement.to().stream()
        .anyMatch(name -> requireNonNull(nodes.get(name)).type().equals(GRID));
  }

  /** Where the tree has the actor; failing that, where its class goes; failing that, a guess. */
  Placement placement(String actor, String className, String nativeName) {
    return placements.computeIfAbsent(actor, key -> findPlacement(actor, className, nativeName));
  }

  private Placement findPlacement(String actor, String className, String nativeName) {
    ClassRoute route = routes.getOrDefault(Names.key(className), routes.get(Names.key(nativeName)));
    Set<String> held = holders.get(actor);
    if (held != null) {
      // An actor routed by dormancy looks dynamic while it is awake.
      boolean awake =
          modes.get(actor) == Mode.DYNAMIC && route != null && route.mode() == Mode.DORMANCY;
      // A connection's node returns its pawn without a route, so all pawns can share one route.
      boolean pawn = viewers.stream().anyMatch(viewer -> actor.equals(viewer.pawn()));
      List<String> routed =
          held.stream()
              .filter(
                  name ->
                      !pawn
                          || !requireNonNull(nodes.get(name)).type().equals(Target.OWNER.nodeType))
              .toList();
      return new Placement(
          routed.isEmpty() ? List.copyOf(held) : routed,
          awake ? Mode.DORMANCY : modes.getOrDefault(actor, Mode.DYNAMIC));
    }
    if ((treeIsWhole || dumpSet.parent(actor) != null || ActorClass.isUnroutedOnPurpose(nativeName))
        && !ranked.contains(actor)) {
      return to(Target.NOWHERE, Mode.DYNAMIC);
    }
    if (route != null
        && route.target() != Target.UNKNOWN
        && !(route.target() == Target.NOWHERE && DumpConnection.soundsLikeController(actor))) {
      return placement(route);
    }
    assumed.add("the node, guessed from the name and the cull distance", actor);
    if (DumpConnection.soundsLikeController(actor)) {
      return to(Target.OWNER, Mode.DYNAMIC);
    }
    ActorInfo info = dumpSet.info(actor);
    boolean soundsGlobal =
        !ClassInference.parentByName(className).equals("Actor")
            && !DumpConnection.soundsLikePawn(className);
    boolean everywhere =
        (info != null && info.settings() != null) ? info.cullDistance() == 0 : soundsGlobal;
    return everywhere ? to(Target.EVERYONE, Mode.DYNAMIC) : to(Target.GRID, Mode.DORMANCY);
  }

  Placement placement(ClassRoute route) {
    if (!route.isStandard()) {
      assumed.add("the meaning of the game's own mapping", route.mapping());
    }
    if (route.target() == Target.NOWHERE && route.className().contains("PlayerState")) {
      String limiter =
          nodes.values().stream()
              .filter(node -> node.type().equals(LIMITER))
              .map(NodeDef::name)
              .findFirst()
              .orElseGet(() -> node(names.fresh("PlayerStates"), LIMITER));
      assumed.add(
          "served by a frequency limiter, as in Lyra, although not routed", route.className());
      return new Placement(List.of(limiter), Mode.DYNAMIC);
    }
    // Lyra leaves controllers unrouted, since its connection node finds them by itself.
    boolean controller =
        route.target() == Target.NOWHERE && route.className().contains("PlayerController");
    return to(controller ? Target.OWNER : route.target(), route.mode());
  }

  /** The first node of the target's type, made if the dump has none. */
  Placement to(Target target, Mode mode) {
    String type = target.nodeType;
    if (type.isEmpty()) {
      return new Placement(List.of(), Mode.DYNAMIC);
    }
    String name =
        nodes.values().stream()
            .filter(node -> node.type().equals(type))
            .map(NodeDef::name)
            .findFirst()
            .orElseGet(() -> node(names.fresh(target.nodes().get(0)), type));
    return new Placement(List.of(name), target == Target.GRID ? mode : Mode.DYNAMIC);
  }

  /**
   * The nodes, once every actor and class has been placed. A node records places if it holds an
   * actor that has a recorded place and is in no grid.
   */
  List<NodeDef> nodes(List<Vec> places, Predicate<String> hasRecordedPlace) {
    Set<String> recording = new HashSet<>();
    placements.forEach(
        (actor, placement) -> {
          if (!isSpatial(placement) && hasRecordedPlace.test(actor)) {
            recording.addAll(placement.to());
            placement
                .to()
                .forEach(
                    node ->
                        assumed.add(
                            "records its actors' places, since the log has one for an actor in no grid",
                            node));
          }
        });
    return nodes.values().stream()
        .map(
            node ->
                node.type().equals(GRID)
                    ? grid(node, places)
                    : recording.contains(node.name())
                        ? node.with(NodeType.UPDATES_PLACES, true)
                        : node)
        .toList();
  }

  private NodeDef grid(NodeDef node, List<Vec> places) {
    Vec usual = BIAS.fallback();
    boolean fits = places.stream().allMatch(at -> at.x() >= usual.x() && at.y() >= usual.y());
    Vec bias = fits ? usual : WIDE_BIAS;
    double cellSize = stated(settings.cellSize(), CELL_SIZE.fallback(), "cell size");
    double x = stated(settings.biasX(), bias.x(), "bias X");
    double y = stated(settings.biasY(), bias.y(), "bias Y");
    assumed.add("the grid's trickle and rebuild (on, as in Unreal)");
    NodeDef grid = node.with(CELL_SIZE, cellSize).with(BIAS, new Vec(x, y, 0));
    DumpConnection viewer = dumpSet.viewer(dumpSet.resultsFor());
    if (viewer != null
        && SentInGather.candidates(dumpSet, viewer).stream()
            .anyMatch(
                actor ->
                    dumpSet.parent(actor) == null && dumpSet.sentLately(actor, viewer) != null)) {
      assumed.add(
          "the grid uses DynamicSpatialFrequency with Unreal's zones, since it sends actors that have no row");
      return grid.with(SPATIAL_FREQUENCY, true);
    }
    int turns = bucketsByRhythm();
    int count =
        turns > 0
            ? turns
            : stated(
                settings.buckets(),
                buckets == 0 ? BUCKETS.fallback() : Math.max(buckets, shortestWait()),
                "number of buckets");
    if (turns > 0 && !Objects.equals(settings.buckets(), turns)) {
      assumed.add(
          "the grid's number of buckets ("
              + turns
              + "), from the rhythm in which its moving actors are gathered");
    }
    if (dumpSet.all(Dump::actors).stream()
        .anyMatch(actor -> actor.settings() != null && actor.settings().fastShared())) {
      assumed.add("the grid's fast path (off), which no dump shows");
    }
    return grid.with(BUCKETS, count);
  }

  /**
   * The fewest frames that a passed actor of period 1 waited for its bucket's turn, or 0. A dump
   * leaves out empty buckets, so it may show too few.
   */
  private int shortestWait() {
    return dumpSet.all(Dump::passed).stream()
        .filter(row -> row.starved() == 0 && isOnlyMovedByGrid(row.actor()))
        .filter(
            row -> {
              ActorInfo info = dumpSet.info(row.actor());
              return info != null && info.settings() != null && info.settings().period() == 1;
            })
        .map(Dump.Passed::sinceSent)
        .filter(Objects::nonNull)
        .min(Integer::compare)
        .filter(frames -> frames <= USUAL_MOST_BUCKETS)
        .orElse(0);
  }

  private boolean isOnlyMovedByGrid(String actor) {
    return isListedDynamic(actor) && holders.getOrDefault(actor, Set.of()).size() == 1;
  }

  /** The most common pace at which actors that only the grid moves are gathered, or 0. */
  private int bucketsByRhythm() {
    // A Shipping build's rows show only the sends, whose pace may be that of a period.
    if (span.results.values().stream().anyMatch(Dump.Results::isShipping)) {
      return 0;
    }
    Map<Integer, Long> paces =
        span.actorsWithRows().stream()
            .filter(this::isOnlyMovedByGrid)
            .map(span::gatherGap)
            .filter(gap -> gap >= Math.max(1, buckets) && gap <= BUCKETS.max())
            .collect(Collectors.groupingBy(gap -> gap, TreeMap::new, Collectors.counting()));
    return paces.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  private <T extends Number> T stated(@Nullable T value, T guess, String what) {
    if (value == null) {
      assumed.add("the grid's " + what + " (" + Names.figure(guess.doubleValue()) + ")");
    }
    return value == null ? guess : value;
  }

  private void readGlobal(NodeDescription node) {
    List<DumpLists.Placed> lists = DumpLists.under(List.of(node));
    if (lists.isEmpty() && node.name().contains("Grid")) {
      node(names.of(node.name()), GRID);
    }
    for (DumpLists.Placed placed : lists) {
      String grid = placed.gridName();
      boolean room = nodes.size() < FormatLimits.NODES / 2;
      String name = grid != null && room ? node(names.of(grid), GRID) : plain(node);
      String bucket = placed.list().name().replaceFirst(".*Bucket (\\d{1,2})$", "$1");
      if (grid != null && bucket.matches("\\d{1,2}")) {
        buckets = (int) Math.min(BUCKETS.max(), Math.max(buckets, Integer.parseInt(bucket)));
      } else if (grid != null && placed.list().name().contains("Dynamic")) {
        buckets = Math.max(buckets, 1);
      }
      for (String actor : DumpLists.names(placed.list())) {
        hold(actor, name);
        if (grid != null) {
          Mode moving = placed.path().contains("Dormant") ? Mode.DORMANCY : Mode.DYNAMIC;
          modes.put(actor, placed.path().contains("Static") ? Mode.STATIC : moving);
        }
      }
    }
  }

  private String plain(NodeDescription node) {
    boolean limiter = node.name().contains("FrequencyLimiter");
    String name = node(names.of(node.name()), limiter ? LIMITER : "actorList");
    if (!node.name().contains("ActorList")) {
      int perTick = NodeTypes.setting(LIMITER, "perTick", Integer.class).fallback();
      String returned =
          limiter ? perTick + " actors per tick, in turn" : "all its actors to every connection";
      assumed.add("returns " + returned, name);
    }
    return name;
  }

  /** Each connection has its own instance of a node, under a name with its own serial number. */
  private void readConnections() {
    Map<String, Map<Integer, Set<String>>> instances = new LinkedHashMap<>();
    for (DumpConnection viewer : dumpSet.viewers()) {
      for (NodeDescription node : dumpSet.nodesOf(viewer)) {
        String heading = Redaction.understood(node.name());
        int bracket = heading.indexOf(" (");
        String kind = DumpLists.stem(bracket < 0 ? heading : heading.substring(0, bracket));
        Set<String> actors = DumpLists.actors(List.of(node));
        if (heading.startsWith(" (Team", bracket)) {
          teams.put(
              viewer.index(),
              SceneNameAllocator.valid(heading.substring(bracket + 2).replaceAll("[ )]", "")));
          // Each team's instance may be named after its team, as in Team0_0 and Team1_0.
          kind = kind.replaceFirst("(?<=\\p{L})\\d+$", "");
        }
        if (!actors.isEmpty()) {
          instances
              .computeIfAbsent(kind, key -> new LinkedHashMap<>())
              .computeIfAbsent(viewer.index(), key -> new LinkedHashSet<>())
              .addAll(actors);
        }
      }
    }
    // An actor that only one instance holds is that connection's, whatever shared nodes say.
    Map<Boolean, List<Map.Entry<String, Map<Integer, Set<String>>>>> byTeam =
        instances.entrySet().stream()
            .limit(FormatLimits.NODES / 4)
            .collect(Collectors.partitioningBy(entry -> isTeamNode(entry.getValue())));
    requireNonNull(byTeam.get(false)).forEach(entry -> readOwn(entry.getKey(), entry.getValue()));
    requireNonNull(byTeam.get(true)).forEach(entry -> readTeam(entry.getKey(), entry.getValue()));
  }

  /**
   * Whether an instance holds another player's pawn, or connections share actors and those that
   * share any share all.
   */
  private boolean isTeamNode(Map<Integer, Set<String>> instances) {
    if (instances.entrySet().stream()
        .anyMatch(entry -> !othersPawns(entry.getKey(), entry.getValue()).isEmpty())) {
      return true;
    }
    Set<Set<String>> groups = new HashSet<>(instances.values());
    long distinct = groups.stream().flatMap(Set::stream).distinct().count();
    return groups.size() < instances.size()
        && distinct == groups.stream().mapToLong(Set::size).sum();
  }

  /**
   * The pawns of other players in a connection's list. A list that also has its controller holds
   * view targets, not teammates.
   */
  private List<String> othersPawns(int index, Set<String> actors) {
    DumpConnection viewer = dumpSet.viewer(index);
    String own = viewer == null ? null : viewer.pawn();
    if (viewer == null || actors.stream().anyMatch(DumpConnection::soundsLikeController)) {
      return List.of();
    }
    Set<String> pawns =
        viewers.stream()
            .map(DumpConnection::pawn)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    return actors.stream()
        .filter(actor -> !actor.equals(own))
        .filter(
            actor ->
                pawns.contains(actor)
                    || (own != null && dumpSet.classOf(actor).equals(dumpSet.classOf(own)))
                    || (own != null && DumpLists.stem(actor).equals(DumpLists.stem(own))))
        .toList();
  }

  private void readOwn(String kind, Map<Integer, Set<String>> instances) {
    String name = node(names.fresh(kind), "connection");
    assumed.add("returns to each connection the actors that it owns", name);
    Map<String, Integer> counts = new HashMap<>();
    instances
        .values()
        .forEach(actors -> actors.forEach(actor -> counts.merge(actor, 1, Integer::sum)));
    for (Map.Entry<Integer, Set<String>> instance : instances.entrySet()) {
      for (String actor : instance.getValue()) {
        if (counts.getOrDefault(actor, 0) > 1 && !owners.containsKey(actor)) {
          hold(actor, node(names.of("SharedByConnections"), "actorList"));
          assumed.add("returned to every connection, since several hold it", actor);
        } else {
          own(actor, instance.getKey(), name);
        }
      }
    }
  }

  private void readTeam(String kind, Map<Integer, Set<String>> instances) {
    String name = node(names.fresh(kind), "team");
    assumed.add(
        "a team node that still culls by distance, since it holds other players' actors", name);
    Map<Set<String>, String> byActors = new HashMap<>();
    instances.forEach(
        (index, actors) -> {
          String own = teams.getOrDefault(index, "TeamOf" + index);
          teams.put(index, byActors.computeIfAbsent(actors, key -> own));
        });
    instances.forEach(
        (index, actors) -> {
          for (String pawn : othersPawns(index, actors)) {
            if (!owners.containsKey(pawn)) {
              int added = viewers.get(viewers.size() - 1).index() + 1;
              viewers.add(new DumpConnection(added, "", null, pawn));
              owners.put(pawn, added);
              assumed.add("a client that the log does not list, to own a teammate's pawn", pawn);
            }
            String team = requireNonNull(teams.get(index));
            String old = teams.put(requireNonNull(owners.get(pawn)), team);
            teams.replaceAll((member, each) -> each.equals(old) ? team : each);
          }
          actors.forEach(actor -> own(actor, index, name));
        });
  }

  private void own(String actor, int index, String node) {
    hold(actor, node);
    if (owners.putIfAbsent(actor, index) == null) {
      assumed.add("the owner, taken as the first connection that holds it", actor);
    }
  }

  private void hold(String actor, String node) {
    holders.computeIfAbsent(actor, key -> new LinkedHashSet<>()).add(node);
  }

  private String node(String name, String type) {
    nodes.putIfAbsent(name, NodeDef.of(name, type));
    return name;
  }
}
