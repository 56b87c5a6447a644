package repscope.replication.graph.nodes;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import repscope.frame.HidingScope;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.tags.GameplayTag;
import repscope.model.world.ActorIdList;
import repscope.replication.graph.GraphLint;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.GraphRemedies;
import repscope.replication.graph.NodeType;
import repscope.replication.rule.ExpressionNames;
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
    List<GameplayTag> hiding = tags(new Rule(node.get(WHEN), "").inputs().hidingTags());
    List<String> named =
        Stream.of(
                ExpressionNames.of(node.get(WHEN), RuleExpression.Kind.CONDITION),
                ExpressionNames.of(node.get(PERIOD), RuleExpression.Kind.FORMULA))
            .filter(Objects::nonNull)
            .flatMap(names -> names.uses().stream())
            .filter(use -> use.role() == NameRole.TAG)
            .map(ExpressionNames.Use::name)
            .toList();
    return new TagUse(
        hiding,
        tags(named).stream().filter(tag -> !hiding.contains(tag)).distinct().toList(),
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
    RuleRemedies changes = new RuleRemedies(remedies, node);
    if (decision.withheld() == Reason.NOT_NEAREST) {
      changes.admit();
    } else {
      changes.pass();
    }
  }

  @Override
  public void proposeRangeRemedies(GraphRemedies remedies, NodeDef node) {
    remedies.switchOn(node, IGNORE_CULL);
    remedies.bringInRange();
  }

  @Override
  public void proposeRemoval(GraphRemedies remedies, NodeDef node) {
    new RuleRemedies(remedies, node).withhold();
  }

  static List<GameplayTag> tags(List<String> texts) {
    return texts.stream()
        .filter(text -> GameplayTag.flaw(text) == null)
        .map(GameplayTag::of)
        .toList();
  }
}
