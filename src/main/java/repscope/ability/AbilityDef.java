package repscope.ability;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.tags.Tag;

/**
 * An ability as a scene declares it.
 *
 * @param durationTicks null means that it runs until something ends it
 */
public record AbilityDef(
    String name,
    @Nullable String key,
    List<Tag> activationTags,
    List<Tag> ownedTags,
    List<Tag> requiredTags,
    List<Tag> blockedTags,
    List<Tag> blocksAbilities,
    List<Tag> cancelsAbilities,
    @Nullable String slot,
    @Nullable Integer durationTicks,
    List<Window> windows,
    List<Action.Spawn> spawns,
    List<Effect> effects) {
  /** A tag held from {@code from} ticks after the start until {@code to} ticks after it. */
  public record Window(Tag tag, int from, int to) {}

  /** Every action of every effect. */
  public List<Action> actions() {
    return effects.stream().flatMap(effect -> effect.actions().stream()).toList();
  }
}
