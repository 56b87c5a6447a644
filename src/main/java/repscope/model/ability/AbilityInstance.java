package repscope.model.ability;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.world.Actor;
import repscope.model.world.World;

/** One run of an ability on an actor. */
public final class AbilityInstance {

  /** The actor's array that holds a subobject for each running instance. */
  public static final String HOLDER = "RunningAbilities";

  /** The subobject's property with the tick of the start. */
  public static final String START_TICK = "StartTick";

  /** The subobject's property with the tick of the end, if the ability has a duration. */
  public static final String END_TICK = "EndTick";

  /** A sequence that waits: the actions left, and the tick in which they continue. */
  record Pause(List<AbilityAction> rest, int until) {}

  /** An ease in progress. */
  record Easing(AbilityAction.Ease ease, double from, int startedAt) {}

  /** An actor that a hit action has already hit. */
  record Struck(AbilityAction.Hit by, int actor) {}

  private final int id;
  private final int actor;
  private final AbilityDef def;
  private final int startedAt;

  /** The abilities that led to this one within its first tick, for naming a loop. */
  final List<String> cause;

  final List<GameplayTag> heldTags = new ArrayList<>();
  final List<Integer> spawned = new ArrayList<>();
  final List<Pause> pauses = new ArrayList<>();
  final List<Easing> easings = new ArrayList<>();
  final Set<Struck> struck = new HashSet<>();
  int subobject;

  /** Where its actor comes from, if an ability spawned it. */
  AbilitySystem.@Nullable Descent descent;

  /** Ticks since the start as of its last advance, or -1 before the first. */
  int age = -1;

  boolean ended;

  AbilityInstance(int id, int actor, AbilityDef def, int startedAt, List<String> cause) {
    this.id = id;
    this.actor = actor;
    this.def = def;
    this.startedAt = startedAt;
    this.cause = cause;
  }

  /** Its number, which is also its source in the actor's tags and modifiers. */
  public int id() {
    return id;
  }

  public int actor() {
    return actor;
  }

  public AbilityDef def() {
    return def;
  }

  public int startedAt() {
    return startedAt;
  }

  /** The tick in which its duration runs out, or null if it has none. */
  public @Nullable Integer endsAt() {
    return def.durationTicks() == null ? null : startedAt + def.durationTicks();
  }

  /** Whether this window of its ability is open. */
  public boolean isOpen(AbilityDef.Window window) {
    return age >= window.from() && age < window.to();
  }

  /** Updates the actor's tags from this instance: its held tags and those of its open windows. */
  void syncTags(World world) {
    Actor owner = world.actor(actor);
    GameplayTagContainer tags = owner.tags().withoutSource(id).withAll(heldTags, id);
    for (AbilityDef.Window window : def.windows()) {
      if (isOpen(window)) {
        tags = tags.with(window.tag(), id);
      }
    }
    world.setTags(owner, tags);
  }

  /** The head of the line of spawned actors that its actor is in, or else its actor. */
  int ancestor() {
    return descent == null ? actor : descent.ancestor();
  }

  AbilityInstance copy() {
    AbilityInstance copy = new AbilityInstance(id, actor, def, startedAt, cause);
    copy.heldTags.addAll(heldTags);
    copy.spawned.addAll(spawned);
    copy.pauses.addAll(pauses);
    copy.easings.addAll(easings);
    copy.struck.addAll(struck);
    copy.subobject = subobject;
    copy.age = age;
    copy.descent = descent;
    return copy;
  }
}
