package repscope.analysis.tune;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.graph.IrisDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.replication.registry.NodeTypes;
import repscope.util.Names;

/**
 * A numeric setting of one class, one node or Iris, with the values to try.
 *
 * @param name such as {@code Soldier.updateHz}
 * @param current its value in the scene
 */
public record Knob(
    String name,
    double current,
    List<Double> values,
    FieldType<?> type,
    BiFunction<Scene, Object, Scene> change) {
  /** The scene's setting of this name, with no values yet; null if there is none. */
  public static @Nullable Knob find(Scene scene, String name) {
    return all(scene).filter(knob -> knob.name.equalsIgnoreCase(name)).findFirst().orElse(null);
  }

  /** Every setting of the scene that can be varied. */
  public static Stream<Knob> all(Scene scene) {
    IrisDef iris = scene.graph().iris();
    Stream<Knob> ofClasses =
        scene.classTable().all().stream()
            .flatMap(
                type ->
                    numeric(ClassSettings.all())
                        .map(
                            field ->
                                of(
                                    type.name(),
                                    field,
                                    type.get(field),
                                    (base, value) ->
                                        withClassSetting(base, type.name(), field, value))));
    Stream<Knob> ofNodes =
        scene.graph().allNodes().stream()
            .flatMap(
                node ->
                    NodeTypes.of(node).settings().stream()
                        .filter(setting -> isNumeric(setting.field()))
                        .map(setting -> ofNode(node, setting)));
    Stream<Knob> ofIris =
        iris == null
            ? Stream.of()
            : Stream.concat(
                numeric(IrisDef.SHAPE.fields())
                    .map(
                        field ->
                            of(
                                "iris",
                                field,
                                IrisDef.SHAPE.get(iris, field.key()),
                                (base, value) ->
                                    withIris(base, old -> old.with(field.key(), value)))),
                numeric(IrisDef.Sphere.SHAPE.fields())
                    .map(
                        field ->
                            of(
                                "sphere",
                                field,
                                IrisDef.Sphere.SHAPE.get(iris.sphere(), field.key()),
                                (base, value) ->
                                    withIris(
                                        base,
                                        old ->
                                            old.with(
                                                "sphere",
                                                IrisDef.Sphere.SHAPE.with(
                                                    old.sphere(), field.key(), value))))));
    return Stream.of(ofClasses, ofNodes, ofIris).flatMap(knobs -> knobs);
  }

  /** This setting with these values, in order and each once. */
  public Knob trying(List<Double> others) {
    return new Knob(
        name,
        current,
        others.stream().map(value -> value + 0.0).distinct().sorted().toList(),
        type,
        change);
  }

  /** Why the setting cannot take the value, or null if it can. */
  public @Nullable String flaw(double value) {
    boolean whole = type.kind() == FieldType.Kind.COUNT;
    return value >= type.min() && value <= type.max() && (!whole || value == Math.rint(value))
        ? null
        : "it must be "
            + (whole ? "a whole number" : "a number")
            + " from "
            + new Value.Num(type.min()).show()
            + " to "
            + new Value.Num(type.max()).show();
  }

  public Scene apply(Scene scene, double value) {
    return change.apply(
        scene, type.kind() == FieldType.Kind.COUNT ? (Object) (int) value : (Object) value);
  }

  private static Knob of(
      String owner,
      Field<?> field,
      @Nullable Object value,
      BiFunction<Scene, Object, Scene> change) {
    return new Knob(
        owner + "." + field.key(),
        ((Number) requireNonNull(value)).doubleValue(),
        List.of(),
        field.type(),
        change);
  }

  @SuppressWarnings("unchecked") // A value has the type of its setting.
  private static <T> Knob ofNode(NodeDef node, Setting<T> setting) {
    return of(
        node.name(),
        setting.field(),
        node.get(setting),
        (scene, value) ->
            scene.withGraph(
                scene
                    .graph()
                    .mapNodes(
                        each ->
                            each.name().equals(node.name())
                                ? each.with(setting, (T) value)
                                : each)));
  }

  private static Scene withClassSetting(
      Scene scene, String className, Field<?> field, Object value) {
    ClassSettings setting = new ClassSettings(Map.of(field.key(), value));
    List<ClassDef> classes = new ArrayList<>(scene.classes());
    if (classes.stream().noneMatch(def -> Names.same(def.name(), className))) {
      classes.add(new ClassDef(className, null, ClassSettings.NONE, List.of(), null));
    }
    classes.replaceAll(
        def ->
            Names.same(def.name(), className)
                ? new ClassDef(
                    def.name(),
                    def.parent(),
                    setting.over(def.settings()),
                    def.properties(),
                    def.abilities())
                : def);
    return scene.withClasses(List.copyOf(classes));
  }

  private static Scene withIris(Scene scene, UnaryOperator<IrisDef> change) {
    return scene.withGraph(
        scene.graph().with("iris", change.apply(requireNonNull(scene.graph().iris()))));
  }

  private static Stream<Field<?>> numeric(List<Field<?>> fields) {
    return fields.stream().filter(Knob::isNumeric);
  }

  private static boolean isNumeric(Field<?> field) {
    return field.kind() == FieldType.Kind.NUMBER || field.kind() == FieldType.Kind.COUNT;
  }
}
