package repscope.model.ability;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.ticks;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.format.Field;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.tags.GameplayTag;

/** An ability as a scene declares it. */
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

  private static final Shape WINDOW =
      Shape.of(
          Window.class,
          "window",
          "a window",
          required("tag", NameRole.TAG, "Held while the window is open."),
          optional("from", ticks(0), "The window opens this many ticks after the start.")
              .orElse(0)
              .with(Field.Trait.ALWAYS_WRITTEN),
          required("to", ticks(1), "The window closes this many ticks after the start.")
              .startsAs("10"));

  public static final Shape SHAPE =
      Shape.of(
          AbilityDef.class,
          "ability",
          "an ability",
          required("name", NameRole.NEW_ABILITY, "The ability's name.").with(Field.Trait.TABLE_KEY),
          optional(
              "key",
              NameRole.KEY,
              "A client presses this key to activate the first activation tag."),
          optional(
                  "activationTags",
                  listOf(NameRole.TAG),
                  "Activating by a tag tries every ability with a matching one.")
              .inUnreal("AbilityTags"),
          optional("ownedTags", listOf(NameRole.TAG), "Held while it runs.")
              .inUnreal("ActivationOwnedTags"),
          optional("requiredTags", listOf(NameRole.TAG), "The actor must have all of these.")
              .inUnreal("ActivationRequiredTags"),
          optional("blockedTags", listOf(NameRole.TAG), "The actor must have none of these.")
              .inUnreal("ActivationBlockedTags"),
          optional(
                  "blocksAbilities",
                  listOf(NameRole.TAG),
                  "While it runs, abilities with a matching activation tag cannot start.")
              .inUnreal("BlockAbilitiesWithTag"),
          optional(
                  "cancelsAbilities",
                  listOf(NameRole.TAG),
                  "When it starts, running abilities with a matching activation tag end.")
              .inUnreal("CancelAbilitiesWithTag"),
          optional("slot", NameRole.SLOT, "A new instance ends any other in the same slot."),
          optional("durationTicks", ticks(0), "How long it runs.").defaultMeans("until ended"),
          optional("windows", listOf(WINDOW), "Each holds a tag for a part of the run."),
          optional(
              "spawns",
              listOf(ActionShapes.SPAWN.withPhrase("a spawned actor")),
              "Actors that last as long as the instance. Each has the fields of the action spawn."),
          optional(
              "effects",
              listOf(AbilityEffect.SHAPE),
              "Actions, and the moment at which they run."));

  /** A tag held from {@code from} ticks after the start until {@code to} ticks after it. */
  public record Window(GameplayTag tag, int from, int to) {}

  /** Every action of every effect. */
  public List<AbilityAction> actions() {
    return effects.stream().flatMap(effect -> effect.actions().stream()).toList();
  }

  /** The actions of one kind in every effect. */
  public <T extends AbilityAction> Stream<T> actions(Class<T> kind) {
    return actions().stream().filter(kind::isInstance).map(kind::cast);
  }

  /** The actors that it spawns, at its start or by its effects. */
  public Stream<AbilityAction.Spawn> allSpawns() {
    return Stream.concat(spawns.stream(), actions(AbilityAction.Spawn.class));
  }
}
