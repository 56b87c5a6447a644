package repscope.model.ability;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;

/**
 * An ability as a scene declares it.
 *
 * @param durationTicks null means that it runs until something ends it
 */
public record AbilityDef(
    String name,
    @Nullable String key,
    List<GameplayTag> activationTags,
    List<GameplayTag> ownedTags,
    List<GameplayTag> requiredTags,
    List<GameplayTag> blockedTags,
    List<GameplayTag> blocksAbilities,
    List<GameplayTag> cancelsAbilities,
    @Nullable String slot,
    @Nullable Integer durationTicks,
    List<Window> windows,
    List<AbilityAction.Spawn> spawns,
    List<AbilityEffect> effects) {
  /** A tag held from {@code from} ticks after the start until {@code to} ticks after it. */
  public record Window(GameplayTag tag, int from, int to) {}

  /** Every action of every effect. */
  public List<AbilityAction> actions() {
    return effects.stream().flatMap(effect -> effect.actions().stream()).toList();
  }
}
