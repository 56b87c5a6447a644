package repscope.analysis.lint;

import static repscope.model.tags.GameplayTag.anyMatch;
import static repscope.model.tags.GameplayTag.firstMatch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
record AbilityChecks(SceneDryRun scene, LintReport findings) {

  void run() {
    // Members of a crowd are alike, so one of each kind is enough.
    Map<List<Object>, LintActor> kinds = new LinkedHashMap<>();
    for (LintActor member : scene.actors) {
      if (!member.abilities.isEmpty()) {
        List<String> names = member.abilities.stream().map(AbilityDef::name).toList();
        kinds.putIfAbsent(List.of(names, member.tags), member);
      }
    }
    Set<AbilityDef> startable = new HashSet<>();
    kinds.values().forEach(member -> startable.addAll(startable(member)));
    Map<String, List<LintActor>> byAbility = new HashMap<>();
    kinds
        .values()
        .forEach(
            member ->
                member.abilities.forEach(
                    ability ->
                        byAbility
                            .computeIfAbsent(ability.name(), name -> new ArrayList<>())
                            .add(member)));
    Set<String> endedBySteps =
        scene.scene.script().stream()
            .flatMap(
                step ->
                    step.command() instanceof Command.EndAbility end
                        ? Stream.of(Names.key(end.ability()))
                        : Stream.empty())
            .collect(Collectors.toSet());
    for (AbilityDef ability : scene.scene.abilities()) {
      List<LintActor> holders = byAbility.getOrDefault(ability.name(), List.of());
      if (startable.contains(ability)) {
        if (!endedBySteps.contains(Names.key(ability.name()))) {
          neverEnds(ability, holders);
        }
      } else if (!contradicts(ability)) {
        neverStarts(ability, holders);
      }
    }
    kinds.values().forEach(this::order);
  }

  private boolean contradicts(AbilityDef ability) {
    GameplayTag both = firstMatch(ability.requiredTags(), ability.blockedTags());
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
          .filter(ability -> !ability.activationTags().isEmpty())
          .filter(ability -> firstMatch(ability.requiredTags(), ability.blockedTags()) == null)
          .filter(ability -> ability.requiredTags().stream().allMatch(tag -> anyMatch(tags, tag)))
          .forEach(found::add);
    }
    return found;
  }

  /** The scene's {@code tags} count too, as it offers them as switches. */
  private List<GameplayTag> available(LintActor member, Set<AbilityDef> running) {
    List<GameplayTag> tags = new ArrayList<>(scene.scene.tags());
    tags.addAll(member.tags);
    running.stream().flatMap(LintActor::tagsGiven).forEach(tags::add);
    return tags;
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
            .filter(tag -> !anyMatch(tags, tag))
            .findFirst()
            .orElseThrow();
    findings.add(
        LintCode.ABILITY_NEVER_STARTS,
        ScenePointers.ability(ability) + "/requiredTags",
        "%s never starts: it requires %s, which nothing gives %s."
            .formatted(ability.name(), lacking, holder.name()),
        "Give the tag by a step or by another ability, or take it out of requiredTags.");
  }

  private void neverEnds(AbilityDef ability, List<LintActor> holders) {

    for (LintActor member : holders) {
      if (!AbilityEndAnalysis.canEnd(ability, member.abilities, scene.abilities.all())) {
        findings.add(
            LintCode.ABILITY_NEVER_ENDS,
            ScenePointers.ability(ability),
            "%s never ends on %s: it has no durationTicks and no end action, and no other ability cancels it or shares its slot."
                .formatted(ability.name(), member.name()),
            "Give it durationTicks, or let another ability cancel it.");
        return;
      }
    }
  }

  private void order(LintActor member) {
    List<String> names =
        Objects.requireNonNullElse(member.actor.def().abilities(), member.type().abilities());
    Set<String> keys = names.stream().map(Names::key).collect(Collectors.toSet());
    List<AbilityDef> list =
        member.abilities.stream()
            .filter(ability -> keys.contains(Names.key(ability.name())))
            .toList();
    int[] requiring =
        IntStream.range(0, list.size())
            .filter(i -> !list.get(i).requiredTags().isEmpty())
            .toArray();
    String pointer =
        member.actor.def().abilities() != null
            ? member.pointer + "/abilities"
            : scene.pointers.abilitiesOf(member.type(), member.pointer);
    for (int i = 0; i < list.size(); i++) {
      AbilityDef first = list.get(i);
      for (int later : requiring) {
        if (later <= i || first.ownedTags().isEmpty()) {
          continue;
        }
        AbilityDef next = list.get(later);
        GameplayTag given = firstMatch(first.ownedTags(), next.requiredTags());
        GameplayTag shared = firstMatch(next.activationTags(), first.activationTags());
        if (given != null
            && shared != null
            && firstMatch(first.ownedTags(), next.blockedTags()) == null
            && firstMatch(next.activationTags(), first.blocksAbilities()) == null) {
          findings
              .about(
                  LintCode.ABILITY_ORDER, member.actor, first.name() + "/" + next.name(), pointer)
              .says(
                  "One activation of %s on %s starts both %s and %s: the first gives %s at once, which the second requires.",
                  shared, member.name(), first.name(), next.name(), given)
              .advises("List %s before %s.", next.name(), first.name());
        }
      }
    }
  }
}
