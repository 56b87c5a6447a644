package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import repscope.world.Codes;
import repscope.world.Condition;

/** Lays out the form of one item. */
final class FormLines {
  private static final Field CLASS_KEY = key(Ref.CLASS);
  private static final Field ABILITY_KEY = key(Ref.ABILITY);
  private static final Field PROPERTY_KEY = key(Ref.PROPERTY);
  private static final Field PATH =
      Field.of("path", Field.Kind.KEY, "", "Actor/Property, or Actor/Subobject/Property.");
  private static final Field EXPECTED =
      Field.of("value", Field.Kind.VALUE, "none", "Empty means that the client has none.")
          .required("");
  private static final Field VALUE =
      Field.of("value", Field.Kind.PROPERTY_VALUE, "", "A number, text, true or false.");
  private static final Field CONDITION =
      Field.choice(
          "condition",
          Field.Kind.CONDITION,
          "none",
          Stream.of(Condition.values()).map(Codes::of).toList(),
          "Who gets the property.");

  private final Draft draft;
  private final List<FormLine> lines = new ArrayList<>();

  private FormLines(Draft draft) {
    this.draft = draft;
  }

  static List<FormLine> of(Draft draft, String item) {
    FormLines form = new FormLines(draft);
    Shape shape = Section.shapeOf(item);
    Section section = Section.of(item);
    if (item.equals("/graph")) {
      form.cell(0, item, GraphShapes.PRESET, shape, draft.json().path("graph"));
    } else if (section.isKeyed() && !Section.isBuiltIn(item)) {
      form.cell(
          0,
          item,
          section == Section.CLASSES ? CLASS_KEY : ABILITY_KEY,
          shape,
          TextNode.valueOf(Trees.key(item)));
    }
    form.object(0, item, shape);
    return List.copyOf(form.lines);
  }

  static boolean isLongForm(JsonNode property) {
    return property.has("value") || property.has("condition");
  }

  private static Field key(Ref ref) {
    return Field.named(
        "name", Field.Kind.KEY, ref, "", "Whatever refers to it follows when it is renamed.");
  }

  private void object(int depth, String outer, Shape shape) {
    JsonNode json = draft.view().at(outer);
    for (Field field : shape.fieldsOf(json)) {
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
                          Trees.child(pointer, entry.getKey()),
                          field,
                          shape,
                          entry.getValue()));
        }
        default -> {
          cell(depth, pointer, field, shape, value);
          if (field.kind() == Field.Kind.GRAPH && value.isObject()) {
            object(depth + 1, pointer, field.inner());
          }
        }
      }
    }
  }

  private void list(int depth, String pointer, Field field, JsonNode entries) {
    // The scene's own nodes and routes have lists of their own.
    if (pointer.startsWith("/graph/")) {
      return;
    }
    lines.add(new FormLine(depth, field.label(), pointer, List.of(), field, false, false));
    for (int i = 0; i < entries.size(); i++) {
      lines.add(
          new FormLine(
              depth + 1,
              Section.capital(field.inner().noun()) + " " + (i + 1),
              pointer + "/" + i,
              List.of(),
              null,
              true,
              true));
      object(depth + 1, pointer + "/" + i, field.inner());
    }
  }

  private void entry(int depth, String pointer, Field field, Shape shape, JsonNode json) {
    boolean longForm = isLongForm(json);
    List<Cell> cells =
        field.kind() == Field.Kind.VALUES
            ? List.of(
                new Cell(pointer, PATH, shape, Trees.key(pointer)),
                make(pointer, EXPECTED, shape, json))
            : List.of(
                new Cell(pointer, PROPERTY_KEY, shape, Trees.key(pointer)),
                make(pointer, VALUE, shape, longForm ? json.path("value") : json),
                make(pointer, CONDITION, shape, json.path("condition")));
    lines.add(new FormLine(depth, "", pointer, cells, null, true, false));
  }

  private void cell(int depth, String pointer, Field field, Shape shape, JsonNode value) {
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

  private static Cell make(String pointer, Field field, Shape shape, JsonNode value) {
    String typed =
        field.kind() == Field.Kind.GRAPH && value.isObject()
            ? GraphShapes.OWN
            : Typing.show(field.kind(), value);
    boolean picked = field.kind() == Field.Kind.FLAG || !field.choices().isEmpty();
    String text = picked && typed.isEmpty() ? field.fallback() : typed;
    return new Cell(
        pointer,
        field,
        shape,
        field.choices().stream().filter(text::equalsIgnoreCase).findFirst().orElse(text));
  }
}
