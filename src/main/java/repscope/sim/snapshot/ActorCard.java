package repscope.sim.snapshot;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.ability.AbilityDef;
import repscope.ability.Instance;
import repscope.sim.Simulation;
import repscope.tags.Tag;
import repscope.tags.TagSet;
import repscope.world.Actor;
import repscope.world.Player;
import repscope.world.Vec;
import repscope.world.World;

/**
 * A living actor as the server knows it.
 *
 * @param client the client at the end of its chain of owners
 * @param looseTags those that the scene or the user set
 * @param abilityTags those that running abilities hold
 */
public record ActorCard(
    String name,
    String className,
    Vec at,
    @Nullable String client,
    boolean dormant,
    List<Tag> looseTags,
    List<Tag> abilityTags,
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
      @Nullable Tag tag,
      boolean running,
      int ticksLeft,
      int duration) {}

  /** The named actor's card, or null if none of that name is alive. */
  public static @Nullable ActorCard of(Simulation simulation, @Nullable String name) {
    World world = simulation.world();
    Actor actor = name == null ? null : world.living(name);
    if (actor == null) {
      return null;
    }
    Player owner =
        actor.ties().player() == Actor.NONE ? null : world.players().get(actor.ties().player());
    return new ActorCard(
        actor.name(),
        actor.type().name(),
        actor.at(),
        owner == null ? null : owner.name(),
        actor.dormant(),
        held(actor, true),
        held(actor, false),
        simulation.abilities().of(actor).stream()
            .map(def -> ability(simulation, actor, def))
            .toList());
  }

  private static List<Tag> held(Actor actor, boolean loose) {
    return actor.tags().holds().stream()
        .filter(hold -> (hold.source() == TagSet.LOOSE) == loose)
        .map(TagSet.Hold::tag)
        .toList();
  }

  private static Ability ability(Simulation simulation, Actor actor, AbilityDef def) {
    int started =
        simulation.abilities().running(actor).stream()
            .filter(instance -> instance.def().name().equals(def.name()))
            .mapToInt(Instance::startedAt)
            .max()
            .orElse(-1);
    int duration = Objects.requireNonNullElse(def.durationTicks(), 0);
    return new Ability(
        def.name(),
        def.key(),
        def.activationTags().isEmpty() ? null : def.activationTags().get(0),
        started >= 0,
        started < 0 || def.durationTicks() == null ? -1 : started + duration - simulation.tick(),
        duration);
  }
}
