package repscope.model.world;

import org.jspecify.annotations.Nullable;
import repscope.model.value.ModifierOp;
import repscope.model.value.Value;

/**
 * A change that lasts as long as the ability instance that made it.
 *
 * @param source the instance's id
 * @param property null means the actor's speed
 */
public record PropertyModifier(
    int source, @Nullable String property, ModifierOp op, Value amount) {}
