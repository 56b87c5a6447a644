package repscope.ui.editor.model;

import static org.apache.commons.lang3.StringUtils.capitalize;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import repscope.io.json.JsonTrees;
import repscope.model.format.Field;
import repscope.model.format.FormatLimits;
import repscope.model.format.Shape;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.model.value.PropertyDef;
import repscope.ui.editor.model.FormField.Kind;

/** Lays out the form of one item. */
final class FormLines {
  private static final FormField PATH =
      FormField.of("path", Kind.KEY, "", "Actor/Property, or Actor/Subobject/Property.");
  private static final FormField EXPECTED =
      FormField.of("value", Kind.VALUE, "none", "Empty means that the client has none.");
  private static final FormField ENDS =
      FormField.of("ends", Kind.POINTS, "", "The two ends of the wall. Type x, y; x, y.");
  private static final FormField PROPERTY_KEY = FormField.of(PropertyDef.SHAPE.field("name"));
  private static final FormField VALUE =
      FormField.of(PropertyDef.SHAPE.field("value")).withKind(Kind.PROPERTY_VALUE);
  private static final Field<?> WHEN = PropertyDef.SHAPE.field("condition");
  private static final FormField CONDITION =
      FormField.of(WHEN).asChoice(Kind.CONDITION, "none", null, WHEN.type().words());

  private static final FormField VERSION =
      FormField.of(Scene.SHAPE.field("version"))
          .asChoice(
              Kind.NUMBER,
              String.valueOf(FormatLimits.FIRST_VERSION),
              "",
              IntStream.rangeClosed(FormatLimits.FIRST_VERSION, FormatLimits.VERSION)
                  .mapToObj(String::valueOf)
                  .toList());

  private final SceneDraft draft;
  private final List<FormLine> lines = new ArrayList<>();

  private FormLines(SceneDraft draft) {
    this.draft = draft;
  }

  static List<FormLine> of(SceneDraft draft, String item) {
    FormLines form = new FormLines(draft);
    Shape shape = EditorSection.shapeOf(item);
    EditorSection section = EditorSection.of(item);
    if (section == EditorSection.WALLS) {
      form.cell(0, item, ENDS, shape, draft.at(item));
      return List.copyOf(form.lines);
    }
    if (item.equals("/graph")) {
      form.cell(0, item, FormField.of(GraphDef.FIELD), shape, draft.json().path("graph"));
    } else if (section.isKeyed() && !EditorSection.isBuiltIn(item)) {
      form.cell(
          0, item, FormField.of(shape.field("name")), shape, TextNode.valueOf(JsonTrees.key(item)));
    }
    form.object(0, item, shape);
    return List.copyOf(form.lines);
  }

  static boolean isLongForm(JsonNode property) {
    return property.has("value") || property.has("condition");
  }

  private void object(int depth, String outer, Shape shape) {
    JsonNode json = draft.at(outer);
    for (FormField field : FormField.of(shape, json, draft.version())) {
      if (outer.isEmpty()
          && !field.key().equals("budget")
          && (field.shape() != null || field.key().equals("walls"))) {
        continue; // The other parts of the scene have sections of their own.
      }
      if (shape.equals(GraphDef.SHAPE)
          && !json.has(field.key())
          && (json.has("iris") ? !field.key().equals("classes") : field.key().equals("iris"))) {
        continue; // A graph has either nodes or the settings of Iris. Its preset chooses which.
      }

      String pointer = outer + "/" + field.key();
      JsonNode value = json.path(field.key());
      switch (field.kind()) {
        case OBJECT -> {
          boolean there = value.isObject();
          FormField addable = there ? null : field;
          boolean removable = there && field.initial() == null && !field.key().equals("iris");
          lines.add(
              new FormLine(depth, field.label(), pointer, List.of(), addable, removable, false));
          if (there) {
            object(depth + 1, pointer, field.inner());
          }
        }
        case LIST -> list(depth, pointer, field, value);
        case TABLE -> table(depth, pointer, field, value);
        case PROPERTIES, VALUES -> {
          lines.add(new FormLine(depth, field.label(), pointer, List.of(), field, false, false));
          for (Map.Entry<String, JsonNode> entry : value.properties()) {
            String at = JsonTrees.child(pointer, entry.getKey());
            entry(depth + 1, at, field, shape, entry.getValue());
          }
        }
        default -> {
          cell(depth, pointer, pointer.equals("/version") ? VERSION : field, shape, value);
          if (field.kind() == Kind.GRAPH && value.isObject()) {
            object(depth + 1, pointer, field.inner());
          }
        }
      }
    }
  }

