package repscope.testing;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import repscope.model.classes.ClassSettings;
import repscope.model.graph.GraphClassDef;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Vec;
import repscope.replication.graph.NodeType;
import repscope.replication.graph.OwnedActors;
import repscope.replication.graph.grid.GridNodeType;
import repscope.replication.graph.nodes.ConnectionNode;
import repscope.replication.graph.nodes.FrequencyLimiterNode;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.graph.nodes.TeamNode;
import repscope.replication.registry.GraphPresets;

/** Random presets, and random graphs of every node type. */
final class RandomGraphs {
  private RandomGraphs() {}

  static GraphDef one(Dice dice, int version) {
    if (dice.chance(0.5)) {
      return GraphPresets.named(dice.of(GraphPresets.NAMES), version, Scene.DEFAULT_TICK_RATE);
    }
    if (dice.chance(0.25)) {
      return iris(dice);
    }
    NodeDef grid =
        NodeDef.of("Grid", "grid")
            .with(GridNodeType.CELL_SIZE, dice.any(5000.0, 10000.0))
            .with(GridNodeType.BUCKETS, dice.any(1, 2, 3, 9))
            .with(GridNodeType.TRICKLE, dice.chance(0.5))
            .with(GridNodeType.FAST_PATH, dice.chance(0.5))
            .with(GridNodeType.SPATIAL_FREQUENCY, dice.chance(0.2));
    if (dice.chance(0.3)) {
      grid =
          grid.with(GridNodeType.BIAS, new Vec(-6000, -4000, 0))
              .with(GridNodeType.REBUILD, dice.chance(0.8));
    }
    List<NodeDef> leaves =
        List.of(
            grid,
            listNode("All", "actorList", dice),
            listNode("Own", "connection", dice)
                .with(OwnedActors.FOLLOW_OWNER, dice.chance(0.5))
                .with(ConnectionNode.OWN_PLAYER_STATE, dice.chance(0.3)),
            listNode("Squad", "team", dice)
                .with(TeamNode.IGNORE_CULL, dice.chance(0.5))
                .with(TeamNode.SHARE, dice.chance(0.9)),
            listNode("Slow", "frequencyLimiter", dice)
                .with(FrequencyLimiterNode.PER_TICK, dice.between(1, 2))
                .with(FrequencyLimiterNode.FIXED_GROUPS, dice.chance(0.4)));
    List<NodeDef> ruled = dice.some(0.25, leaves);
    List<NodeDef> outer =
        Stream.concat(
                leaves.stream().filter(leaf -> !ruled.contains(leaf)),
                Stream.of(RandomRules.around(listNode("Law", "rule", dice), ruled, dice)))
            .toList();
    List<NodeDef> veiled = dice.some(0.3, outer);
    NodeDef veil =
        new NodeDef("Veil", "tagFilter", listNode("Veil", "tagFilter", dice).settings(), veiled)
            .with(TagFilterNode.HIDE_TAGS, List.of(GameplayTag.of("State.Invisible")))
            .with(TagFilterNode.REVEAL_TO_TEAM, dice.chance(0.5))
            .with(TagFilterNode.REVEAL_TAGS, List.of(GameplayTag.of("Sense.TrueSight")));
    List<NodeDef> nodes =
        Stream.concat(Stream.of(veil), outer.stream().filter(leaf -> !veiled.contains(leaf)))
            .toList();
    List<RouteDef> routes =
        List.of(
            route(null, dice.any(RouteDef.Flag.values()), dice),
            route("Hero", null, dice),
            route("Prop", null, dice),
            route(null, null, dice));
    List<GraphClassDef> classes =
        dice.some(
            0.3,
            List.of(
                new GraphClassDef(
                    "Character",
                    ClassSettings.ofCullDistance(9000).with(ClassSettings.FAST_SHARED, true))));
    return new GraphDef(
            null,
            nodes,
            routes,
            dice.chance(0.9),
            classes,
            dice.any(null, 0.0, 3000.0, 8000.0),
            dice.any(0.1, 0.8),
            dice.any(0, 10, 256),
            null)
        .inVersion(version);
  }

  /** A node that is no grid. It may or may not say whether it records places. */
  private static NodeDef listNode(String name, String type, Dice dice) {
    NodeDef node = NodeDef.of(name, type);
    return dice.chance(0.4) ? node : node.with(NodeType.UPDATES_PLACES, dice.chance(0.6));
  }

  private static RouteDef route(String className, RouteDef.Flag flag, Dice dice) {
    List<String> to =
        IntStream.range(0, dice.any(0, 1, 1, 1, 1, 1, 2, 2))
            .mapToObj(
                i ->
                    dice.any(
                        "Grid", "Grid", "Grid", "All", "Own", "Squad", "Slow", "Veil", "Law",
                        "Law"))
            .distinct()
            .toList();
    return new RouteDef(className, flag, to, dice.any(RouteDef.Mode.values()));
  }

  private static GraphDef iris(Dice dice) {
    List<IrisDef.ClassEntry> classes =
        dice.some(0.4, List.of("Actor", "Hero", "Prop")).stream()
            .map(
                name ->
                    new IrisDef.ClassEntry(
                        name,
                        dice.maybe(0.6, dice.any(IrisDef.Filter.values())),
                        dice.maybe(0.6, dice.any(IrisDef.Prioritizer.values()))))
            .toList();
    return GraphDef.of(
        new IrisDef(
            dice.any(900.0, 20000.0),
            dice.any(1, 4),
            dice.any(0, 6),
            dice.any(IrisDef.Sphere.DEFAULT, new IrisDef.Sphere(0, 5000, 2, 0.5, 0.34)),
            classes,
            dice.some(
                0.4,
                List.of(
                    new IrisDef.Group("Stealth", "actor.hasTag('State.Invisible') && !owned"),
                    new IrisDef.Group(
                        "Secret",
                        RandomRules.condition(dice, 1) + " && " + RandomRules.condition(dice, 0)))),
            dice.some(
                0.4,
                List.of(
                    new IrisDef.Group("Squad", "actor.team == viewer.team"),
                    new IrisDef.Group("Shown", RandomRules.condition(dice, 1))))));
  }
}
