package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.io.json.JsonTrees;
import repscope.ui.editor.model.FormField.Kind;
import repscope.ui.editor.names.NameKind;
import repscope.ui.editor.names.NameRewriter;
import repscope.ui.editor.names.NameUsage;
import repscope.util.CommandException;
import repscope.util.Names;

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
    JsonNode old = draft.base(pointer).at(pointer);
    return switch (field.kind()) {
      case DECLARATION, KEY -> rename(draft, cell, text);
      case KEY_NAME -> rekey(draft, pointer, text);
      case VARIANT -> switchVariant(draft, cell, text);
      case GRAPH ->
          draft.set(
              pointer,
              text.equals(FormField.WRITTEN_OUT) ? writtenOut(draft, old) : new TextNode(text));
      case PROPERTY_VALUE -> {
        JsonNode value = FormValueText.parse(field.kind(), text);
        yield draft.set(pointer, property(value, old.path("condition").asText("none")));
      }
      case CONDITION ->
          draft.set(pointer, property(FormLines.isLongForm(old) ? old.path("value") : old, text));
      default -> draft.set(pointer, value(field, text));
    };
  }

  /**
   * A graph that is written out already stays as it is. A preset gives way to the scene's graph.
   */
  private static JsonNode writtenOut(SceneDraft draft, JsonNode old) {
    return old.isObject() ? old : draft.at("/graph");
  }

  /** The value to store, or null to leave the field out. */
  static @Nullable JsonNode value(FormField field, String text) {
    if (field.clearable() && text.equals(FormField.CLEARED)) {
      return field.kind() == Kind.NAMES
          ? JsonNodeFactory.instance.arrayNode()
          : NullNode.getInstance();
    }
    boolean isDefault = text.isEmpty() || (field.isPicked() && text.equals(field.fallback()));
    if (field.initial() == null && isDefault) {
      return null;
    }
    boolean nullable = field.kind() == Kind.NAME_OR_NULL || field.kind() == Kind.VALUE;
    return text.isEmpty() && nullable
        ? NullNode.getInstance()
        : FormValueText.parse(field.kind(), text);
  }

  private static JsonNode property(JsonNode value, String condition) {
    boolean always = condition.equalsIgnoreCase("none");
    if (always && !FormLines.isLongForm(value)) {
      return value;
    }
    ObjectNode longForm = JsonTrees.object().set("value", value);
    return always ? longForm : longForm.put("condition", condition);
  }

  /**
   * Makes the object another variant: shared fields stay, the others go, and required ones are
   * filled.
   */
  private static EditResult switchVariant(SceneDraft draft, FormCell cell, String word) {
    String pointer = JsonTrees.parent(cell.pointer());
    JsonNode old = draft.at(pointer);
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
    ObjectNode filled = new NewItems(draft).filled(pointer, cell.shape(), next);
    return new EditResult(draft.set(pointer, filled).json(), cell.pointer());
  }

  /** Gives an entry of a table another key, and changes nothing else. */
  private static EditResult rekey(SceneDraft draft, String pointer, String name) {
    requireName(name);
    JsonNode base = draft.base(pointer);
    String table = JsonTrees.parent(pointer);
    if (base.at(table).has(name)) {
      throw taken(name);
    }
    return new EditResult(JsonTrees.rekeyed(base, pointer, name), JsonTrees.child(table, name));
  }

  private static void requireName(String name) {
    if (name.isEmpty()) {
      throw new CommandException("A name cannot be empty.");
    }
  }

  private static EditResult rename(SceneDraft draft, FormCell cell, String name) {
    String pointer = cell.pointer();
    NameKind ref = cell.field().ref();
    JsonNode base = draft.base(pointer);
    if (ref == null) {
      return rekey(draft, pointer, name);
    }
    requireName(name);
    String moved =
        cell.field().kind() == Kind.KEY ? rekey(draft, pointer, name).pointer() : pointer;
    NameUsage old = new NameUsage(pointer, ref, cell.text(), true);
    Set<String> others = draft.names().declaredBesides(old);
    // Only these may be declared twice. Any other clash would merge two sets of references.
    boolean mayRepeat =
        ref == NameKind.PROPERTY
            || ref == NameKind.ZONE
            || ref == NameKind.SUBOBJECT
            || ref == NameKind.SPAWN
            || (ref == NameKind.CLIENT && pointer.startsWith("/script"));
    if (!mayRepeat && others.contains(old.key(name))) {
      throw taken(name);
    }
    boolean follow = !others.contains(old.key());
    Predicate<NameUsage> follows = use -> follow && old.makes(use) && !others.contains(use.key());
    JsonNode json =
        NameRewriter.rewrite(
            base,
            use ->
                use.equals(old) || follows.test(use) ? use.renamed(old.name(), name) : use.name());
    return new EditResult(json, moved);
  }

  /**
   * Renames a tag, a team, a level or a net group, none of which has a declaration, wherever it is
   * used. The text must differ from the cell's in just one name.
   */
  static EditResult renameEverywhere(SceneDraft draft, FormCell cell, String text) {
    List<String> was = cell.field().namesIn(cell.text());
    List<String> now = cell.field().namesIn(text);
    int[] changed =
        IntStream.range(0, was.size() == now.size() ? was.size() : 0)
            .filter(i -> !was.get(i).equals(now.get(i)))
            .toArray();
    if (changed.length != 1 || was.get(changed[0]).isEmpty() || now.get(changed[0]).isEmpty()) {
      throw new CommandException("To rename everywhere, change just one name in the field.");
    }
    String from = was.get(changed[0]);
    String to = now.get(changed[0]);
    Predicate<NameUsage> follows = use -> use.ref() == cell.field().ref() && covers(from, use);
    JsonNode json =
        NameRewriter.rewrite(
            draft.at(""), use -> follows.test(use) ? use.renamed(from, to) : use.name());
    // A preset that does not use the name stays a preset.
    boolean sameGraph = JsonTrees.same(json.path("graph"), draft.at("/graph"));
    return new EditResult(
        sameGraph ? JsonTrees.with(json, "/graph", draft.json().get("graph")) : json,
        cell.pointer());
  }

  /** The tags below a tag are renamed with it, because a rule that names it matches them too. */
  private static boolean covers(String name, NameUsage use) {
    return Names.same(name, use.name())
        || (use.ref() == NameKind.TAG
            && use.name().regionMatches(true, 0, name + ".", 0, name.length() + 1));
  }

  private static CommandException taken(String name) {
    return new CommandException("The name " + name + " is taken.");
  }
}
