package repscope.model.ability;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import repscope.model.tags.GameplayTag;
import repscope.util.Names;

/** Works out, from definitions alone, whether an ability's instances have a way to end. */
public final class AbilityEndAnalysis {
  private AbilityEndAnalysis() {}

  /**
   * Whether the ability has a duration, ends itself, or can be ended by another that the actor has
   * or can be granted.
   *
   * @param own the actor's list
   * @param all the scene's abilities, by the keys of their names
   */
  public static boolean canEnd(
      AbilityDef ability, Collection<AbilityDef> own, Map<String, AbilityDef> all) {
    return ability.durationTicks() != null
        || ability.effects().stream()
            .filter(effect -> effect.on() != AbilityEffect.Trigger.END)
            .flatMap(effect -> effect.actions().stream())
            .anyMatch(action -> action.equals(new AbilityAction.End(null)) || ends(action, ability))
        || reachable(own, all).stream()
            .filter(other -> !other.name().equals(ability.name()))
            .anyMatch(
                other ->
                    interrupts(other, ability)
                        || other.actions().stream().anyMatch(action -> ends(action, ability)));
  }

  /** The abilities by the keys of their names. */
  public static Map<String, AbilityDef> byName(Collection<AbilityDef> abilities) {
    return abilities.stream()
        .collect(
            Collectors.toMap(def -> Names.key(def.name()), def -> def, (first, second) -> first));
  }

  /** The actor's abilities and all that they can grant, step by step. */
  public static List<AbilityDef> reachable(
      Collection<AbilityDef> own, Map<String, AbilityDef> all) {
    List<AbilityDef> found = new ArrayList<>(own);
    Set<String> seen = new HashSet<>(byName(own).keySet());
    for (int i = 0; i < found.size(); i++) {
      for (AbilityAction action : found.get(i).actions()) {
        if (action instanceof AbilityAction.Grant grant && seen.add(Names.key(grant.ability()))) {
          Optional.ofNullable(all.get(Names.key(grant.ability()))).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  /** Whether starting one ability ends a running instance of the other. */
  static boolean interrupts(AbilityDef starting, AbilityDef running) {
    return Names.same(starting.slot(), running.slot())
        || GameplayTag.firstMatch(running.activationTags(), starting.cancelsAbilities()) != null;
  }

  /** Whether the action ends instances of the ability by naming it or its tag. */
  static boolean ends(AbilityAction action, AbilityDef running) {
    return (action instanceof AbilityAction.Revoke revoke
            && revoke.ability().equalsIgnoreCase(running.name()))
        || (action instanceof AbilityAction.End end
            && end.tag() != null
            && GameplayTag.anyMatch(running.activationTags(), end.tag()));
  }
}
