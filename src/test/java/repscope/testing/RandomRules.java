package repscope.testing;

import java.util.List;
import repscope.model.graph.NodeDef;
import repscope.model.value.Area;
import repscope.model.value.Vec;
import repscope.model.world.Wall;
import repscope.model.world.Zone;
import repscope.replication.graph.nodes.RuleNodeType;

/** Rule nodes that between them read everything that an expression can. */
final class RandomRules {
  static final List<Wall> WALLS =
      List.of(
          new Wall(new Vec(500, -6000, 0), new Vec(500, 3000, 0)),
          new Wall(new Vec(-9000, 4000, 0), new Vec(2000, -1000, 0)));
  static final List<Zone> ZONES =
      List.of(
          new Zone("West", new Area(-15000, -9000, -2000, 9000)),
          new Zone("North", new Area(-5000, 0, 15000, 9000)));
  private static final List<String> TESTS =
      List.of(
          "owned",
          "inSight",
          "distance < 9000",
          "6000.5 >= distance",
          "distance == 0",
          "distance / 2 > actor.props.Count * 100",
          "actor.team == viewer.team",
          "actor.zone == viewer.zone",
          "actor.level in viewer.levels",
          "actor.dormant",
          "actor.hasTag('State')",
          "actor.tags.size() == 1",
          "viewer.pawn.hasTag('Sense.TrueSight')",
          "actor.isA('Pawn')",
          "actor.class == 'Prop'",
          "actor.name.endsWith('1')",
          "viewer.name == 'C1'",
          "actor.props.Count % 2 == 0",
          "'Note' in actor.props",
          "has(actor.props.Note)",
          "actor.props.Health >= viewer.pawn.props.Health",
          "actor == viewer.pawn",
          "[actor, viewer.pawn].exists(a, a.dormant)",
          "has(viewer.pawn) && viewer.pawn.zone == 'West'");

  private RandomRules() {}

  static NodeDef around(NodeDef plain, List<NodeDef> children, Dice dice) {
    return new NodeDef(plain.name(), plain.type(), plain.settings(), children)
        .with(
            RuleNodeType.WHEN,
            dice.chance(0.2)
                ? ""
                : condition(dice, 2) + dice.any("", "", " || (tick > 20 && tick < 40)"))
        .with(RuleNodeType.PERIOD, dice.any("", "", "3", "(" + condition(dice, 1) + ") ? 7 : 1.0"))
        .with(RuleNodeType.NEAREST, dice.any(0, 0, 1, 3))
        .with(RuleNodeType.IGNORE_CULL, dice.chance(0.3))
        .with(RuleNodeType.HIDES, dice.chance(0.7));
  }

  static String condition(Dice dice, int depth) {
    return depth == 0 || dice.chance(0.3)
        ? dice.any("", "!") + "(" + dice.of(TESTS) + ")"
        : "("
            + condition(dice, depth - 1)
            + dice.any(" && ", " || ", " || ")
            + condition(dice, depth - 1)
            + ")";
  }
}
