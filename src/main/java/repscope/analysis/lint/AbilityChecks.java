package repscope.analysis.lint;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import repscope.frame.advice.LintCode;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityEndAnalysis;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTag;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.replication.lint.ScenePointers;
import repscope.util.Names;

/**
 * Finds abilities that can never start or end, and ability lists in which one ability triggers the
 * next.
 */
final class AbilityChecks {
  private final SceneDryRun scene;
  private final LintReport findings;
  private final List<AbilityDef> all;

  AbilityChecks(SceneDryRun scene, LintReport findings) {
    this.scene = scene;
    this.findings = findings;
    all = scene.scene.abilities();
  }

  void run() {
    // Members of a crowd are alike, so one of each kind is enough.
    Map<List<Object>, LintActor> kinds = new LinkedHashMap<>();
    scene.actors.stream()
        .filter(member -> !member.abilities.isEmpty())
        .forEach(
            member ->
                kinds.putIfAbsent(
                    List.of(member.abilities.stream().map(AbilityDef::name).toList(), member.tags),
                    member));
    Set<AbilityDef> startable = new HashSet<>();
    kinds.values().forEach(member -> startable.addAll(startable(member)));
    for (AbilityDef ability : all) {
      List<LintActor> holders =
          kinds.values().stream().filter(member -> member.abilities.contains(ability)).toList();
      if (!contradicts(ability)) {
        if (startable.contains(ability)) {
          neverEnds(ability, holders);
        } else {
          neverStarts(ability, holders);
        }
      }
    }
    kinds.values().forEach(this::order);
  }

  private boolean contradicts(AbilityDef ability) {
    GameplayTag both = GameplayTag.firstMatch(ability.requiredTags(), ability.blockedTags());
    if (ability.activationTags().isEmpty()) {
      findings.add(
          LintCode.ABILITY_CANNOT_START,
          ScenePointers.ability(ability),
          ability.name()
              + " can never start: it has no activation tag, and keys, steps and other abilities all activate by tag.",
          "Give it activationTags.");
    } else if (both != null) {
      findings.add(
          LintCode.ABILITY_CANNOT_START,
          ScenePointers.ability(ability) + "/blockedTags",
          ability.name() + " can never start: it requires " + both + ", which also blocks it.",
          "Take the tag out of requiredTags or blockedTags.");
    }
    return ability.activationTags().isEmpty() || both != null;
  }

  /**
   * The actor's abilities whose required tags are available, from the scene or from other abilities
   * that can start.
   */
  private Set<AbilityDef> startable(LintActor member) {
    Set<AbilityDef> found = new LinkedHashSet<>();
    for (int before = -1; before < found.size(); ) {
      before = found.size();
      List<GameplayTag> tags = available(member, found);
      member.abilities.stream()
          .filter(
              ability ->
                  !ability.activationTags().isEmpty()
                      && GameplayTag.firstMatch(ability.requiredTags(), ability.blockedTags())
                          == null)
          .filter(
              ability ->
                  ability.requiredTags().stream().allMatch(tag -> GameplayTag.anyMatch(tags, tag)))
          .forEach(found::add);
    }
    return found;
  }

  /** The scene's {@code tags} count too, as it offers them as switches. */
  private List<GameplayTag> available(LintActor member, Set<AbilityDef> running) {
    return Stream.of(
            scene.scene.tags().stream(),
            member.tags.stream(),
            running.stream().flatMap(LintActor::tagsGiven))
        .flatMap(tags -> tags)
        .toList();
  }

  private void neverStarts(AbilityDef ability, List<LintActor> holders) {
    if (holders.isEmpty()) {
      findings.add(
          LintCode.ABILITY_NEVER_STARTS,
          ScenePointers.ability(ability),
          ability.name() + " never starts: no actor has it, and no ability grants it.",
          "List it under the abilities of a class or an actor.");
      return;
    }
    LintActor holder = holders.get(0);
    List<GameplayTag> tags = available(holder, startable(holder));
    GameplayTag lacking =
        ability.requiredTags().stream()
            .filter(tag -> !GameplayTag.anyMatch(tags, tag))
            .findFirst()
            .orElseThrow();
    findings.add(
        LintCode.ABILITY_NEVER_STARTS,
        ScenePointers.ability(ability) + "/requiredTags",
        ability.name()
            + " never starts: it requires "
            + lacking
            + ", which nothing gives "
            + holder.name()
            + ".",
        "Give the tag by a step or by another ability, or take it out of requiredTags.");
  }

  private void neverEnds(AbilityDef ability, List<LintActor> holders) {
    if (scene.scene.script().stream()
        .anyMatch(
            step ->
                step.command() instanceof Command.EndAbility end
                    && Names.same(end.ability(), ability.name()))) {
      return;
    }
    holders.stream()
        .filter(member -> !AbilityEndAnalysis.canEnd(ability, List.copyOf(member.abilities), all))
        .findFirst()
        .ifPresent(
            member ->
                findings.add(
                    LintCode.ABILITY_NEVER_ENDS,
                    ScenePointers.ability(ability),
                    ability.name()
                        + " never ends on "
                        + member.name()
                        + ": it has no durationTicks and no end action, and no other ability cancels it or shares its slot.",
                    "Give it durationTicks, or let another ability cancel it."));
  }

  private void order(LintActor member) {
    List<String> names =
        Objects.requireNonNullElse(member.actor.def().abilities(), member.type().abilities());
    List<AbilityDef> list =
        member.abilities.stream()
            .filter(ability -> names.stream().anyMatch(ability.name()::equalsIgnoreCase))
            .toList();
    for (int i = 0; i < list.size(); i++) {
      AbilityDef first = list.get(i);
      for (AbilityDef next : list.subList(i + 1, list.size())) {
        GameplayTag given = GameplayTag.firstMatch(first.ownedTags(), next.requiredTags());
        GameplayTag shared = GameplayTag.firstMatch(next.activationTags(), first.activationTags());
        if (given != null
            && shared != null
            && GameplayTag.firstMatch(first.ownedTags(), next.blockedTags()) == null
            && GameplayTag.firstMatch(next.activationTags(), first.blocksAbilities()) == null) {
          findings.add(
              LintCode.ABILITY_ORDER,
              member.actor,
              first.name() + "/" + next.name(),
              () ->
                  new LintReport.Text(
                      member.actor.def().abilities() != null
                          ? member.pointer + "/abilities"
                          : scene.pointers.abilitiesOf(member.type(), member.pointer),
                      "One activation of "
                          + shared
                          + " on "
                          + member.name()
                          + " starts both "
                          + first.name()
                          + " and "
                          + next.name()
                          + ": the first gives "
                          + given
                          + " at once, which the second requires.",
                      "List " + next.name() + " before " + first.name() + "."));
        }
      }
    }
  }
}
