package repscope.model.classes;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.value.PropertyDef;

/** A class as a scene declares it. One that has a built-in class's name adjusts that class. */
public record ClassDef(
    String name,
    @Nullable String parent,
    ClassSettings settings,
    List<PropertyDef> properties,
    @Nullable List<String> abilities) {

  public static final Shape SHAPE =
      Shape.of(
          ClassDef.class,
          "class",
          "a class",
          required("name", NameRole.NEW_CLASS, "The class's name.").with(Field.Trait.TABLE_KEY),
          optional(
                  "extends",
                  NameRole.CLASS,
                  "The parent class, which gives every value that is left out here.")
              .defaultMeans("Actor")
              .storedIn("parent"),
          ClassSettings.inlineField("inherited"),
          optional("abilities", FieldType.abilityList(), "In the order in which they are tried.")
              .orNull("inherited"),
          PropertyDef.tableField(
              "Added to the inherited properties, replacing those of the same name."));
}
