package repscope.ui.summary;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityInstance;
import repscope.model.tags.GameplayTag;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;

/**
 * A living actor as the server knows it.
 *
 * @param client the client at the end of its chain of owners
 * @param looseTags those that the scene or the user set
 * @param abilityTags those that running abilities hold
 */
public record ActorSummary(
    String name,
    String className,
    Vec at,
    @Nullable String client,
    boolean dormant,
    boolean tornOff,
    List<GameplayTag> looseTags,
    List<GameplayTag> abilityTags,
    List<Ability> abilities) {
  /**
   * One of its abilities.
   *
   * @param tag what activates it, if anything does
   * @param ticksLeft of its newest instance, or -1 if that has no duration
   */
  public record Ability(
      String name,
      @Nullable String key,
      @Nullable GameplayTag tag,
      boolean running,
      int ticksLeft,
      int duration) {}

  /** The named actor's summary, or null if no living actor has that name. */
  public static @Nullable ActorSummary of(Frame frame, @Nullable String name) {
    WorldView world = frame.world();
    Actor actor = name == null ? null : world.living(name);
    if (actor == null) {
      return null;
    }
    int player = actor.relations().player();
    return new ActorSummary(
        actor.name(),
        actor.type().name(),
        actor.at(),
        player == Actor.NONE ? null : world.players().get(player).name(),
        actor.dormant(),
        actor.tornOff(),
        held(actor, true),
        held(actor, false),
        frame.abilities().of(actor).stream().map(def -> ability(frame, actor, def)).toList());
  }

  private static List<GameplayTag> held(Actor actor, boolean loose) {
    return actor.tags().holds().stream()
        .filter(hold -> (hold.source() == GameplayTagContainer.LOOSE) == loose)
        .map(GameplayTagContainer.Hold::tag)
        .toList();
  }

  private static Ability ability(Frame frame, Actor actor, AbilityDef def) {
    int started =
        frame.abilities().running(actor).stream()
            .filter(instance -> instance.def().name().equals(def.name()))
            .mapToInt(AbilityInstance::startedAt)
            .max()
            .orElse(-1);
    int duration = Objects.requireNonNullElse(def.durationTicks(), 0);
    GameplayTag tag = def.activationTags().isEmpty() ? null : def.activationTags().get(0);
    int left = started < 0 || def.durationTicks() == null ? -1 : started + duration - frame.tick();
    return new Ability(def.name(), def.key(), tag, started >= 0, left, duration);
  }
}
