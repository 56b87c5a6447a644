package repscope.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import repscope.ability.AbilityDef;
import repscope.ability.Action;
import repscope.ability.Effect;
import repscope.tags.Tag;
import repscope.world.Operation;
import repscope.world.RpcKind;
import repscope.world.Value;

/** Random abilities that use every kind of action, and may well start each other in loops. */
final class RandomAbilities {
  static final List<String> NAMES = List.of("Skill0", "Skill1", "Skill2", "Skill3");
  static final List<Tag> ACTIVATIONS =
      Stream.of("Act.A", "Act.B", "Act.B.Deep").map(Tag::of).toList();
  static final List<Tag> STATES =
      Stream.of("State.Invisible", "State.Busy", "Sense.TrueSight").map(Tag::of).toList();

  private RandomAbilities() {}

  static List<AbilityDef> all(Dice dice) {
    return IntStream.range(0, NAMES.size()).mapToObj(index -> one(index, dice)).toList();
  }

  private static AbilityDef one(int index, Dice dice) {
    List<Effect> effects = IntStream.range(0, dice.below(4)).mapToObj(i -> effect(dice)).toList();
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
        dice.some(0.3, List.of(new Action.Spawn("Smoke", "Actor"))),
        effects);
  }

  private static Effect effect(Dice dice) {
    Effect.Moment on = dice.any(Effect.Moment.values());
    List<Action> actions =
        IntStream.range(0, dice.between(1, 3)).mapToObj(i -> action(on, dice)).toList();
    return new Effect(
        on,
        on == Effect.Moment.TICK ? dice.below(6) : 0,
        on == Effect.Moment.MESSAGE ? Tag.of("Event") : null,
        actions);
  }

  private static Action action(Effect.Moment on, Dice dice) {
    Action.Change hurt = new Action.Change("Health", Operation.ADD, new Value.Num(-1));
    List<Action> choices =
        new ArrayList<>(
            List.of(
                hurt,
                new Action.Rpc("Cue", dice.any(RpcKind.CLIENT, RpcKind.MULTICAST), true),
                new Action.RemoveTag(dice.of(STATES)),
                new Action.Message(Tag.of("Event.Ping")),
                new Action.End(dice.maybe(0.6, dice.of(ACTIVATIONS))),
                new Action.Grant(dice.of(NAMES)),
                new Action.Revoke(dice.of(NAMES))));
    if (on != Effect.Moment.EVERY_TICK) {
      choices.add(new Action.Activate(dice.of(ACTIVATIONS)));
      choices.add(
          new Action.Hit(
              8000, null, dice.chance(0.5), true, hurt, dice.maybe(0.3, dice.of(ACTIVATIONS))));
    }
    if (on != Effect.Moment.END) {
      choices.addAll(
          List.of(
              new Action.Modify("Health", dice.any(Operation.values()), new Value.Num(2)),
              new Action.Speed(2),
              new Action.AddTag(dice.of(STATES)),
              new Action.Ease("Health", 50.5, 6, dice.any(Action.Curve.values()))));
    }
    if (on != Effect.Moment.END && on != Effect.Moment.EVERY_TICK) {
      choices.addAll(
          List.of(new Action.Wait(dice.between(1, 4)), new Action.Spawn("Spark", "Actor")));
    }
    return dice.of(choices);
  }
}
