package repscope.ability;

import java.util.ArrayList;
import java.util.List;
import repscope.tags.Tag;
import repscope.world.Names;

/** Works out, from definitions alone, whether an ability's instances have a way to end. */
public final class Endings {
  private Endings() {}

  /**
   * Whether the ability has a duration, ends itself, or can be ended by another that the actor has
   * or can be granted.
   *
   * @param own the actor's list
   * @param all the scene's abilities
   */
  public static boolean canEnd(AbilityDef ability, List<AbilityDef> own, List<AbilityDef> all) {
    if (ability.durationTicks() != null
        || ability.effects().stream()
            .anyMatch(
                effect ->
                    effect.on() != Effect.Moment.END
                        && effect.actions().stream()
                            .anyMatch(
                                action ->
                                    action.equals(new Action.End(null))
                                        || ends(action, ability)))) {
      return true;
    }
    return reachable(own, all).stream()
        .anyMatch(
            other ->
                !other.name().equals(ability.name())
                    && (interrupts(other, ability)
                        || other.actions().stream().anyMatch(action -> ends(action, ability))));
  }

  /** The actor's abilities and all that they can grant, step by step. */
  public static List<AbilityDef> reachable(List<AbilityDef> own, List<AbilityDef> all) {
    List<AbilityDef> found = new ArrayList<>(own);
    for (int i = 0; i < found.size(); i++) {
      for (Action action : found.get(i).actions()) {
        if (action instanceof Action.Grant grant) {
          all.stream()
              .filter(def -> def.name().equalsIgnoreCase(grant.ability()) && !found.contains(def))
              .findFirst()
              .ifPresent(found::add);
        }
      }
    }
    return found;
  }

  /** Whether starting one ability ends a running instance of the other. */
  static boolean interrupts(AbilityDef starting, AbilityDef running) {
    return Names.same(starting.slot(), running.slot())
        || Tag.firstMatch(running.activationTags(), starting.cancelsAbilities()) != null;
  }

  /** Whether the action ends instances of the ability by naming it or its tag. */
  static boolean ends(Action action, AbilityDef running) {
    return (action instanceof Action.Revoke revoke
            && revoke.ability().equalsIgnoreCase(running.name()))
        || (action instanceof Action.End end
            && end.tag() != null
            && Tag.anyMatch(running.activationTags(), end.tag()));
  }
}
