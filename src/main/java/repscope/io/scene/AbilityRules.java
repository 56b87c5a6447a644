package repscope.io.scene;

import static java.util.Objects.requireNonNull;
import static repscope.io.json.FaultCollector.quote;

import java.util.List;
import java.util.Set;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityEffect;
import repscope.model.ability.AbilityEffect.Trigger;
import repscope.model.ability.ActionShapes;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.Shape;
import repscope.model.value.ModifierOp;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;
import repscope.util.EnumCodes;

/** The {@link SceneRules} for the parts of an ability. */
final class AbilityRules {
  private static final Set<Class<?>> NEED_AN_INSTANCE =
      Set.of(
          AbilityAction.Modify.class,
          AbilityAction.Speed.class,
          AbilityAction.Ease.class,
          AbilityAction.Spawn.class,
          AbilityAction.AddTag.class,
          AbilityAction.Wait.class);

  private AbilityRules() {}

  static void window(ShapeReader in) {
    in.readFirst("from", "tag");
    in.readAs(in.shape().field("to").withType(FieldType.ticks(in.get("from", Integer.class) + 1)));
  }

  static void effect(ShapeReader in) {
    ObjectReader json = in.json();
    List<Field<?>> conditional =
        in.shape().fields().stream().filter(field -> field.condition() != null).toList();
    List<String> given =
        conditional.stream().map(Field::key).filter(key -> json.get(key).isGiven()).toList();
    Trigger implied = AbilityEffect.defaultTrigger(given::contains);
    Trigger on = (Trigger) FieldValues.read(in.shape().field("on").type(), json.get("on"), implied);
    for (Field<?> field : conditional) {
      ValueReader value =
          on.equals(field.condition()) ? json.need(field.key()) : json.get(field.key());
      if (!on.equals(field.condition()) && value.isGiven()) {
        String trigger = EnumCodes.of(requireNonNull(field.condition()));
        value.fault(value.label() + " goes only with \"on\": " + quote(trigger));
      }
    }
    in.put("on", on).readBefore("actions");
    in.put("actions", json.need("actions").list(entry -> action(entry, on)));
  }

  static void change(ShapeReader in) {
    in.readRest();
    ModifierOp op = in.get("op", ModifierOp.class);
    if (op != ModifierOp.SET && !(in.get("value") instanceof Value.Num)) {
      in.json().get("value").mustBe("a number to " + EnumCodes.of(op));
    }
  }

  static void rpc(ShapeReader in) {
    in.readRest();
    if (in.get("kind") == RpcKind.SERVER) {
      String cause =
          "an ability runs on the server, so its RPC is \"client\" or \"multicast\", not \"server\"";
      in.json().get("kind").fault(cause);
    }
  }

  private static Object action(ValueReader in, Trigger on) {
    Object action = in.object(ActionShapes.ACTION);
    if (on == Trigger.END && NEED_AN_INSTANCE.contains(action.getClass())) {
      String word = Shape.matching(ActionShapes.ALL, action).name();
      in.fault(quote(word) + " needs a running instance, so an \"end\" effect cannot do it");
    } else if (on == Trigger.EVERY_TICK && action instanceof AbilityAction.Wait) {
      in.fault("an \"everyTick\" effect starts again each tick, so it cannot \"wait\"");
    }
    return action;
  }
}
