package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import repscope.io.json.JsonTrees;
import repscope.model.format.Shape;
import repscope.model.graph.GraphDef;
import repscope.model.value.PropertyDef;
import repscope.model.value.ReplicationCondition;
import repscope.util.EnumCodes;

/** Lays out the form of one item. */
final class FormLines {
  private static final FormField PATH =
      FormField.of("path", FormField.Kind.KEY, "", "Actor/Property, or Actor/Subobject/Property.");
  private static final FormField EXPECTED =
      FormField.of("value", FormField.Kind.VALUE, "none", "Empty means that the client has none.");
  private static final FormField PROPERTY_KEY = FormField.of(PropertyDef.SHAPE.field("name"));
  private static final FormField VALUE =
      FormField.of(PropertyDef.SHAPE.field("value")).withKind(FormField.Kind.PROPERTY_VALUE);
  private static final FormField CONDITION =
      FormField.of(PropertyDef.SHAPE.field("condition"))
          .asChoice(
              FormField.Kind.CONDITION,
              EnumCodes.of(ReplicationCondition.NONE),
              null,
              PropertyDef.SHAPE.field("condition").type().words());

  private final SceneDraft draft;
  private final List<FormLine> lines = new ArrayList<>();

  private FormLines(SceneDraft draft) {
    this.draft = draft;
  }

  static List<FormLine> of(SceneDraft draft, String item) {
    FormLines form = new FormLines(draft);
    Shape shape = EditorSection.shapeOf(item);
    EditorSection section = EditorSection.of(item);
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
    JsonNode json = draft.view().at(outer);
    for (FormField field : FormField.of(shape, json)) {
      if (outer.isEmpty() && field.shape() != null) {
        continue; // The parts of the scene have sections of their own.
      }
      String pointer = outer + "/" + field.key();
      JsonNode value = json.path(field.key());
      switch (field.kind()) {
        case OBJECT -> {
          boolean there = value.isObject();
          lines.add(
              new FormLine(
                  depth,
                  field.label(),
                  pointer,
                  List.of(),
                  there ? null : field,
                  there && field.initial() == null,
                  false));
          if (there) {
            object(depth + 1, pointer, field.inner());
          }
        }
        case LIST -> list(depth, pointer, field, value);
        case PROPERTIES, VALUES -> {
          lines.add(new FormLine(depth, field.label(), pointer, List.of(), field, false, false));
          value
              .properties()
              .forEach(
                  entry ->
                      entry(
                          depth + 1,
                          JsonTrees.child(pointer, entry.getKey()),
                          field,
                          shape,
                          entry.getValue()));
        }
        default -> {
          cell(depth, pointer, field, shape, value);
          if (field.kind() == FormField.Kind.GRAPH && value.isObject()) {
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
    lines.add(new FormLine(depth, field.label(), pointer, List.of(), field, false, false));
    for (int i = 0; i < entries.size(); i++) {
      lines.add(
          new FormLine(
              depth + 1,
              EditorSection.capital(field.inner().name()) + " " + (i + 1),
              pointer + "/" + i,
              List.of(),
              null,
              true,
              true));
      object(depth + 1, pointer + "/" + i, field.inner());
    }
  }

  private void entry(int depth, String pointer, FormField field, Shape shape, JsonNode json) {
    boolean longForm = isLongForm(json);
    List<FormCell> cells =
        field.kind() == FormField.Kind.VALUES
            ? List.of(
                new FormCell(pointer, PATH, shape, JsonTrees.key(pointer)),
                make(pointer, EXPECTED, shape, json))
            : List.of(
                new FormCell(pointer, PROPERTY_KEY, shape, JsonTrees.key(pointer)),
                make(pointer, VALUE, shape, longForm ? json.path("value") : json),
                make(pointer, CONDITION, shape, json.path("condition")));
    lines.add(new FormLine(depth, "", pointer, cells, null, true, false));
  }

  private void cell(int depth, String pointer, FormField field, Shape shape, JsonNode value) {
    lines.add(
        new FormLine(
            depth,
            field.label(),
            pointer,
            List.of(make(pointer, field, shape, value)),
            null,
            false,
            false));
  }

  private static FormCell make(String pointer, FormField field, Shape shape, JsonNode value) {
    String typed =
        field.kind() == FormField.Kind.GRAPH && value.isObject()
            ? FormField.WRITTEN_OUT
            : FormValueText.show(field.kind(), value);
    boolean picked = field.kind() == FormField.Kind.FLAG || !field.choices().isEmpty();
    String text = picked && typed.isEmpty() ? field.fallback() : typed;
    return new FormCell(
        pointer,
        field,
        shape,
        field.choices().stream().filter(text::equalsIgnoreCase).findFirst().orElse(text));
  }
}
