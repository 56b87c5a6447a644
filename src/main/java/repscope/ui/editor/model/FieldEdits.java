package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.world.Refusal;

/**
 * What typing in a cell does to the scene. A name that cannot be given throws a {@link Refusal}.
 */
final class FieldEdits {
  private FieldEdits() {}

  static Change enter(Draft draft, Cell cell, String typed) {
    String text = typed.strip();
    String pointer = cell.pointer();
    Field field = cell.field();
    JsonNode base = draft.base(pointer);
    JsonNode old = base.at(pointer);
    return switch (field.kind()) {
      case DECLARATION, KEY -> rename(draft, cell, text);
      case VARIANT ->
          new Change(Trees.with(base, Trees.parent(pointer), switched(draft, cell, text)), pointer);
      case GRAPH ->
          new Change(
              Trees.with(
                  base,
                  pointer,
                  text.equals(GraphShapes.OWN) ? Draft.writtenOut(old) : TextNode.valueOf(text)),
              pointer);
      case PROPERTY_VALUE ->
          new Change(
              Trees.with(
                  base,
                  pointer,
                  property(Typing.parse(field.kind(), text), old.path("condition").asText("none"))),
              pointer);
      case CONDITION ->
          new Change(
              Trees.with(
                  base,
                  pointer,
                  property(FormLines.isLongForm(old) ? old.path("value") : old, text)),
              pointer);
      default -> new Change(Trees.with(base, pointer, value(field, text)), pointer);
    };
  }

  /** The value to store, or null to leave the field out. */
  static @Nullable JsonNode value(Field field, String text) {
    boolean picked = field.kind() == Field.Kind.FLAG || !field.choices().isEmpty();
    if (field.initial() == null && (text.isEmpty() || (picked && text.equals(field.fallback())))) {
      return null;
    }
    boolean nullable = field.kind() == Field.Kind.NAME_OR_NULL || field.kind() == Field.Kind.VALUE;
    return text.isEmpty() && nullable ? NullNode.getInstance() : Typing.parse(field.kind(), text);
  }

  private static JsonNode property(JsonNode value, String condition) {
    boolean always = condition.equalsIgnoreCase("none");
    if (always && !FormLines.isLongForm(value)) {
      return value;
    }
    ObjectNode longForm = Trees.object();
    longForm.set("value", value);
    return always ? longForm : longForm.put("condition", condition);
  }

  /**
   * The object as its new variant: shared fields stay, the others go, and required ones are filled.
   */
  private static JsonNode switched(Draft draft, Cell cell, String word) {
    String pointer = Trees.parent(cell.pointer());
    JsonNode old = draft.view().at(pointer);
    ObjectNode next = Trees.copy(old).put(cell.field().key(), word);
    List<Field> fields = cell.shape().fieldsOf(next);
    for (Field was : cell.shape().fieldsOf(old)) {
      if (fields.stream()
          .noneMatch(
              now ->
                  now.key().equals(was.key())
                      && now.kind() == was.kind()
                      && now.ref() == was.ref())) {
        next.remove(was.key());
      }
    }
    return Additions.filled(draft, pointer, cell.shape(), next);
  }

  private static Change rename(Draft draft, Cell cell, String name) {
    String pointer = cell.pointer();
    boolean keyed = cell.field().kind() == Field.Kind.KEY;
    Ref ref = cell.field().ref();
    JsonNode base = draft.base(pointer);
    if (name.isEmpty()) {
      throw new Refusal("A name cannot be empty.");
    }
    if (keyed && base.at(Trees.parent(pointer)).has(name)) {
      throw taken(name);
    }
    String moved = keyed ? Trees.child(Trees.parent(pointer), name) : pointer;
    if (ref == null) {
      return new Change(Trees.rekeyed(base, pointer, name), moved);
    }
    Mention old = new Mention(pointer, ref, cell.text(), true);
    Set<String> others = draft.mentions().declaredBesides(old);
    // Only these may be declared more than once. Any other clash would merge two sets of
    // references.
    boolean mayRepeat =
        ref == Ref.PROPERTY
            || ref == Ref.SUBOBJECT
            || ref == Ref.SPAWN
            || (ref == Ref.CLIENT && pointer.startsWith("/script"));
    if (!mayRepeat && others.contains(old.key(name))) {
      throw taken(name);
    }
    boolean follow = !others.contains(old.key());
    return new Change(
        NameWalk.rewrite(
            base,
            use ->
                use.equals(old)
                    ? name
                    : follow && old.makes(use) && !others.contains(use.key())
                        ? name + use.name().substring(old.name().length())
                        : use.name()),
        moved);
  }

  private static Refusal taken(String name) {
    return new Refusal("The name " + name + " is taken.");
  }
}
