package repscope.ui.editor.model;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.io.json.JsonTrees;
import repscope.model.format.Shape;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Crowds;
import repscope.replication.registry.NodeTypes;
import repscope.ui.editor.names.NameKind;
import repscope.util.Names;

/** New parts of a scene, with their required fields filled so that the scene keeps running. */
final class NewItems {
  /** Far enough apart to distinguish on the map, and well within the default cull distance. */
  private static final int SPACING = 2000;

  private static final int ACROSS = 5;

  private NewItems() {}

  /** What can be added to a section, by the words of its menu entry. */
  static Map<String, Function<SceneDraft, EditResult>> of(EditorSection section) {
    Map<String, Function<SceneDraft, EditResult>> all = new LinkedHashMap<>();
    switch (section) {
      case SCENE -> {}
      case NODES ->
          NodeTypes.all().forEach(type -> all.put(type.name(), draft -> node(draft, type.name())));
      case ROUTES -> all.put("Route", NewItems::route);
      case CLASSES ->
          all.put(
              "Class",
              draft -> keyed(draft, "/classes", NameKind.CLASS, "NewClass", JsonTrees.object()));
      case ABILITIES -> all.put("Ability", NewItems::ability);
      case CLIENTS -> {
        all.put("Client with a pawn", NewItems::player);
        all.put("Client without a pawn", draft -> item(draft, "/clients", JsonTrees.object()));
      }
      case ACTORS ->
          all.put(
              "Actor",
              draft -> actor(draft, draft.names().unused(NameKind.ACTOR, "", "Actor"), "Actor"));
      case CROWDS -> {
        all.put("Crowd of actors", draft -> item(draft, "/crowds/actors", JsonTrees.object()));
        all.put("Crowd of clients", draft -> item(draft, "/crowds/clients", JsonTrees.object()));
        all.put("Churn", draft -> object(draft, "/crowds/churn", Crowds.CHURN));
      }
      case SCRIPT -> all.put("Step", draft -> item(draft, "/script", JsonTrees.object()));
      case EXPECTATIONS -> {
        all.put(
            "What a client has",
            draft ->
                expectation(
                    draft,
                    "client",
                    NameKind.CLIENT,
                    "has",
                    FormValueText.toggled("", first(draft, NameKind.ACTOR, ""))));
        all.put(
            "What an actor runs",
            draft -> expectation(draft, "actor", NameKind.ACTOR, "running", ""));
        all.put(
            "What a tick costs",
            draft -> {
              ObjectNode json = JsonTrees.object().put("tick", 30);
              json.putObject("cost").put("relevancyChecks", 0);
              return item(draft, "/expect", json);
            });
      }
    }
    return all;
  }

  /** Adds to a field of a form: an entry to a list, a property, or an object that was left out. */
  static EditResult to(SceneDraft draft, String pointer, FormField field) {
    JsonNode there = draft.view().at(pointer);
    return switch (field.kind()) {
      case LIST -> insert(draft, pointer, there.size(), field.inner(), JsonTrees.object());
      case OBJECT -> object(draft, pointer, field.inner());
      default -> {
        String stem =
            field.kind() == FormField.Kind.VALUES
                ? first(draft, NameKind.ACTOR, "") + "/" + first(draft, NameKind.PROPERTY, "")
                : "Value";
        String at = JsonTrees.child(pointer, Names.unused(stem, there::has));
        yield new EditResult(
            JsonTrees.with(draft.base(at), at, JsonNodeFactory.instance.numberNode(0)), at);
      }
    };
  }

  /** A copy of an item, just after it, under a new name. */
  static EditResult copy(SceneDraft draft, String item) {
    JsonNode json = draft.view().at(item);
    EditorSection section = EditorSection.of(item);
    if (section.isKeyed()) {
      return keyed(
          draft,
          JsonTrees.parent(item),
          section == EditorSection.CLASSES ? NameKind.CLASS : NameKind.ABILITY,
          JsonTrees.key(item),
          json);
    }
    ObjectNode copy = JsonTrees.copy(json);
    copy.remove("children");
    for (FormField field : FormField.of(EditorSection.shapeOf(item), json)) {
      if (field.kind() == FormField.Kind.DECLARATION) {
        copy.put(
            field.key(),
            draft
                .names()
                .unused(
                    requireNonNull(field.ref()),
                    item,
                    json.path(field.key()).asText().replaceFirst("(?<=\\D)\\d+$", "")));
      }
    }
    return insert(
        draft,
        JsonTrees.parent(item),
        JsonTrees.index(item) + 1,
        EditorSection.shapeOf(item),
        copy);
  }

  /** Fills the required fields that the object lacks. */
  static ObjectNode filled(SceneDraft draft, String pointer, Shape shape, ObjectNode json) {
    // Filling in a variant's word can add further fields.
    for (int i = 0; i < FormField.of(shape, json).size(); i++) {
      FormField field = FormField.of(shape, json).get(i);
      if (field.initial() != null && !json.has(field.key())) {
        json.set(field.key(), initial(draft, pointer + "/" + field.key(), field, field.initial()));
      }
    }
    return json;
  }

