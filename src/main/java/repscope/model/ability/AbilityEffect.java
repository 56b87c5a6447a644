package repscope.model.ability;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.ticks;
import static repscope.model.format.FieldType.word;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import repscope.model.format.Field;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.tags.GameplayTag;

/** A sequence of actions and the trigger that runs it. */
public record AbilityEffect(
    Trigger on, int at, @Nullable GameplayTag message, List<AbilityAction> actions) {

  public static final Shape SHAPE =
      Shape.of(
          AbilityEffect.class,
          "effect",
          "an effect",
          optional("on", word("moment", Trigger.values()), "When the actions run.")
              .defaultMeans("start, unless the effect has at or message")
              .with(Field.Trait.ALWAYS_WRITTEN),
          optional("at", ticks(0), "Ticks after the start.")
              .orElse(0)
              .onlyFor(Trigger.TICK)
              .startsAs("5"),
          optional("message", NameRole.TAG, "The tag that a message must match.")
              .onlyFor(Trigger.MESSAGE),
          required("actions", listOf(ActionShapes.ACTION), "They run in order."));

  /** The trigger of an effect that does not state one, from the keys that the effect has. */
  public static Trigger defaultTrigger(Predicate<String> has) {
    return has.test("at") ? Trigger.TICK : has.test("message") ? Trigger.MESSAGE : Trigger.START;
  }

  /** When an effect runs. */
  public enum Trigger {
    START,
    TICK,
    EVERY_TICK,
    MESSAGE,
    END
  }
}
