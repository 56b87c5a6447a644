package repscope.model.graph;

import static java.util.Objects.requireNonNull;
import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.listOf;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;

/**
 * A node as a scene declares it.
 *
 * @param type the name of one of {@code NodeTypes.all()}
 * @param settings those that are stated, by {@link Setting#name}
 * @param version the version of its scene, which decides the defaults of the other settings
 */
public record NodeDef(
    String name, String type, Map<String, Object> settings, List<NodeDef> children, int version) {

  /** It lists no variants, because node types are registered at run time. See {@link #variant}. */
  public static final Field<Object> TYPE =
      required(
          "type",
          FieldType.oneOf(FieldType.Kind.VARIANT, "node type", List.of()),
          "What the node returns.");

  /** The value of the field {@link #TYPE} is a node that has only its type and settings. */
  public static final Shape SHAPE =
      Shape.of(
          new Shape.Binding(
              NodeDef.class,
              NodeDef::create,
              (node, index) -> ((NodeDef) node).fieldValues().get(index)),
          "node",
          "a node",
          List.of(
              required("name", NameRole.NEW_NODE, "The node's name.").startsAs("Node"),
              TYPE,
              optional(
                  "children",
                  listOf(
                      FieldType.holding(FieldType.Kind.OBJECT, 0, () -> NodeDef.SHAPE),
                      0,
                      FormatLimits.NODES),
                  "The nodes below this one.")));

  /** A node with the defaults of the newest version. */
  public NodeDef(String name, String type, Map<String, Object> settings, List<NodeDef> children) {
    this(name, type, settings, children, FormatLimits.VERSION);
  }

  /** The shape of one node type's settings. */
  public static Shape variant(String type, String help, List<Setting<?>> settings) {
    List<Field<?>> fields = settings.stream().<Field<?>>map(Setting::field).toList();
    Shape.Binding binding =
        new Shape.Binding(
            NodeDef.class,
            values -> new NodeDef("", type, Shape.statedValues(fields, values), List.of()),
            (node, index) -> ((NodeDef) node).settings.get(fields.get(index).key()));
    return Shape.of(binding, type, "a node of type " + type, fields).withHelp(help);
  }

  @SuppressWarnings("unchecked") // The values have the types of the fields of SHAPE.
  private static NodeDef create(List<@Nullable Object> values) {
    NodeDef typed = (NodeDef) requireNonNull(values.get(1));
    return new NodeDef(
        (String) requireNonNull(values.get(0)),
        typed.type,
        typed.settings,
        (List<NodeDef>) requireNonNull(values.get(2)));
  }

  private List<Object> fieldValues() {
    return List.of(name, this, children);
  }

  /** A node with its type's defaults and no children. */
  public static NodeDef of(String name, String type) {
    return new NodeDef(name, type, Map.of(), List.of());
  }

  /** The setting's stated value, or its default. */
  @SuppressWarnings("unchecked") // A value is stored with the type of its setting.
  public <T> T get(Setting<T> setting) {
    return (T) settings.getOrDefault(setting.name(), setting.fallbackIn(version));
  }

  /** This node with one setting stated. */
  public <T> NodeDef with(Setting<T> setting, T value) {
    Map<String, Object> changed = new LinkedHashMap<>(settings);
    changed.put(setting.name(), value);
    return new NodeDef(name, type, Collections.unmodifiableMap(changed), children, version);
  }
}