  private static @Nullable JsonNode initial(
      SceneDraft draft, String pointer, FormField field, String text) {
    return switch (field.kind()) {
      case LIST -> JsonNodeFactory.instance.arrayNode();
      case OBJECT -> filled(draft, pointer, field.inner(), JsonTrees.object());
      case VARIANT -> TextNode.valueOf(text.isEmpty() ? field.choices().get(0) : text);
      case DECLARATION ->
          TextNode.valueOf(draft.names().unused(requireNonNull(field.ref()), pointer, text));
      case NAME -> {
        String first = first(draft, requireNonNull(field.ref()), pointer);
        yield TextNode.valueOf(first.isEmpty() ? text : first);
      }
      default -> FieldEdits.value(field, text);
    };
  }

  private static String first(SceneDraft draft, NameKind ref, String pointer) {
    return draft.names().offered(ref, pointer).stream().findFirst().orElse("");
  }

  private static EditResult insert(
      SceneDraft draft, String list, int index, Shape shape, ObjectNode json) {
    String at = list + "/" + index;
    return new EditResult(
        JsonTrees.inserted(draft.base(at), list, index, filled(draft, at, shape, json)), at);
  }

  private static EditResult item(SceneDraft draft, String list, ObjectNode json) {
    return insert(
        draft, list, draft.view().at(list).size(), EditorSection.shapeOf(list + "/0"), json);
  }

  private static EditResult object(SceneDraft draft, String pointer, Shape shape) {
    JsonNode base = draft.base(pointer);
    if (pointer.endsWith("/patrol")) {
      // A patrol takes the place of these.
      base =
          JsonTrees.with(
              JsonTrees.with(base, JsonTrees.parent(pointer) + "/velocity", null),
              JsonTrees.parent(pointer) + "/bounds",
              null);
    }
    return new EditResult(
        JsonTrees.with(
            base, pointer, filled(draft, pointer, shape, JsonTrees.copy(base.at(pointer)))),
        pointer);
  }

  private static EditResult keyed(
      SceneDraft draft, String outer, NameKind ref, String stem, JsonNode json) {
    String at = JsonTrees.child(outer, draft.names().unused(ref, outer, stem));
    return new EditResult(JsonTrees.with(draft.json(), at, json), at);
  }

  private static EditResult node(SceneDraft draft, String type) {
    String name = draft.names().unused(NameKind.NODE, "/graph", EditorSection.capital(type));
    return item(draft, "/graph/nodes", JsonTrees.object().put("name", name).put("type", type));
  }

  /** Goes before any route that catches everything, after which it would catch nothing. */
  private static EditResult route(SceneDraft draft) {
    JsonNode routes = draft.view().at("/graph/routes");
    int index = 0;
    while (index < routes.size()
        && (routes.path(index).hasNonNull("class") || routes.path(index).hasNonNull("flag"))) {
      index++;
    }
    ObjectNode json = JsonTrees.object().put("class", "Pawn");
    List<String> nodes = draft.names().offered(NameKind.NODE, "/graph");
    if (!nodes.isEmpty()) {
      json.putArray("to").add(nodes.get(nodes.size() - 1));
    }
    return insert(draft, "/graph/routes", index, RouteDef.SHAPE, json);
  }

  /** A key press activates by the ability's tag, so each starts with a tag of its own. */
  private static EditResult ability(SceneDraft draft) {
    List<String> tags = draft.names().offered(NameKind.TAG, "");
    ObjectNode json = JsonTrees.object();
    json.putArray("activationTags")
        .add(Names.unused("Ability.New", tag -> tags.stream().anyMatch(tag::equalsIgnoreCase)));
    return keyed(
        draft, "/abilities", NameKind.ABILITY, "NewAbility", json.put("durationTicks", 60));
  }

  private static EditResult actor(SceneDraft draft, String name, String className) {
    int count = draft.json().path("actors").size();
    ObjectNode json = JsonTrees.object().put("name", name).put("class", className);
    json.putArray("at").add(count % ACROSS * SPACING).add(count / ACROSS % ACROSS * SPACING);
    return item(draft, "/actors", json);
  }

  private static EditResult player(SceneDraft draft) {
    String name = draft.names().unused(NameKind.CLIENT, "", "Player");
    String pawn = draft.names().unused(NameKind.ACTOR, "", name + "Pawn");
    return item(
        new SceneDraft(actor(draft, pawn, "Character").json()),
        "/clients",
        JsonTrees.object().put("name", name).put("pawn", pawn));
  }

  private static EditResult expectation(
      SceneDraft draft, String who, NameKind ref, String what, String names) {
    ObjectNode json = JsonTrees.object().put("tick", 30).put(who, first(draft, ref, ""));
    json.set(what, FormValueText.parse(FormField.Kind.NAMES, names));
    return item(draft, "/expect", json);
  }
}
