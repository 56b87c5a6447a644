package repscope.world;

import org.jspecify.annotations.Nullable;

/**
 * A change that lasts as long as the ability instance that made it.
 *
 * @param source the instance's id
 * @param property null means the actor's speed
 */
public record Modifier(int source, @Nullable String property, Operation op, Value amount) {}