  private void list(int depth, String pointer, FormField field, JsonNode entries) {
    // The scene's own nodes and routes have lists of their own.
    if (pointer.startsWith("/graph/")) {
      return;
    }
    // A step that leaves its list out differs from one whose list is empty.
    String state =
        !field.clearable() || !entries.isEmpty()
            ? ""
            : entries.isArray() ? " " + FormField.CLEARED : " (" + field.fallback() + ")";
    boolean removable = field.clearable() && entries.isArray();
    lines.add(
        new FormLine(depth, field.label() + state, pointer, List.of(), field, removable, false));
    for (int i = 0; i < entries.size(); i++) {
      String label = capitalize(field.inner().name()) + " " + (i + 1);
      lines.add(new FormLine(depth + 1, label, pointer + "/" + i, List.of(), null, true, true));
      object(depth + 1, pointer + "/" + i, field.inner());
    }
  }

  /** A table whose keys name things of the scene, as a graph's classes do. */
  private void table(int depth, String pointer, FormField field, JsonNode entries) {
    lines.add(new FormLine(depth, field.label(), pointer, List.of(), field, false, false));
    FormField key = FormField.of(field.inner().field("name")).withKind(Kind.KEY_NAME);
    for (Map.Entry<String, JsonNode> entry : entries.properties()) {
      String at = JsonTrees.child(pointer, entry.getKey());
      List<FormCell> cells = List.of(new FormCell(at, key, field.inner(), entry.getKey()));
      lines.add(new FormLine(depth + 1, "Class", at, cells, null, true, false));
      object(depth + 2, at, field.inner());
    }
  }

  private void entry(int depth, String pointer, FormField field, Shape shape, JsonNode json) {
    JsonNode value = isLongForm(json) ? json.path("value") : json;
    List<FormCell> cells =
        field.kind() == Kind.VALUES
            ? List.of(
                new FormCell(pointer, PATH, shape, JsonTrees.key(pointer)),
                make(pointer, EXPECTED, shape, json))
            : List.of(
                new FormCell(pointer, PROPERTY_KEY, shape, JsonTrees.key(pointer)),
                make(pointer, VALUE, shape, value),
                make(pointer, CONDITION, shape, json.path("condition")));
    lines.add(new FormLine(depth, "", pointer, cells, null, true, false));
  }

  private void cell(int depth, String pointer, FormField field, Shape shape, JsonNode value) {
    List<FormCell> cells = List.of(make(pointer, field, shape, value));
    lines.add(new FormLine(depth, field.label(), pointer, cells, null, false, false));
  }

  private static FormCell make(String pointer, FormField field, Shape shape, JsonNode value) {
    boolean writtenOut = field.kind() == Kind.GRAPH && value.isObject();
    boolean cleared =
        field.clearable()
            && (field.kind() == Kind.NAMES ? value.isArray() && value.isEmpty() : value.isNull());
    String typed =
        writtenOut
            ? FormField.WRITTEN_OUT
            : cleared ? FormField.CLEARED : FormValueText.show(field.kind(), value);
    String text = field.isPicked() && typed.isEmpty() ? field.fallback() : typed;
    String spelt = field.choices().stream().filter(text::equalsIgnoreCase).findFirst().orElse(text);
    return new FormCell(pointer, field, shape, spelt);
  }
}
