package repscope.replication.graph.nodes;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import repscope.frame.advice.LintCode;
import repscope.model.format.NameRole;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.world.Player;
import repscope.replication.graph.GraphLint;
import repscope.replication.graph.NodeType;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.SceneDryRun;
import repscope.replication.lint.SceneNames;
import repscope.replication.rule.ExpressionNames;
import repscope.replication.rule.Rule;
import repscope.replication.rule.RuleExpression;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Finds rules that cannot do what their author meant. */
final class RuleChecks {
  private static final int MOST_NAMES_LISTED = 8;

  /** How many pairs of an actor and a client one rule is tried on. */
  private static final int MOST_TRIALS = 20_000;

  private final GraphLint lint;
  private final SceneNames names;

  /** The scene as the first gather finds it. */
  private final SceneDryRun start;

  RuleChecks(GraphLint lint) {
    this.lint = lint;
    names = new SceneNames(lint.scene());
    start = new SceneDryRun(lint.scene().scene);
  }

  void run(NodeDef node) {
    String pointer = lint.scene().pointers.node(node, "/graph");
    expression(node, pointer, RuleNodeType.WHEN, RuleExpression.Kind.CONDITION);
    expression(node, pointer, RuleNodeType.PERIOD, RuleExpression.Kind.FORMULA);
    List<LintActor> held = routedBelow(node, lint.scene());
    if (node.get(RuleNodeType.NEAREST) > 0 && held.size() > node.get(RuleNodeType.NEAREST)) {
      turns(node, pointer, held);
    }
    // The dry run does not follow all that such a step can change before the first gather.
    if (start.scene.script().stream().noneMatch(step -> step.tick() <= 1)) {
      failures(node, pointer);
    }
  }

  private static List<LintActor> routedBelow(NodeDef node, SceneDryRun run) {
    Set<String> below =
        withDescendants(node).stream().map(NodeDef::name).collect(Collectors.toSet());
    return run.actors.stream()
        .filter(member -> member.nodes.stream().anyMatch(each -> below.contains(each.name())))
        .toList();
  }

  private static List<NodeDef> withDescendants(NodeDef node) {
    return new GraphDef(null, List.of(node), List.of(), true).allNodes();
  }

  private void expression(
      NodeDef node, String pointer, Setting<String> setting, RuleExpression.Kind kind) {
    String text = node.get(setting);
    ExpressionNames found = ExpressionNames.of(text, kind);
    if (found == null) {
      return;
    }
    String place = pointer + "/" + setting.name();
    String whose = "\"" + setting.name() + "\" of " + node.name();
    for (ExpressionNames.Use use : found.uses()) {
      Set<String> known = names.of(use.role());
      // A switch can give any tag. An unknown actor may be one that gets a number when it spawns.
      if (use.role() == NameRole.TAG || known.contains(use.name())) {
        continue;
      }
      String spelt =
          known.stream().filter(name -> Names.same(name, use.name())).findFirst().orElse(null);
      String noun = use.role() == NameRole.NEW_ZONE ? "zone" : EnumCodes.of(use.role());
      String said = whose + " names the " + noun + " " + use.name();
      if (spelt != null && use.exact()) {
        lint.report()
            .add(
                LintCode.RULE_NAME_UNKNOWN,
                place,
                said + ", but the scene spells it " + spelt + ", and letter case counts here.",
                "Write " + spelt + ".")
            .by(
                () ->
                    lint.set(
                        node,
                        setting,
                        found.renamed(
                            each ->
                                each.role() == use.role() && each.name().equals(use.name())
                                    ? spelt
                                    : each.name())));
      } else if (spelt == null && use.role() != NameRole.ACTOR) {
        lint.report()
            .add(
                LintCode.RULE_NAME_UNKNOWN,
                place,
                said + ", which the scene never has.",
                known.isEmpty()
                    ? "Add the " + noun + " to the scene, or take it out of the expression."
                    : "Correct the name, or add the "
                        + noun
                        + ". The scene has "
                        + nearestFirst(known, use.name())
                        + ".");
      }
    }
    boolean readsSight =
        RuleExpression.of(text, kind)
            .nodes()
            .anyMatch(part -> part.expr().identOrDefault().name().equals("inSight"));
    if (readsSight && lint.scene().scene.walls().isEmpty()) {
      lint.report()
          .add(
              LintCode.NO_WALLS,
              place,
              whose + " reads inSight, which is always true, as the scene has no walls.",
              "Add walls to the scene.");
    }
  }

  private static String nearestFirst(Set<String> known, String name) {
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    return known.stream()
        .sorted(Comparator.comparing(other -> edits.apply(Names.key(other), Names.key(name))))
        .limit(MOST_NAMES_LISTED)
        .collect(Collectors.joining(", ", "", known.size() > MOST_NAMES_LISTED ? " and more" : ""));
  }

  private void turns(NodeDef node, String pointer, List<LintActor> held) {
    for (NodeDef child : withDescendants(node)) {
      List<LintActor> own =
          held.stream()
              .filter(member -> !member.staysDormant() && member.nodes.contains(child))
              .toList();
      // An actor of a streaming level is in no bucket.
      own.stream()
          .filter(
              member ->
                  member.actor.def().level() == null
                      || !lint.catalog().has(child, NodeType.Trait.SPATIAL))
          .map(member -> member.mode)
          .distinct()
          .flatMap(
              mode ->
                  Stream.ofNullable(lint.catalog().typeOf(child).rotation(child, mode, own.size())))
          .filter(turns -> turns.count() > turns.perTick())
          .findFirst()
          .ifPresent(
              turns ->
                  lint.report()
                      .add(
                          LintCode.NEAREST_OF_TURNS,
                          pointer + "/nearest",
                          "%s chooses the nearest %s among the actors of %s, which take turns. Each turn has its own nearest, so a client can get more."
                              .formatted(
                                  node.name(),
                                  Names.figure(node.get(RuleNodeType.NEAREST)),
                                  child.name()),
                          turns.remedy().apply(1)
                              + " on "
                              + child.name()
                              + ", or route the actors to "
                              + node.name()
                              + " itself."));
    }
  }

  /** Tries the rule on each actor, but on only one of a crowd. */
  private void failures(NodeDef node, String pointer) {
    Rule rule = new Rule(node.get(RuleNodeType.WHEN), node.get(RuleNodeType.PERIOD));
    Set<String> tried = new HashSet<>();
    List<Player> players = start.world.players().connected();
    List<LintActor> members =
        routedBelow(node, start).stream()
            .filter(member -> member.actor.alive() && tried.add(member.pointer))
            .limit(MOST_TRIALS / Math.max(1, players.size()))
            .toList();
    for (LintActor member : members) {
      for (Player player : players) {
        String failure =
            rule.judge(member.actor, player, start.world.viewpoints(player), start.world).failure();
        if (failure != null) {
          lint.report()
              .about(
                  LintCode.RULE_FAILS,
                  member.actor,
                  node.name() + failure,
                  pointer + (failure.startsWith("\"period") ? "/period" : "/when"))
              .says(
                  "%s withholds %s from %s at the start, as %s.",
                  node.name(), member.name(), player.name(), failure)
              .advises(
                  failure.endsWith("does not exist")
                      ? "Test for it first with has(…), or declare what is missing."
                      : "Guard that part of the expression with a condition.");
          break;
        }
      }
    }
  }
}
