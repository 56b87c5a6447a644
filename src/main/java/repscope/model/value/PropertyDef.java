package repscope.model.value;

import org.jspecify.annotations.Nullable;

/**
 * A property as a scene declares it.
 *
 * @param condition null keeps that of the inherited property, or none
 */
public record PropertyDef(String name, Value value, @Nullable ReplicationCondition condition) {}
