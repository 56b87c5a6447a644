package repscope.replication.graph.nodes;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import repscope.frame.advice.LintCode;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.format.FormatLimits;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.tags.GameplayTag;
import repscope.replication.graph.GraphLint;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.ScenePointers;

/** Finds ways in which a client still learns about an actor that a tag filter hides. */
record TagFilterChecks(GraphLint lint, NodeDef filter, List<GameplayTag> hiding) {

  void run() {
    Set<String> filtered =
        new GraphDef(null, List.of(filter), List.of(), true)
            .allNodes().stream().map(NodeDef::name).collect(Collectors.toSet());
    for (LintActor member : lint.scene().actors) {
      if (member.nodes.stream().anyMatch(node -> filtered.contains(node.name()))) {
        neverCloses(member);
        member.abilities.forEach(ability -> spawns(member, ability));
      }
    }
  }

  private void neverCloses(LintActor member) {
    boolean placed = member.actor.def().placed();
    GameplayTag tag =
        placed || member.type().channelTimeout() == 0
            ? GameplayTag.firstMatch(member.possibleTags(), hiding)
            : null;
    if (tag != null) {
      LintReport.Group finding =
          lint.report()
              .add(
                  LintCode.HIDDEN_NEVER_CLOSES,
                  member.actor,
                  "" + placed,
                  () ->
                      new LintReport.Text(
                          placed
                              ? member.pointer
                              : lint.scene()
                                  .pointers
                                  .setting(
                                      member.type(), ClassSettings.CHANNEL_TIMEOUT, member.pointer),
                          filter.name()
                              + " hides "
                              + member.name()
                              + " for "
                              + tag
                              + ", but a client that has it keeps it: "
                              + (member.isInMap()
                                  ? "every client loads it with the map, and its channel never closes."
                                  : placed
                                      ? "the channel of a placed actor never closes."
                                      : "with channelTimeout 0 its channel never closes."),
                          placed
                              ? "Spawn it instead of placing it."
                              : "Give " + member.type().name() + " a channelTimeout."));
      if (!placed) {
        finding.by(
            member,
            ClassSettings.CHANNEL_TIMEOUT,
            ClassSettings.CHANNEL_TIMEOUT.statedOrDefault(null, FormatLimits.VERSION));
      }
    }
  }

  private void spawns(LintActor member, AbilityDef ability) {
    GameplayTag tag = GameplayTag.firstMatch(ability.ownedTags(), hiding);
    if (tag == null) {
      return;
    }
    ability
        .allSpawns()
        .filter(this::reachesOthers)
        .forEach(
            spawn ->
                lint.report()
                    .add(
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
                                    + "."))
                    .by(() -> lint.routeToOwner(spawn.className())));
  }

  private boolean reachesOthers(AbilityAction.Spawn spawn) {
    ActorClass type = lint.scene().world.classes().find(spawn.className());
    return type != null
        && lint.scene().targetsOf(lint.graph().routeFor(type, true)).stream()
            .anyMatch(node -> !lint.needsOwner(node));
  }
}
