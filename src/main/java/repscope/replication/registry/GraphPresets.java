package repscope.replication.registry;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ClassSettings;
import repscope.model.format.FormatLimits;
import repscope.model.graph.GraphClassDef;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Vec;
import repscope.replication.graph.grid.GridNodeType;
import repscope.replication.graph.nodes.ActorListNode;
import repscope.replication.graph.nodes.ConnectionNode;
import repscope.replication.graph.nodes.FrequencyLimiterNode;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.graph.nodes.TeamNode;
import repscope.util.Names;

/** The graphs that a scene can name. What a name stands for depends on the scene's version. */
public final class GraphPresets {
  public static final List<String> NAMES =
      List.of("legacy", "basic", "invisibility", "teams", "lyra", "iris");

  /** What a graph's savings are measured against: replication with no graph. */
  public static final GraphDef BASELINE = new GraphDef("legacy", List.of(), List.of(), true);

  private static final NodeDef ALWAYS = NodeDef.of("AlwaysRelevant", ActorListNode.TYPE.name());
  private static final NodeDef OWN = NodeDef.of("ForConnection", ConnectionNode.TYPE.name());
  private static final NodeDef GRID =
      NodeDef.of("Grid", GridNodeType.TYPE.name())
          .with(GridNodeType.BUCKETS, 3)
          .with(GridNodeType.TRICKLE, true);
  private static final NodeDef WIDE_GRID =
      GRID.with(GridNodeType.BIAS, new Vec(-2097152, -2097152, 0));
  private static final RouteDef TO_ALL = byFlag(RouteDef.Flag.ALWAYS_RELEVANT, ALWAYS);
  private static final RouteDef TO_OWNER = byFlag(RouteDef.Flag.ONLY_RELEVANT_TO_OWNER, OWN);
  private static final RouteDef TO_GRID =
      new RouteDef(null, null, List.of(GRID.name()), RouteDef.Mode.DORMANCY);

  private static final ClassSettings BY_DISTANCE =
      ClassSettings.of(ClassSettings.DISTANCE_PRIORITY, 1.0);
  private static final GraphClassDef INFO = new GraphClassDef("Info", BY_DISTANCE);
  private static final GraphClassDef CONTROLLER =
      new GraphClassDef("PlayerController", BY_DISTANCE);
  private static final ClassSettings TIMES_OUT = ClassSettings.of(ClassSettings.CHANNEL_TIMEOUT, 4);
  private static final int LYRA_FAST_PATH_BYTES_PER_SECOND = 10240;

  private GraphPresets() {}

  /**
   * The preset of this name, for a scene that is not known yet; see {@link #resolve}. Null if there
   * is none.
   */
  public static @Nullable GraphDef find(String name) {
    return NAMES.contains(Names.key(name)) ? named(name) : null;
  }

  /** As {@link #find}, for a preset that is known to exist. */
  public static GraphDef named(String name) {
    return named(name, FormatLimits.VERSION, Scene.DEFAULT_TICK_RATE);
  }

