package repscope.model.ability;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.model.ability.AbilityEffect.Trigger;
import repscope.model.ability.ActivationAttempt.Outcome;
import repscope.model.tags.GameplayTag;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.value.PropertyDef;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectDef;
import repscope.model.world.World;
import repscope.util.CommandException;
import repscope.util.Names;

/**
 * Starts, advances and ends abilities. One is made for each tick; all state is in {@link
 * AbilitySystem}.
 */
public final class AbilityRunner {
  /** How deep one ending may cause further endings before the rest is queued. */
  private static final int MAX_ENDING_DEPTH = 100;

  /** The instances on one actor, whatever started them. Each start looks at all the others. */
  private static final int MAX_RUNNING = 2_500;

  private record Verdict(Outcome outcome, @Nullable GameplayTag tag, @Nullable String refusedBy) {}

  private final AbilitySystem abilities;
  private final World world;
  private final AbilityHost host;
  private final ActivationLoopGuard guard;
  private final ActionRunner actions;

  /** Actors being destroyed, on which nothing more may start. */
  private final Set<Integer> dying = new HashSet<>();

  private final Deque<Runnable> queuedEndings = new ArrayDeque<>();
  private int endingDepth;

  public AbilityRunner(AbilitySystem abilities, World world, AbilityHost host) {
    this.abilities = abilities;
    this.world = world;
    this.host = host;
    guard = new ActivationLoopGuard(world);
    actions = new ActionRunner(this, abilities, world, host);
  }

  /**
   * Tries each ability with a matching activation tag, in list order. Returns whether any has one.
   */
  public boolean activate(Actor actor, GameplayTag tag) {
    List<AbilityDef> own = abilities.of(actor);
    List<AbilityDef> matching =
        own.stream().filter(def -> GameplayTag.anyMatch(def.activationTags(), tag)).toList();
    if (!matching.isEmpty() && guard.defer(() -> activate(actor, tag))) {
      return true;
    }
    List<ActivationAttempt> refused = new ArrayList<>();
    boolean started = false;
    for (AbilityDef def : matching) {
      // An earlier one in the list may have taken this one away.
      if (canStartOn(actor) && stillHas(actor, def, own)) {
        ActivationAttempt attempt = attempt(actor, def);
        if (attempt.outcome() == Outcome.STARTED) {
          started = true;
        } else if (attempt.outcome() != Outcome.LOOP) {
          refused.add(attempt);
        }
      }
    }
    if (started && !refused.isEmpty()) {
      abilities.passOver(refused);
    }
    return !matching.isEmpty();
  }

  /** Activates by the first activation tag of the first ability with the key, or refuses. */
  public void press(Actor actor, String key) {
    for (AbilityDef def : abilities.of(actor)) {
      if (key.equalsIgnoreCase(def.key()) && !def.activationTags().isEmpty()) {
        activate(actor, def.activationTags().get(0));
        return;
      }
    }
    throw new CommandException(
        actor.name() + " has no ability with the key " + key + " and an activation tag");
  }

  /** Runs the message effects, in the actor's running instances, that the tag matches. */
  public void message(Actor actor, GameplayTag tag) {
    String what = "message " + tag;
    if (guard.allows(actor, what, 0)) {
      Predicate<AbilityEffect> listens =
          effect ->
              effect.on() == Trigger.MESSAGE
                  && (effect.message() == null || tag.matches(effect.message()));
      guard.within(
          guard.trail(), what, () -> abilities.running(actor).forEach(run -> fire(run, listens)));
    }
  }

  /** Ends the actor's running instances whose ability passes the test. */
  public void end(Actor actor, Predicate<AbilityDef> which) {
    abilities.running(actor).stream()
        .filter(instance -> which.test(instance.def()))
        .forEach(this::end);
  }

  /** Ends all that runs on an actor about to be destroyed. Returns false if that is under way. */
  public boolean retire(Actor actor) {
    if (!dying.add(actor.id())) {
      return false;
    }
    end(actor, def -> true);
    abilities.descents.remove(actor.id());
    return true;
  }

