package repscope.model.value;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.VALUE;
import static repscope.model.format.FieldType.word;

import org.jspecify.annotations.Nullable;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;

/**
 * A property as a scene declares it.
 *
 * @param condition null keeps that of the inherited property, or none
 */
public record PropertyDef(String name, Value value, @Nullable ReplicationCondition condition) {

  public static final Shape SHAPE =
      Shape.of(
          PropertyDef.class,
          "property",
          "a property",
          required("name", NameRole.NEW_PROPERTY, "The property's name.")
              .with(Field.Trait.TABLE_KEY),
          required("value", VALUE, "A number, text, true or false."),
          optional(
                  "condition",
                  word("condition", ReplicationCondition.values()),
                  "Which connections get the property.")
              .defaultMeans("inherited, else none")
              .inUnreal("ELifetimeCondition"));

  /** The field {@code properties} of a class, an actor or a subobject. */
  public static Field<Object> tableField(String help) {
    return optional(
        "properties",
        FieldType.holding(FieldType.Kind.PROPERTIES, FormatLimits.ENTRIES, () -> SHAPE),
        help);
  }
}
