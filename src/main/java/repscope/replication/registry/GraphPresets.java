package repscope.replication.registry;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Vec;
import repscope.replication.graph.grid.GridNodeType;
import repscope.replication.graph.nodes.ActorListNode;
import repscope.replication.graph.nodes.ConnectionNode;
import repscope.replication.graph.nodes.FrequencyLimiterNode;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.graph.nodes.TeamNode;
import repscope.util.Names;

/** The graphs that a scene can name. */
public final class GraphPresets {
  public static final List<String> NAMES =
      List.of("legacy", "basic", "invisibility", "teams", "lyra");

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

  /** What a graph's savings are measured against: replication with no graph. */
  public static final GraphDef BASELINE = named("legacy");

  private GraphPresets() {}

  public static @Nullable GraphDef find(String name) {
    String key = Names.key(name);
    return switch (key) {
      case "legacy" -> graph(key, List.of());
      case "basic" -> graph(key, List.of(WIDE_GRID, ALWAYS, OWN), TO_ALL, TO_OWNER, TO_GRID);
      case "invisibility" -> {
        NodeDef characters =
            NodeDef.of("Characters", TagFilterNode.TYPE.name())
                .with(TagFilterNode.HIDE_TAGS, List.of(GameplayTag.of("State.Invisible")));
        yield graph(
            key,
            List.of(characters, WIDE_GRID, ALWAYS, OWN),
            byClass("Character", characters),
            TO_ALL,
            TO_OWNER,
            TO_GRID);
      }
      case "teams" -> {
        NodeDef team = NodeDef.of("ForTeam", TeamNode.TYPE.name()).with(TeamNode.IGNORE_CULL, true);
        yield graph(
            key, List.of(ALWAYS, OWN, team), TO_ALL, TO_OWNER, byFlag(RouteDef.Flag.OWNED, team));
      }
      case "lyra" -> {
        NodeDef states =
            NodeDef.of("PlayerStates", FrequencyLimiterNode.TYPE.name())
                .with(FrequencyLimiterNode.PER_TICK, 2);
        yield graph(
            key,
            List.of(GRID, ALWAYS, states, OWN),
            byClass("PlayerState", states),
            TO_ALL,
            byClass("PlayerController", OWN),
            byFlag(RouteDef.Flag.ONLY_RELEVANT_TO_OWNER),
            byFlag(RouteDef.Flag.USE_OWNER_RELEVANCY),
            new RouteDef(null, null, List.of(GRID.name()), RouteDef.Mode.DYNAMIC));
      }
      default -> null;
    };
  }

  /** A preset that is known to exist. */
  public static GraphDef named(String name) {
    return requireNonNull(find(name), name);
  }

  private static GraphDef graph(String name, List<NodeDef> nodes, RouteDef... routes) {
    return new GraphDef(name, nodes, List.of(routes), true);
  }

  private static RouteDef byFlag(RouteDef.Flag flag, NodeDef... to) {
    return new RouteDef(
        null, flag, Stream.of(to).map(NodeDef::name).toList(), RouteDef.Mode.DYNAMIC);
  }

  private static RouteDef byClass(String className, NodeDef to) {
    return new RouteDef(className, null, List.of(to.name()), RouteDef.Mode.DYNAMIC);
  }
}