  /** Brings every instance up to this tick, oldest first, including those that start meanwhile. */
  public void advance() {
    for (Map.Entry<Integer, AbilityInstance> entry = abilities.instances.firstEntry();
        entry != null;
        entry = abilities.instances.higherEntry(entry.getKey())) {
      AbilityInstance instance = entry.getValue();
      guard.within(
          instance.startedAt() == world.tick() ? instance.cause : List.of(),
          instance.def().name(),
          () -> advance(instance));
    }
    if (guard.foundLoop()) {
      // Their end effects are skipped, because they could start the loop again.
      abilities.instances.values().stream()
          .filter(guard::wasInLoop)
          .toList()
          .forEach(this::takeBack);
    }
  }

  /**
   * Whether the instance may spawn another actor. If not, its loop is reported and will be ended.
   */
  boolean allowsSpawn(AbilityInstance instance) {
    return instance.descent == null
        || guard.allowsSpawn(
            instance.descent,
            instance.def().name(),
            abilities.heldByDescendants.getOrDefault(instance.ancestor(), 0));
  }

  /** Removes all that the instance added, and then runs its end effects. */
  void end(AbilityInstance instance) {
    if (!instance.ended) {
      takeBack(instance);
      fire(instance, effect -> effect.on() == Trigger.END);
    }
  }

  /**
   * Runs an ending that may cause further ones. In a long chain, the deep part waits until the
   * stack has unwound.
   */
  void cascade(Runnable ending) {
    if (endingDepth >= MAX_ENDING_DEPTH) {
      queuedEndings.add(ending);
      return;
    }
    endingDepth++;
    try {
      ending.run();
      while (endingDepth == 1 && !queuedEndings.isEmpty()) {
        queuedEndings.remove().run();
      }
    } finally {
      endingDepth--;
    }
  }

  private void takeBack(AbilityInstance instance) {
    if (instance.ended) {
      return;
    }
    abilities.drop(instance);
    Actor actor = world.actor(instance.actor());
    world.setTags(actor, actor.tags().withoutSource(instance.id()));
    world.setModifiers(
        actor,
        actor.modifiers().stream().filter(modifier -> modifier.source() != instance.id()).toList());
    actor.removeSubobject(instance.subobject);
    instance.spawned.forEach(id -> cascade(() -> host.destroy(world.actor(id))));
  }

  private void advance(AbilityInstance instance) {
    int age = world.tick() - instance.startedAt();
    AbilityDef def = instance.def();
    if (instance.age == age || guard.stoppedSpawning(instance.ancestor(), def)) {
      return;
    }
    instance.age = age;
    if (def.windows().stream().anyMatch(window -> window.from() == age || window.to() == age)) {
      instance.syncTags(world);
    }
    actions.resume(instance);
    boolean last = Objects.equals(instance.endsAt(), world.tick());
    fire(
        instance,
        effect ->
            (effect.on() == Trigger.TICK && effect.at() == age)
                || (effect.on() == Trigger.EVERY_TICK && !last));
    if (last) {
      end(instance);
    }
  }

  @SuppressWarnings("ReferenceEquality") // The very same list cannot have lost an ability.
  private boolean stillHas(Actor actor, AbilityDef def, List<AbilityDef> before) {
    List<AbilityDef> now = abilities.of(actor);
    return now == before || now.contains(def);
  }

  private boolean canStartOn(Actor actor) {
    return actor.alive() && !dying.contains(actor.id());
  }

  private ActivationAttempt attempt(Actor actor, AbilityDef def) {
    Verdict verdict = check(actor, def);
    ActivationAttempt attempt =
        new ActivationAttempt(
            world.tick(),
            actor.name(),
            def.name(),
            verdict.outcome,
            verdict.tag,
            verdict.refusedBy,
            false);
    abilities.record(attempt);
    if (verdict.outcome == Outcome.STARTED) {
      List<String> cause = guard.trail();
      guard.within(cause, def.name(), () -> start(actor, def, cause));
    }
    return attempt;
  }

