package repscope.analysis.lint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.tags.GameplayTag;
import repscope.replication.graph.nodes.ConnectionNode;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.graph.nodes.TeamNode;

/** Finds ways in which an actor that a tag filter hides is still given away. */
final class HidingChecks {
  private final SceneDryRun scene;
  private final LintReport findings;

  /** Each tag filter, with the names of the nodes that it filters: itself and all under it. */
  private final Map<NodeDef, Set<String>> filters = new LinkedHashMap<>();

  HidingChecks(SceneDryRun scene, LintReport findings) {
    this.scene = scene;
    this.findings = findings;
    scene.scene.graph().allNodes().stream()
        .filter(TagFilterNode.TYPE::is)
        .forEach(
            filter ->
                filters.put(
                    filter,
                    new GraphDef(null, List.of(filter), List.of(), true)
                        .allNodes().stream().map(NodeDef::name).collect(Collectors.toSet())));
  }

  void run() {
    filters.forEach(
        (filter, under) -> {
          List<GameplayTag> hiding = filter.get(TagFilterNode.HIDE_TAGS);
          for (LintActor member : scene.members) {
            if (member.nodes.stream().anyMatch(node -> under.contains(node.name()))) {
              neverCloses(member, filter, hiding);
              member.abilities.forEach(ability -> spawns(member, ability, filter, hiding));
            }
          }
        });
  }

  private void neverCloses(LintActor member, NodeDef filter, List<GameplayTag> hiding) {
    boolean placed = member.actor.def().placed();
    GameplayTag tag =
        placed || member.type().channelTimeout() == 0
            ? GameplayTag.firstMatch(member.possibleTags(), hiding)
            : null;
    if (tag != null) {
      findings.add(
          LintCode.HIDDEN_NEVER_CLOSES,
          member.actor,
          "" + placed,
          () ->
              new LintReport.Text(
                  placed
                      ? member.pointer
                      : scene.pointers.setting(
                          member.type(),
                          "channelTimeout",
                          ClassSettings::channelTimeout,
                          member.pointer),
                  filter.name()
                      + " hides "
                      + member.name()
                      + " for "
                      + tag
                      + ", but a client that has it keeps it: "
                      + (placed
                          ? "the channel of a placed actor never closes."
                          : "with channelTimeout 0 its channel never closes."),
                  placed
                      ? "Spawn it instead of placing it."
                      : "Give " + member.type().name() + " a channelTimeout."));
    }
  }

  private void spawns(
      LintActor member, AbilityDef ability, NodeDef filter, List<GameplayTag> hiding) {
    GameplayTag tag = GameplayTag.firstMatch(ability.ownedTags(), hiding);
    if (tag == null) {
      return;
    }
    SceneDryRun.spawnsOf(ability)
        .filter(this::reachesOthers)
        .forEach(
            spawn ->
                findings.add(
                    LintCode.SPAWN_NOT_HIDDEN,
                    member.actor,
                    ability.name() + "/" + spawn.name(),
                    () ->
                        new LintReport.Text(
                            ScenePointers.ability(ability),
                            filter.name()
                                + " hides "
                                + member.name()
                                + " while "
                                + ability.name()
                                + " runs, but not the "
                                + spawn.name()
                                + " that follows it, which gives its place away.",
                            "Route "
                                + spawn.className()
                                + " to a connection or team node, or give "
                                + spawn.name()
                                + " the tag "
                                + tag
                                + " under "
                                + filter.name()
                                + ".")));
  }

  private boolean reachesOthers(AbilityAction.Spawn spawn) {
    ActorClass type = scene.world.classes().find(spawn.className());
    return type != null
        && scene.targetsOf(scene.scene.graph().routeFor(type, true)).stream()
            .anyMatch(node -> !ConnectionNode.TYPE.is(node) && !TeamNode.TYPE.is(node));
  }
}
