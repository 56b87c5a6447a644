package repscope.model.graph;

import static repscope.model.format.Field.required;

import repscope.model.classes.ClassSettings;
import repscope.model.format.Field;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;

/**
 * Settings that a graph gives to a class, as Unreal's {@code InitGlobalActorClassSettings} does.
 */
public record GraphClassDef(String name, ClassSettings settings) {
  public static final Shape SHAPE =
      Shape.of(
          GraphClassDef.class,
          "class settings",
          "a graph's class",
          required("name", NameRole.CLASS, "A built-in class, or one of the scene's.")
              .with(Field.Trait.TABLE_KEY)
              .startsAs("Character"),
          ClassSettings.inlineField("unchanged"));
}