  private Verdict check(Actor actor, AbilityDef def) {
    for (GameplayTag required : def.requiredTags()) {
      if (!actor.tags().has(required)) {
        return new Verdict(Outcome.LACKS_REQUIRED_TAG, required, null);
      }
    }
    boolean anyBlocks = def.blockedTags().stream().anyMatch(actor.tags()::has);
    for (GameplayTagContainer.Hold hold :
        anyBlocks ? actor.tags().holds() : List.<GameplayTagContainer.Hold>of()) {
      if (def.blockedTags().stream().anyMatch(hold.tag()::matches)) {
        AbilityInstance source = abilities.source(hold.source());
        return new Verdict(
            Outcome.HAS_BLOCKED_TAG, hold.tag(), source == null ? null : source.def().name());
      }
    }
    List<AbilityInstance> running = abilities.running(actor);
    if (running.size() >= MAX_RUNNING) {
      world.reportOnce(
          Problem.Code.ABILITY_LOOP,
          "running",
          actor.name(),
          null,
          () ->
              "%s cannot start on %s, which already runs the limit of %s instances."
                  .formatted(def.name(), actor.name(), Names.figure(MAX_RUNNING)));
      return new Verdict(Outcome.LOOP, null, null);
    }
    for (AbilityInstance other : running) {
      GameplayTag blocked =
          GameplayTag.firstMatch(def.activationTags(), other.def().blocksAbilities());
      if (blocked != null) {
        return new Verdict(Outcome.BLOCKED_BY_ABILITY, blocked, other.def().name());
      }
    }
    AbilitySystem.Descent descent = abilities.descents.get(actor.id());
    boolean allowed =
        !guard.stoppedSpawning(descent == null ? actor.id() : descent.ancestor(), def)
            && guard.allows(actor, def.name(), running.size());
    return new Verdict(allowed ? Outcome.STARTED : Outcome.LOOP, null, null);
  }

  private void start(Actor actor, AbilityDef def, List<String> cause) {
    end(actor, running -> AbilityEndAnalysis.interrupts(def, running));
    // An end effect may have filled the slot again, and a slot holds one instance.
    while (abilities.running(actor).stream()
        .anyMatch(other -> Names.same(def.slot(), other.def().slot()))) {
      end(actor, running -> Names.same(def.slot(), running.slot()));
    }
    if (!canStartOn(actor)) {
      return;
    }
    AbilityInstance instance = abilities.create(actor, def, world.tick(), cause);
    instance.heldTags.addAll(def.ownedTags());
    instance.syncTags(world);
    instance.subobject = actor.add(subobjectFor(instance, actor), Subobject.Origin.ABILITY).id();
    if (!AbilityEndAnalysis.canEnd(def, abilities.of(actor), abilities.all())) {
      String lacks =
          "it has no durationTicks, no end action, and no other ability cancels it or shares its slot.";
      Supplier<String> message =
          () -> def.name() + " runs on " + actor.name() + " with no way to end: " + lacks;
      world.reportOnce(Problem.Code.ABILITY_NEVER_ENDS, def.name(), actor.name(), null, message);
    }
    actions.run(instance, List.copyOf(def.spawns()));
    fire(instance, effect -> effect.on() == Trigger.START);
  }

  private static SubobjectDef subobjectFor(AbilityInstance instance, Actor actor) {
    String name = instance.def().name();
    if (actor.subobject(name) != null) {
      Set<String> keys =
          actor.subobjects().stream()
              .map(part -> Names.key(part.name()))
              .collect(Collectors.toSet());
      name = Names.unused(name, taken -> keys.contains(Names.key(taken)));
    }
    List<PropertyDef> properties =
        new ArrayList<>(
            List.of(
                new PropertyDef(
                    AbilityInstance.START_TICK, new Value.Num(instance.startedAt()), null)));
    Integer endsAt = instance.endsAt();
    if (endsAt != null) {
      properties.add(new PropertyDef(AbilityInstance.END_TICK, new Value.Num(endsAt), null));
    }
    return new SubobjectDef(name, null, AbilityInstance.HOLDER, true, true, true, properties);
  }

  private void fire(AbilityInstance instance, Predicate<AbilityEffect> which) {
    for (AbilityEffect effect : instance.def().effects()) {
      if (which.test(effect) && instance.ended == (effect.on() == Trigger.END)) {
        guard.within(
            guard.trail(), instance.def().name(), () -> actions.run(instance, effect.actions()));
      }
    }
  }
}
