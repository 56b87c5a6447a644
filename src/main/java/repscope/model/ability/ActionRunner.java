package repscope.model.ability;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import repscope.model.ability.AbilityInstance.Easing;
import repscope.model.ability.AbilityInstance.Pause;
import repscope.model.ability.AbilityInstance.Struck;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.value.ModifierOp;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.model.world.Property;
import repscope.model.world.PropertyModifier;
import repscope.model.world.World;
import repscope.util.CommandException;
import repscope.util.Names;

/** Carries out the actions of an ability's effects. */
record ActionRunner(AbilityRunner runner, AbilitySystem abilities, World world, AbilityHost host) {
  /** The limit per actor, so that effects which multiply cannot stall the run. */
  private static final int MAX_SPAWNS = 256;

  /** Runs a sequence up to its first wait. It stops early if the instance ends meanwhile. */
  void run(AbilityInstance instance, List<AbilityAction> sequence) {
    boolean endedBefore = instance.ended;
    Actor actor = world.actor(instance.actor());
    for (int i = 0; i < sequence.size() && instance.ended == endedBefore && actor.alive(); i++) {
      if (sequence.get(i) instanceof AbilityAction.Wait wait) {
        instance.pauses.add(
            new Pause(
                sequence.subList(i + 1, sequence.size()),
                world.tick() + Math.max(1, wait.ticks())));
        return;
      }
      try {
        perform(instance, actor, sequence.get(i));
      } catch (CommandException failure) {
        String why = String.valueOf(failure.getMessage());
        Supplier<String> message =
            () ->
                "An action of %s on %s failed: %s."
                    .formatted(instance.def().name(), actor.name(), why);
        world.reportOnce(Problem.Code.ABILITY_ACTION_FAILED, why, actor.name(), null, message);
      }
    }
  }

  /** Advances the instance's eases, and continues the sequences whose wait is over. */
  void resume(AbilityInstance instance) {
    Actor actor = world.actor(instance.actor());
    for (Easing easing : List.copyOf(instance.easings)) {
      AbilityAction.Ease ease = easing.ease();
      int elapsed = world.tick() - easing.startedAt();
      if (elapsed >= ease.ticks()) {
        instance.easings.remove(easing);
        actor.set(ease.property(), new Value.Num(ease.to()));
      } else if (elapsed > 0) {
        double share = ease.curve().at((double) elapsed / ease.ticks());
        actor.set(ease.property(), new Value.Num(easing.from() * (1 - share) + ease.to() * share));
      }
    }
    List<Pause> over =
        instance.pauses.stream().filter(pause -> pause.until() <= world.tick()).toList();
    instance.pauses.removeAll(over);
    for (Pause pause : over) {
      if (!instance.ended) {
        run(instance, pause.rest());
      }
    }
  }

  private void perform(AbilityInstance instance, Actor actor, AbilityAction action) {
    if (action instanceof AbilityAction.Change change) {
      change(actor, change);
    } else if (action instanceof AbilityAction.Rpc rpc) {
      host.call(actor, rpc);
    } else if (action instanceof AbilityAction.RemoveTag remove) {
      world.setTags(actor, actor.tags().without(remove.tag(), GameplayTagContainer.LOOSE));
      if (!instance.ended && instance.heldTags.removeAll(List.of(remove.tag()))) {
        instance.syncTags(world);
      }
    } else if (action instanceof AbilityAction.Hit hit) {
      hit(instance, actor, hit);
    } else if (action instanceof AbilityAction.Activate activate) {
      runner.activate(actor, activate.tag());
    } else if (action instanceof AbilityAction.Message message) {
      runner.message(actor, message.tag());
    } else if (action instanceof AbilityAction.End end) {
      if (end.tag() == null) {
        runner.end(instance);
      } else {
        runner.cascade(() -> runner.end(actor, def -> AbilityEndAnalysis.ends(end, def)));
      }
    } else if (action instanceof AbilityAction.Grant grant) {
      abilities.grant(actor, grant.ability());
    } else if (action instanceof AbilityAction.Revoke revoke) {
      abilities.revoke(actor, revoke.ability());
      runner.cascade(() -> runner.end(actor, def -> AbilityEndAnalysis.ends(revoke, def)));
    } else if (!instance.ended) {
      acquire(instance, actor, action);
    }
  }

