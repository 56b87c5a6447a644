package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.io.json.JsonTrees;
import repscope.ui.editor.names.NameKind;
import repscope.ui.editor.names.NameRewriter;
import repscope.ui.editor.names.NameUsage;
import repscope.util.CommandException;

/**
 * What typing in a cell does to the scene. A name that cannot be given throws a {@link
 * CommandException}.
 */
final class FieldEdits {
  private FieldEdits() {}

  static EditResult enter(SceneDraft draft, FormCell cell, String typed) {
    String text = typed.strip();
    String pointer = cell.pointer();
    FormField field = cell.field();
    JsonNode base = draft.base(pointer);
    JsonNode old = base.at(pointer);
    return switch (field.kind()) {
      case DECLARATION, KEY -> rename(draft, cell, text);
      case VARIANT ->
          new EditResult(
              JsonTrees.with(base, JsonTrees.parent(pointer), switched(draft, cell, text)),
              pointer);
      case GRAPH ->
          new EditResult(
              JsonTrees.with(
                  base,
                  pointer,
                  text.equals(FormField.WRITTEN_OUT)
                      ? SceneDraft.writtenOut(old)
                      : TextNode.valueOf(text)),
              pointer);
      case PROPERTY_VALUE ->
          new EditResult(
              JsonTrees.with(
                  base,
                  pointer,
                  property(
                      FormValueText.parse(field.kind(), text),
                      old.path("condition").asText("none"))),
              pointer);
      case CONDITION ->
          new EditResult(
              JsonTrees.with(
                  base,
                  pointer,
                  property(FormLines.isLongForm(old) ? old.path("value") : old, text)),
              pointer);
      default -> new EditResult(JsonTrees.with(base, pointer, value(field, text)), pointer);
    };
  }

  /** The value to store, or null to leave the field out. */
  static @Nullable JsonNode value(FormField field, String text) {
    boolean picked = field.kind() == FormField.Kind.FLAG || !field.choices().isEmpty();
    if (field.initial() == null && (text.isEmpty() || (picked && text.equals(field.fallback())))) {
      return null;
    }
    boolean nullable =
        field.kind() == FormField.Kind.NAME_OR_NULL || field.kind() == FormField.Kind.VALUE;
    return text.isEmpty() && nullable
        ? NullNode.getInstance()
        : FormValueText.parse(field.kind(), text);
  }

  private static JsonNode property(JsonNode value, String condition) {
    boolean always = condition.equalsIgnoreCase("none");
    if (always && !FormLines.isLongForm(value)) {
      return value;
    }
    ObjectNode longForm = JsonTrees.object();
    longForm.set("value", value);
    return always ? longForm : longForm.put("condition", condition);
  }

  /**
   * The object as its new variant: shared fields stay, the others go, and required ones are filled.
   */
  private static JsonNode switched(SceneDraft draft, FormCell cell, String word) {
    String pointer = JsonTrees.parent(cell.pointer());
    JsonNode old = draft.view().at(pointer);
    ObjectNode next = JsonTrees.copy(old).put(cell.field().key(), word);
    List<FormField> fields = FormField.of(cell.shape(), next);
    for (FormField was : FormField.of(cell.shape(), old)) {
      if (fields.stream()
          .noneMatch(
              now ->
                  now.key().equals(was.key())
                      && now.kind() == was.kind()
                      && now.ref() == was.ref())) {
        next.remove(was.key());
      }
    }
    return NewItems.filled(draft, pointer, cell.shape(), next);
  }

  private static EditResult rename(SceneDraft draft, FormCell cell, String name) {
    String pointer = cell.pointer();
    boolean keyed = cell.field().kind() == FormField.Kind.KEY;
    NameKind ref = cell.field().ref();
    JsonNode base = draft.base(pointer);
    if (name.isEmpty()) {
      throw new CommandException("A name cannot be empty.");
    }
    if (keyed && base.at(JsonTrees.parent(pointer)).has(name)) {
      throw taken(name);
    }
    String moved = keyed ? JsonTrees.child(JsonTrees.parent(pointer), name) : pointer;
    if (ref == null) {
      return new EditResult(JsonTrees.rekeyed(base, pointer, name), moved);
    }
    NameUsage old = new NameUsage(pointer, ref, cell.text(), true);
    Set<String> others = draft.names().declaredBesides(old);
    // Only these may be declared more than once. Any other clash would merge two sets of
    // references.
    boolean mayRepeat =
        ref == NameKind.PROPERTY
            || ref == NameKind.SUBOBJECT
            || ref == NameKind.SPAWN
            || (ref == NameKind.CLIENT && pointer.startsWith("/script"));
    if (!mayRepeat && others.contains(old.key(name))) {
      throw taken(name);
    }
    boolean follow = !others.contains(old.key());
    return new EditResult(
        NameRewriter.rewrite(
            base,
            use ->
                use.equals(old)
                    ? name
                    : follow && old.makes(use) && !others.contains(use.key())
                        ? name + use.name().substring(old.name().length())
                        : use.name()),
        moved);
  }

  private static CommandException taken(String name) {
    return new CommandException("The name " + name + " is taken.");
  }
}
