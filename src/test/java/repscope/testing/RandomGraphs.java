package repscope.testing;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.tags.GameplayTag;
import repscope.replication.graph.OwnedActors;
import repscope.replication.graph.grid.GridNodeType;
import repscope.replication.graph.nodes.FrequencyLimiterNode;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.graph.nodes.TeamNode;
import repscope.replication.registry.GraphPresets;

/** Random presets, and random graphs of every node type. */
final class RandomGraphs {
  private RandomGraphs() {}

  static GraphDef one(Dice dice) {
    if (dice.chance(0.5)) {
      return GraphPresets.named(dice.of(GraphPresets.NAMES));
    }
    NodeDef grid =
        NodeDef.of("Grid", "grid")
            .with(GridNodeType.CELL_SIZE, dice.any(5000.0, 10000.0))
            .with(GridNodeType.BUCKETS, dice.any(1, 2, 3, 9))
            .with(GridNodeType.TRICKLE, dice.chance(0.5));
    List<NodeDef> leaves =
        List.of(
            grid,
            NodeDef.of("All", "actorList"),
            NodeDef.of("Own", "connection").with(OwnedActors.FOLLOW_OWNER, dice.chance(0.5)),
            NodeDef.of("Squad", "team")
                .with(TeamNode.IGNORE_CULL, dice.chance(0.5))
                .with(TeamNode.SHARE, dice.chance(0.9)),
            NodeDef.of("Slow", "frequencyLimiter")
                .with(FrequencyLimiterNode.PER_TICK, dice.between(1, 2)));
    List<NodeDef> veiled = dice.some(0.3, leaves);
    NodeDef veil =
        new NodeDef("Veil", "tagFilter", Map.of(), veiled)
            .with(TagFilterNode.HIDE_TAGS, List.of(GameplayTag.of("State.Invisible")))
            .with(TagFilterNode.REVEAL_TO_TEAM, dice.chance(0.5))
            .with(TagFilterNode.REVEAL_TAGS, List.of(GameplayTag.of("Sense.TrueSight")));
    List<NodeDef> nodes =
        Stream.concat(Stream.of(veil), leaves.stream().filter(leaf -> !veiled.contains(leaf)))
            .toList();
    List<RouteDef> routes =
        List.of(
            route(null, dice.any(RouteDef.Flag.values()), dice),
            route("Hero", null, dice),
            route("Prop", null, dice),
            route(null, null, dice));
    return new GraphDef(null, nodes, routes, dice.chance(0.9));
  }

  private static RouteDef route(String className, RouteDef.Flag flag, Dice dice) {
    List<String> to =
        IntStream.range(0, dice.any(0, 1, 1, 1, 1, 1, 2, 2))
            .mapToObj(i -> dice.any("Grid", "Grid", "Grid", "All", "Own", "Squad", "Slow", "Veil"))
            .distinct()
            .toList();
    return new RouteDef(className, flag, to, dice.any(RouteDef.Mode.values()));
  }
}
