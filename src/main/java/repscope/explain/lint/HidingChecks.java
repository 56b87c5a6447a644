package repscope.explain.lint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import repscope.ability.AbilityDef;
import repscope.ability.Action;
import repscope.graph.ConnectionNode;
import repscope.graph.GraphDef;
import repscope.graph.NodeDef;
import repscope.graph.TagFilterNode;
import repscope.graph.TeamNode;
import repscope.tags.Tag;
import repscope.world.ActorClass;
import repscope.world.ClassSettings;

/** Finds ways in which an actor that a tag filter hides is still given away. */
final class HidingChecks {
  private final Rehearsal scene;
  private final Findings findings;

  /** Each tag filter, with the names of the nodes that it filters: itself and all under it. */
  private final Map<NodeDef, Set<String>> filters = new LinkedHashMap<>();

  HidingChecks(Rehearsal scene, Findings findings) {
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
          List<Tag> hiding = filter.get(TagFilterNode.HIDE_TAGS);
          for (Member member : scene.members) {
            if (member.nodes.stream().anyMatch(node -> under.contains(node.name()))) {
              neverCloses(member, filter, hiding);
              member.abilities.forEach(ability -> spawns(member, ability, filter, hiding));
            }
          }
        });
  }

  private void neverCloses(Member member, NodeDef filter, List<Tag> hiding) {
    boolean placed = member.actor.def().placed();
    Tag tag =
        placed || member.type().channelTimeout() == 0
            ? Tag.firstMatch(member.possibleTags(), hiding)
            : null;
    if (tag != null) {
      findings.add(
          LintCode.HIDDEN_NEVER_CLOSES,
          member.actor,
          "" + placed,
          () ->
              new Findings.Words(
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

  private void spawns(Member member, AbilityDef ability, NodeDef filter, List<Tag> hiding) {
    Tag tag = Tag.firstMatch(ability.ownedTags(), hiding);
    if (tag == null) {
      return;
    }
    Rehearsal.spawnsOf(ability)
        .filter(this::reachesOthers)
        .forEach(
            spawn ->
                findings.add(
                    LintCode.SPAWN_NOT_HIDDEN,
                    member.actor,
                    ability.name() + "/" + spawn.name(),
                    () ->
                        new Findings.Words(
                            Pointers.ability(ability),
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

  private boolean reachesOthers(Action.Spawn spawn) {
    ActorClass type = scene.world.classes().find(spawn.className());
    return type != null
        && scene.targetsOf(scene.scene.graph().routeFor(type, true)).stream()
            .anyMatch(node -> !ConnectionNode.TYPE.is(node) && !TeamNode.TYPE.is(node));
  }
}