  /** What the preset stands for in a scene of this version and tick rate. */
  public static GraphDef named(String name, int version, int tickRate) {
    String key = Names.key(name);
    boolean asUnreal = version > FormatLimits.FIRST_VERSION;
    List<GraphClassDef> basicClasses =
        asUnreal
            ? List.of(INFO, CONTROLLER, new GraphClassDef("PlayerState", TIMES_OUT))
            : List.of();
    GraphDef def =
        switch (key) {
          case "legacy" -> BASELINE;
          case "iris" -> GraphDef.of(IrisDef.DEFAULT);
          case "basic" ->
              graph(List.of(WIDE_GRID, ALWAYS, OWN), TO_ALL, TO_OWNER, TO_GRID)
                  .with("classes", basicClasses);
          case "invisibility" -> {
            NodeDef characters =
                NodeDef.of("Characters", TagFilterNode.TYPE.name())
                    .with(TagFilterNode.HIDE_TAGS, List.of(GameplayTag.of("State.Invisible")));
            yield graph(
                    List.of(characters, WIDE_GRID, ALWAYS, OWN),
                    byClass("Character", characters),
                    TO_ALL,
                    TO_OWNER,
                    TO_GRID)
                .with("classes", basicClasses);
          }
          case "teams" -> {
            NodeDef team =
                NodeDef.of("ForTeam", TeamNode.TYPE.name()).with(TeamNode.IGNORE_CULL, true);
            yield graph(
                List.of(ALWAYS, OWN, team), TO_ALL, TO_OWNER, byFlag(RouteDef.Flag.OWNED, team));
          }
          case "lyra" -> asUnreal ? lyra(tickRate) : lyraRoutes(GRID, playerStates(), OWN);
          default -> throw new IllegalArgumentException("there is no preset " + name);
        };
    return new GraphDef(
        key,
        def.inVersion(version).nodes(),
        def.routes(),
        true,
        def.classes(),
        def.destructionDistance(),
        def.fastPathRange(),
        def.fastPathBytes(),
        def.iris());
  }

  /**
   * What the graph means in the scene: a preset for its version, or nodes with that version's
   * defaults.
   */
  public static GraphDef resolve(GraphDef def, Scene scene) {
    return def.preset() == null
        ? def.inVersion(scene.version())
        : named(def.preset(), scene.version(), scene.tickRate());
  }

  /** The scene with this graph, resolved for it. */
  public static Scene apply(GraphDef def, Scene scene) {
    return scene.withGraph(resolve(def, scene));
  }

  private static GraphDef lyra(int tickRate) {
    ClassSettings character =
        ClassSettings.ofCullDistance(30000).with(ClassSettings.FAST_SHARED, true);
    ClassSettings everyTick =
        TIMES_OUT.with(ClassSettings.UPDATE_HZ, (double) FormatLimits.TICK_RATE);
    return lyraRoutes(
            GRID.with(GridNodeType.REBUILD, false).with(GridNodeType.FAST_PATH, true),
            playerStates().with(FrequencyLimiterNode.FIXED_GROUPS, true),
            OWN.with(ConnectionNode.OWN_PLAYER_STATE, true))
        .with(
            "classes",
            List.of(
                INFO,
                CONTROLLER,
                new GraphClassDef("PlayerState", everyTick),
                new GraphClassDef("Character", character)))
        .with("destructionDistance", 30000.0)
        .with("fastPathRange", 0.8)
        .with("fastPathBytes", LYRA_FAST_PATH_BYTES_PER_SECOND / tickRate);
  }

  private static NodeDef playerStates() {
    return NodeDef.of("PlayerStates", FrequencyLimiterNode.TYPE.name())
        .with(FrequencyLimiterNode.PER_TICK, 2);
  }

  private static GraphDef lyraRoutes(NodeDef grid, NodeDef states, NodeDef own) {
    return graph(
        List.of(grid, ALWAYS, states, own),
        byClass("PlayerState", states),
        TO_ALL,
        byClass("PlayerController", own),
        byFlag(RouteDef.Flag.ONLY_RELEVANT_TO_OWNER),
        byFlag(RouteDef.Flag.USE_OWNER_RELEVANCY),
        new RouteDef(null, null, List.of(grid.name()), RouteDef.Mode.DYNAMIC));
  }

  private static GraphDef graph(List<NodeDef> nodes, RouteDef... routes) {
    return new GraphDef(null, nodes, List.of(routes), true);
  }

  private static RouteDef byFlag(RouteDef.Flag flag, NodeDef... to) {
    return new RouteDef(
        null, flag, Stream.of(to).map(NodeDef::name).toList(), RouteDef.Mode.DYNAMIC);
  }

  private static RouteDef byClass(String className, NodeDef to) {
    return new RouteDef(className, null, List.of(to.name()), RouteDef.Mode.DYNAMIC);
  }
}
