package repscope.replication.graph.nodes;

import java.util.List;
import repscope.frame.HidingScope;
import repscope.frame.RemedyList;
import repscope.frame.advice.Remedy;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.command.Command;
import repscope.model.format.FormatLimits;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.replication.graph.GraphLint;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.GraphRemedies;
import repscope.replication.graph.NodeType;
import repscope.replication.rule.ExpressionText;
import repscope.replication.rule.Rule;
import repscope.replication.rule.RuleExpression;
import repscope.replication.rule.RuleInputs;

/** The settings and remedies of {@link RuleNode}. */
public final class RuleNodeType extends NodeType {
  public static final Setting<String> WHEN =
      new Setting<>(
          "when",
          Setting.Kind.CONDITION,
          "",
          0,
          0,
          "An expression: whether this actor is returned to this connection. If it is left out, all are.");
  public static final Setting<String> PERIOD =
      new Setting<>(
              "period",
              Setting.Kind.FORMULA,
              "",
              0,
              0,
              "An expression: the actor's period on this connection, in ticks. If it is left out, the class's period counts.")
          .inUnreal("ReplicationPeriodFrame");
  public static final Setting<Integer> NEAREST =
      new Setting<>(
          "nearest",
          Setting.Kind.COUNT,
          0,
          0,
          FormatLimits.ACTORS,
          "Only this many are returned: the nearest of those that pass. 0 means all.");
  public static final Setting<Boolean> IGNORE_CULL =
      Setting.flag("ignoreCull", false, "The actors that it returns are sent at any distance.");
  public static final Setting<Boolean> HIDES =
      Setting.flag("hides", true, "The audit treats the actors that it withholds as secrets.");
  public static final NodeType TYPE = new RuleNodeType();

  private RuleNodeType() {
    super(
        "rule",
        "Returns those of its own and its children's actors for which an expression holds.",
        List.of(WHEN, PERIOD, NEAREST, IGNORE_CULL, HIDES));
  }

  @Override
  public GraphNode create(NodeDef node) {
    return new RuleNode(node, new Rule(node.get(WHEN), node.get(PERIOD)), new ActorIdList());
  }

  @Override
  public HidingScope hidingScope(NodeDef node) {
    return node.get(HIDES) && (!node.get(WHEN).isBlank() || node.get(NEAREST) > 0)
        ? HidingScope.ANY
        : HidingScope.NONE;
  }

  @Override
  public TagUse tagUse(NodeDef node) {
    RuleInputs inputs = new Rule(node.get(WHEN), node.get(PERIOD)).inputs();
    return new TagUse(
        tags(inputs.actorTags()),
        tags(inputs.pawnTags()),
        inputs.readsOfActor("team") || inputs.readsOfViewer("team"));
  }

  @Override
  public boolean ignoresCull(NodeDef node) {
    return node.get(IGNORE_CULL);
  }

  @Override
  public void lint(GraphLint lint) {
    RuleChecks checks = new RuleChecks(lint);
    lint.nodes(this).forEach(checks::run);
  }

  @Override
  public void proposeRemedies(GraphRemedies remedies, NodeDef node, NodeDecision decision) {
    Actor actor = remedies.actor();
    RemedyList list = remedies.list();
    if (decision.withheld() == Reason.NOT_NEAREST) {
      for (int more : new int[] {1, 2, 4, 8, 16, 64}) {
        int count = Math.min(FormatLimits.ACTORS, node.get(NEAREST) + more);
        list.add(
            Remedy.of(
                    Remedy.Size.SETTING,
                    "Raise nearest on " + node.name() + " to " + count,
                    remedies.set(node, NEAREST, count))
                .inFamily("nearest"));
      }
      list.add(
          Remedy.of(
                  Remedy.Size.SETTING,
                  "Set nearest on " + node.name() + " to 0, which is all",
                  remedies.set(node, NEAREST, 0))
              .inFamily("nearest"));
      approach(remedies);
      return;
    }
    RuleInputs inputs = new Rule(node.get(WHEN), "").inputs();
    actor.tags().tags().stream()
        .filter(tag -> tags(inputs.actorTags()).stream().anyMatch(tag::matches))
        .forEach(tag -> list.removeTag(actor, tag));
    if (list.player().pawn() != Actor.NONE) {
      String pawn = list.world().actor(list.player().pawn()).name();
      tags(inputs.pawnTags())
          .forEach(
              tag ->
                  list.add(
                      Remedy.Size.CLIENT,
                      "Give " + pawn + " the tag " + tag,
                      new Command.AddTag(pawn, tag)));
    }
    if (inputs.readsOfViewer("team")) {
      list.joinTeams(actor);
    }
    if (inputs.reads("owned")) {
      list.giveOwnership(actor);
    }
    if (inputs.reads("distance") || inputs.reads("inSight") || inputs.readsOfViewer("zone")) {
      approach(remedies);
    }
    String wider =
        "actor.isA("
            + ExpressionText.quote(actor.type().name())
            + ") || ("
            + node.get(WHEN)
            + (node.get(WHEN).contains("//") ? "\n)" : ")");
    if (!node.get(WHEN).isBlank() && RuleExpression.isValid(wider, RuleExpression.Kind.CONDITION)) {
      list.add(
          Remedy.of(
                  Remedy.Size.DESIGN,
                  "Let every " + actor.type().name() + " pass the condition of " + node.name(),
                  remedies.set(node, WHEN, wider))
              .lasting(Remedy.Durability.LAST_RESORT));
    }
  }

  @Override
  public void proposeRangeRemedies(GraphRemedies remedies, NodeDef node) {
    remedies.switchOn(node, IGNORE_CULL);
    remedies.bringInRange();
  }

  @Override
  public void proposeRemoval(GraphRemedies remedies, NodeDef node) {
    Actor actor = remedies.actor();
    RemedyList list = remedies.list();
    RuleInputs inputs = new Rule(node.get(WHEN), "").inputs();
    remedies.switchOff(node, IGNORE_CULL);
    tags(inputs.actorTags())
        .forEach(
            tag ->
                list.add(
                    Remedy.Size.DESIGN,
                    "Give " + actor.name() + " the tag " + tag,
                    new Command.AddTag(actor.name(), tag)));
    if (list.player().pawn() != Actor.NONE) {
      Actor pawn = list.world().actor(list.player().pawn());
      pawn.tags().tags().stream()
          .filter(tag -> tags(inputs.pawnTags()).stream().anyMatch(tag::matches))
          .forEach(tag -> list.removeTag(pawn, tag));
    }
    if (inputs.reads("owned")) {
      list.disown(actor);
    }
    if (inputs.readsOfViewer("team")) {
      list.leaveTeamOf(actor);
    }
  }

  /** Tries ever nearer places for the viewer. */
  private static void approach(GraphRemedies remedies) {
    for (double share : new double[] {1, 0.25, 0}) {
      remedies
          .list()
          .views()
          .approach(remedies.actor(), share * remedies.list().distanceTo(remedies.actor()));
    }
  }

  private static List<GameplayTag> tags(List<String> texts) {
    return texts.stream()
        .filter(text -> GameplayTag.flaw(text) == null)
        .map(GameplayTag::of)
        .toList();
  }
}
