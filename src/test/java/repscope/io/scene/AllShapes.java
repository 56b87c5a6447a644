package repscope.io.scene;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.Shape;
import repscope.model.scene.Scene;

/** Finds every shape of the scene format. */
final class AllShapes {
  private AllShapes() {}

  /** The shapes that a scene can contain, with or without the variants of each. */
  static Set<Shape> find(boolean withVariants) {
    Set<Shape> found = new LinkedHashSet<>();
    Set<Shape> seen = new HashSet<>();
    Deque<Shape> open = new ArrayDeque<>(List.of(Scene.SHAPE));
    found.add(Scene.SHAPE);
    while (!open.isEmpty()) {
      Shape shape = open.remove();
      if (!seen.add(shape)) {
        continue;
      }
      for (Field<?> field : shape.fields()) {
        if (field.type().hasShape()) {
          found.add(field.type().shape());
          open.add(field.type().shape());
        }
        List<Shape> variants = SceneShapes.variants(field);
        open.addAll(variants);
        if (withVariants || field.kind() == FieldType.Kind.ALTERNATIVES) {
          found.addAll(variants);
        }
      }
    }
    return found;
  }

  /** Whether the field's default depends on the scene's version. */
  static boolean hasTwoDefaults(Field<?> field) {
    return !Objects.equals(field.fallback(), field.fallbackIn(FormatLimits.FIRST_VERSION));
  }
}