  /** The actions whose result lasts only while the instance runs. */
  private void acquire(AbilityInstance instance, Actor actor, AbilityAction action) {
    if (action instanceof AbilityAction.Modify modify) {
      operand(actor, modify.property(), modify.op(), modify.value());
      addModifier(
          actor,
          new PropertyModifier(instance.id(), modify.property(), modify.op(), modify.value()));
    } else if (action instanceof AbilityAction.Speed speed) {
      addModifier(
          actor,
          new PropertyModifier(
              instance.id(), null, ModifierOp.MULTIPLY, new Value.Num(speed.factor())));
    } else if (action instanceof AbilityAction.Ease ease) {
      Value.Num from =
          (Value.Num) operand(actor, ease.property(), ModifierOp.ADD, new Value.Num(ease.to()));
      instance.easings.removeIf(other -> other.ease().property().equalsIgnoreCase(ease.property()));
      instance.easings.add(new Easing(ease, from.value(), world.tick()));
    } else if (action instanceof AbilityAction.Spawn spawn) {
      if (abilities.running(actor).stream().mapToInt(own -> own.spawned.size()).sum()
          >= MAX_SPAWNS) {
        throw new CommandException("its abilities already hold " + MAX_SPAWNS + " spawned actors");
      }
      if (runner.allowsSpawn(instance)) {
        abilities.adopt(instance, host.spawn(spawn.defFor(actor, world)));
      }
    } else if (action instanceof AbilityAction.AddTag add
        && !instance.heldTags.contains(add.tag())) {
      instance.heldTags.add(add.tag());
      instance.syncTags(world);
    }
  }

  /**
   * Merges the modifier into a similar one of its instance, so that modifiers added in every tick
   * do not accumulate.
   */
  private void addModifier(Actor actor, PropertyModifier modifier) {
    List<PropertyModifier> modifiers = new ArrayList<>(actor.modifiers());
    Value amount = modifier.amount();
    for (int i = modifiers.size() - 1; i >= 0; i--) {
      PropertyModifier old = modifiers.get(i);
      if (Objects.equals(old.property(), modifier.property())) {
        if (old.op() != modifier.op()) {
          break; // Merging across another operation would change the result.
        }
        if (old.source() == modifier.source()) {
          amount = old.op().apply(modifiers.remove(i).amount(), amount);
        }
      }
    }
    modifiers.add(
        new PropertyModifier(modifier.source(), modifier.property(), modifier.op(), amount));
    world.setModifiers(actor, List.copyOf(modifiers));
  }

  private static void change(Actor actor, AbilityAction.Change change) {
    Value base = operand(actor, change.property(), change.op(), change.value());
    actor.set(change.property(), change.op().apply(base, change.value()));
  }

  /**
   * The property's base value, or a {@link CommandException} if the operation cannot work on it.
   */
  private static Value operand(Actor actor, String name, ModifierOp op, Value amount) {
    Property property = actor.property(name);
    if (property == null) {
      throw new CommandException(actor.name() + " has no property " + name);
    }
    if (op != ModifierOp.SET
        && !(property.base() instanceof Value.Num && amount instanceof Value.Num)) {
      throw new CommandException(property.name() + " of " + actor.name() + " is not a number");
    }
    return property.base();
  }

  private void hit(AbilityInstance instance, Actor actor, AbilityAction.Hit hit) {
    Vec centre = actor.at();
    List<Integer> targets = new ArrayList<>();
    for (int id = 0, limit = world.idLimit(); id < limit; id++) {
      Actor target = world.actor(id);
      if (target != actor
          && target.alive()
          && target.at().distance(centre) <= hit.radius()
          && isTarget(actor, target, hit)
          && (!hit.once() || instance.struck.add(new Struck(hit, id)))) {
        targets.add(id);
        AbilityAction.Change change = hit.change();
        // A hit does not change an actor that lacks the property.
        if (change != null && target.property(change.property()) != null) {
          change(target, change);
        }
        if (hit.activate() != null) {
          runner.activate(target, hit.activate());
        }
      }
    }
    abilities.record(
        new AbilityHit(
            world.tick(),
            actor.id(),
            instance.def().name(),
            centre,
            hit.radius(),
            List.copyOf(targets)));
  }

  private static boolean isTarget(Actor actor, Actor target, AbilityAction.Hit hit) {
    return (hit.className() == null || target.type().isA(hit.className()))
        && !(hit.sparesTeam() && Names.same(actor.team(), target.team()));
  }
}
