package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.file.AtomicFile;
import repscope.io.file.JsonText;
import repscope.io.json.JsonTrees;
import repscope.model.command.Command;
import repscope.model.command.CommandShapes;
import repscope.model.command.ScriptStep;
import repscope.model.format.Field;
import repscope.model.format.Field.Trait;
import repscope.model.format.FieldType;
import repscope.model.format.FieldType.Kind;
import repscope.model.format.Shape;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.scene.Budget;
import repscope.model.scene.Expectation;
import repscope.model.scene.Scene;
import repscope.model.value.PropertyDef;
import repscope.model.world.LinkDef;

/** Writes scenes and their parts by their declared {@link Shape}. Defaults are left out. */
public final class SceneWriter {
  private SceneWriter() {}

  public static ObjectNode json(Scene scene) {
    return write(Scene.SHAPE, scene);
  }

  public static ObjectNode json(ScriptStep step) {
    return write(CommandShapes.STEP, step);
  }

  public static ObjectNode json(Command command) {
    return write(CommandShapes.COMMAND, command);
  }

  public static ObjectNode json(Budget budget) {
    return write(Budget.SHAPE, budget);
  }

  public static ObjectNode json(LinkDef link) {
    return write(LinkDef.SHAPE, link);
  }

  /** Saves a tree as UTF-8, atomically. */
  public static void save(Path file, JsonNode json) throws IOException {
    AtomicFile.write(file, JsonText.pretty(json).getBytes(StandardCharsets.UTF_8));
  }

  static ObjectNode write(Shape shape, Object object) {
    ObjectNode out = JsonTrees.object();
    writeFields(shape, object, out);
    return out;
  }

  /**
   * A preset's name if the graph equals that preset, and otherwise an object. A node's stated
   * settings are kept, even at their defaults.
   */
  public static JsonNode json(GraphDef graph) {
    if (graph.preset() != null) {
      return ObjectWriter.of(graph.preset());
    }
    ObjectNode json = write(GraphDef.SHAPE, graph);
    return graph.iris() == null ? json : json.retain("iris", "classes");
  }

  private static void writeFields(Shape shape, Object object, ObjectNode out) {
    for (int i = 0; i < shape.fields().size(); i++) {
      Field<?> field = shape.fields().get(i);
      Object value = shape.binding().get().apply(object, i);
      if (value == null) {
        if (field.isRequired() && field.is(Trait.NULL_CLEARS)) {
          out.putNull(field.key());
        }
      } else if (field.kind() == Kind.INLINE) {
        writeFields(field.type().shape(), value, out);
      } else if (field.kind() == Kind.VARIANT || field.kind() == Kind.ALTERNATIVES) {
        writeVariant(field, value, out);
      } else if (!isLeftOut(shape, object, field, value)) {
        JsonNode json = json(field.type(), value instanceof Command.To<?> to ? to.value() : value);
        if (field.isRequired() || !isDefault(field, json)) {
          out.set(field.key(), json);
        }
      }
    }
    if (object instanceof Expectation.OfClient
        && shape.needsOneOf().stream().noneMatch(out::has)
        && !shape.needsOneOf().isEmpty()) {
      // The reader refuses an expectation with no check.
      out.putArray("has");
    }
  }

  private static void writeVariant(Field<?> field, Object value, ObjectNode out) {
    Shape variant =
        value instanceof NodeDef node
            ? SceneShapes.variant(field, node.type()).orElseThrow()
            : Shape.matching(field.type().variants(), value);
    if (field.kind() == Kind.VARIANT) {
      out.put(field.key(), variant.name());
    }
    writeFields(variant, value, out);
  }

  private static boolean isLeftOut(Shape shape, Object object, Field<?> field, Object value) {
    if (field.is(Trait.TABLE_KEY) || field.is(Trait.LINE_NUMBER)) {
      return true;
    }
    if (field.condition() != null) {
      return shape.fields().stream()
          .noneMatch(other -> shape.get(object, other.key()) == field.condition());
    }
    if (field.isRequired() || field.is(Trait.ALWAYS_WRITTEN) || field.is(Trait.KEPT_AS_STATED)) {
      return false;
    }
    Object fallback = field.fallback(key -> shape.get(object, key));
    return (value instanceof Double a && fallback instanceof Double b)
        ? a.doubleValue() == b.doubleValue()
        : value.equals(fallback);
  }

  /** Finds the defaults that are easier to recognise in their written form. */
  private static boolean isDefault(Field<?> field, JsonNode json) {
    return field.kind() == Kind.GRAPH
        ? json.asText().equals(GraphDef.DEFAULT_PRESET)
        : field.kind() == Kind.OBJECT && field.fallback() != null && json.isEmpty();
  }

  private static JsonNode json(FieldType<?> type, @Nullable Object value) {
    if (value == null) {
      return ObjectWriter.of(null);
    }
    return switch (type.kind()) {
      case GRAPH -> json((GraphDef) value);
      case OBJECT -> write(type.shape(), value);
      case LIST ->
          ObjectWriter.of(
              ((List<?>) value).stream().map(entry -> json(type.element(), entry)).toList());
      case TABLE, PROPERTIES, EXPECTED_VALUES -> table(type, (List<?>) value);
      default -> ObjectWriter.of(value);
    };
  }

  private static ObjectNode table(FieldType<?> type, List<?> entries) {
    ObjectNode out = JsonTrees.object();
    for (Object entry : entries) {
      if (entry instanceof Expectation.ExpectedValue expected) {
        String subobject = expected.subobject() == null ? "" : expected.subobject() + "/";
        String path = expected.actor() + "/" + subobject + expected.property();
        out.set(path, ObjectWriter.of(expected.value()));
      } else {
        ObjectNode json = write(type.shape(), entry);
        boolean isShort =
            entry instanceof PropertyDef && json.size() == 1 && !json.path("value").isObject();
        out.set((String) type.shape().get(entry, "name"), isShort ? json.path("value") : json);
      }
    }
    return out;
  }
}
