package repscope.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityEffect;
import repscope.model.tags.GameplayTag;
import repscope.model.value.ModifierOp;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;

/** Random abilities that use every kind of action, and may well start each other in loops. */
final class RandomAbilities {
  static final List<String> NAMES = List.of("Skill0", "Skill1", "Skill2", "Skill3");
  static final List<GameplayTag> ACTIVATIONS =
      Stream.of("Act.A", "Act.B", "Act.B.Deep").map(GameplayTag::of).toList();
  static final List<GameplayTag> STATES =
      Stream.of("State.Invisible", "State.Busy", "Sense.TrueSight").map(GameplayTag::of).toList();

  private RandomAbilities() {}

  static List<AbilityDef> all(Dice dice) {
    return IntStream.range(0, NAMES.size()).mapToObj(index -> one(index, dice)).toList();
  }

  private static AbilityDef one(int index, Dice dice) {
    List<AbilityEffect> effects =
        IntStream.range(0, dice.below(4)).mapToObj(i -> effect(dice)).toList();
    return new AbilityDef(
        NAMES.get(index),
        Integer.toString(index),
        List.of(dice.of(ACTIVATIONS)),
        dice.some(0.3, STATES),
        dice.some(0.05, STATES),
        dice.some(0.1, STATES),
        dice.some(0.1, ACTIVATIONS),
        dice.some(0.2, ACTIVATIONS),
        dice.maybe(0.4, "Body"),
        dice.maybe(0.8, dice.between(8, 20)),
        dice.some(
            0.3,
            List.of(new AbilityDef.Window(dice.of(STATES), dice.below(3), dice.between(3, 8)))),
        dice.some(0.3, List.of(new AbilityAction.Spawn("Smoke", "Actor"))),
        effects);
  }

  private static AbilityEffect effect(Dice dice) {
    AbilityEffect.Trigger on = dice.any(AbilityEffect.Trigger.values());
    List<AbilityAction> actions =
        IntStream.range(0, dice.between(1, 3)).mapToObj(i -> action(on, dice)).toList();
    return new AbilityEffect(
        on,
        on == AbilityEffect.Trigger.TICK ? dice.below(6) : 0,
        on == AbilityEffect.Trigger.MESSAGE ? GameplayTag.of("Event") : null,
        actions);
  }

  private static AbilityAction action(AbilityEffect.Trigger on, Dice dice) {
    AbilityAction.Change hurt =
        new AbilityAction.Change("Health", ModifierOp.ADD, new Value.Num(-1));
    List<AbilityAction> choices =
        new ArrayList<>(
            List.of(
                hurt,
                new AbilityAction.Rpc("Cue", dice.any(RpcKind.CLIENT, RpcKind.MULTICAST), true),
                new AbilityAction.RemoveTag(dice.of(STATES)),
                new AbilityAction.Message(GameplayTag.of("Event.Ping")),
                new AbilityAction.End(dice.maybe(0.6, dice.of(ACTIVATIONS))),
                new AbilityAction.Grant(dice.of(NAMES)),
                new AbilityAction.Revoke(dice.of(NAMES))));
    if (on != AbilityEffect.Trigger.EVERY_TICK) {
      choices.add(new AbilityAction.Activate(dice.of(ACTIVATIONS)));
      choices.add(
          new AbilityAction.Hit(
              8000, null, dice.chance(0.5), true, hurt, dice.maybe(0.3, dice.of(ACTIVATIONS))));
    }
    if (on != AbilityEffect.Trigger.END) {
      choices.addAll(
          List.of(
              new AbilityAction.Modify("Health", dice.any(ModifierOp.values()), new Value.Num(2)),
              new AbilityAction.Speed(2),
              new AbilityAction.AddTag(dice.of(STATES)),
              new AbilityAction.Ease("Health", 50.5, 6, dice.any(AbilityAction.Curve.values()))));
    }
    if (on != AbilityEffect.Trigger.END && on != AbilityEffect.Trigger.EVERY_TICK) {
      choices.addAll(
          List.of(
              new AbilityAction.Wait(dice.between(1, 4)),
              new AbilityAction.Spawn("Spark", "Actor")));
    }
    return dice.of(choices);
  }
}
