package repscope.ui.editor.model;

import static java.util.Objects.requireNonNull;
import static org.apache.commons.lang3.StringUtils.capitalize;
import static org.apache.commons.lang3.StringUtils.defaultIfEmpty;
import static repscope.io.json.JsonTrees.object;
import static repscope.ui.editor.names.NameKind.ACTOR;
import static repscope.ui.editor.names.NameKind.CLIENT;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import repscope.io.json.JsonTrees;
import repscope.model.classes.ClassTable;
import repscope.model.format.Shape;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Crowds;
import repscope.model.value.Vec;
import repscope.replication.registry.NodeTypes;
import repscope.ui.editor.model.FormField.Kind;
import repscope.ui.editor.names.NameKind;
import repscope.util.CommandException;
import repscope.util.Names;

/** New parts of a scene, with their required fields filled so that the scene keeps running. */
final class NewItems {
  /** Far enough apart to distinguish on the map, and well within the default cull distance. */
  private static final int SPACING = 2000;

  private static final int ACROSS = 5;

  private final SceneDraft draft;

  NewItems(SceneDraft draft) {
    this.draft = draft;
  }

  /** What can be added to a section, by the words of its menu entry. */
  Map<String, Supplier<EditResult>> of(EditorSection section) {
    Map<String, Supplier<EditResult>> all = new LinkedHashMap<>();
    if (draft.hasIris() && section == EditorSection.NODES) {
      all.put("Filter and prioritiser of a class", () -> item("/graph/iris/classes", object()));
      all.put("Exclusion", () -> item("/graph/iris/exclusions", object()));
      all.put("Inclusion", () -> item("/graph/iris/inclusions", object()));
    }
    if (draft.hasIris() && (section == EditorSection.NODES || section == EditorSection.ROUTES)) {
      return all;
    }

    switch (section) {
      case SCENE -> {}
      case NODES -> NodeTypes.all().forEach(type -> all.put(type.name(), () -> node(type.name())));
      case WALLS, ZONES ->
          all.put(section == EditorSection.WALLS ? "Wall" : "Zone", () -> besideTheLast(section));
      case ROUTES -> all.put("Route", this::route);
      case CLASSES ->
          all.put("Class", () -> keyed("/classes", NameKind.CLASS, "NewClass", object()));
      case ABILITIES -> all.put("Ability", this::ability);
      case CLIENTS -> {
        all.put("Client with a pawn", this::player);
        all.put("Client without a pawn", () -> item("/clients", object()));
      }
      case ACTORS ->
          all.put("Actor", () -> actor(draft.names().unused(ACTOR, "", "Actor"), "Actor"));
      case CROWDS -> {
        all.put("Crowd of actors", () -> item("/crowds/actors", object()));
        all.put("Crowd of clients", () -> item("/crowds/clients", object()));
        all.put("Churn", () -> part("/crowds/churn", Crowds.CHURN));
      }
      case SCRIPT -> all.put("Step", () -> item("/script", object()));
      case EXPECTATIONS -> {
        all.put("What a client has", () -> expectation("client", CLIENT, "has", first(ACTOR, "")));
        all.put("What an actor runs", () -> expectation("actor", ACTOR, "running", ""));
        JsonNode cost = object().put("relevancyChecks", 0);
        all.put(
            "What a tick costs", () -> item("/expect", object().put("tick", 30).set("cost", cost)));
      }
    }
    return all;
  }

  /** Adds to a field of a form: an entry to a list, a property, or an object that was left out. */
  EditResult to(String pointer, FormField field) {
    JsonNode there = draft.at(pointer);
    return switch (field.kind()) {
      case LIST -> insert(pointer, there.size(), field.inner(), object());
      case OBJECT -> part(pointer, field.inner());
      case TABLE -> classEntry(pointer, there);
      default -> {
        String stem =
            field.kind() == Kind.VALUES
                ? first(ACTOR, "") + "/" + first(NameKind.PROPERTY, "")
                : "Value";
        yield draft.set(JsonTrees.child(pointer, Names.unused(stem, there::has)), new IntNode(0));
      }
    };
  }

  /** A copy of an item, just after it, under a new name. */
  EditResult copy(String item) {
    JsonNode json = draft.at(item);
    EditorSection section = EditorSection.of(item);
    if (section.isKeyed()) {
      NameKind ref = section == EditorSection.CLASSES ? NameKind.CLASS : NameKind.ABILITY;
      return keyed(JsonTrees.parent(item), ref, JsonTrees.key(item), json);
    }
    if (section == EditorSection.WALLS) {
      return wall(JsonTrees.index(item) + 1, json);
    }
    Shape shape = EditorSection.shapeOf(item);
    ObjectNode copy = JsonTrees.copy(json).without("children");
    for (FormField field : FormField.of(shape, json)) {
      if (field.kind() == Kind.DECLARATION) {
        String stem = json.path(field.key()).asText().replaceFirst("(?<=\\D)\\d+$", "");
        copy.put(field.key(), draft.names().unused(requireNonNull(field.ref()), item, stem));
      }
    }
    return insert(JsonTrees.parent(item), JsonTrees.index(item) + 1, shape, copy);
  }

  /** Fills the required fields that the object lacks. */
  ObjectNode filled(String pointer, Shape shape, ObjectNode json) {
    // Filling in a variant's word can add further fields.
    for (int i = 0; i < FormField.of(shape, json).size(); i++) {
      FormField field = FormField.of(shape, json).get(i);
      if (field.initial() != null && !json.has(field.key())) {
        json.set(field.key(), initial(pointer + "/" + field.key(), field, field.initial()));
      }
    }
    return json;
  }

  private @Nullable JsonNode initial(String pointer, FormField field, String text) {
    return switch (field.kind()) {
      case LIST -> JsonNodeFactory.instance.arrayNode();
      case OBJECT -> filled(pointer, field.inner(), object());
      case VARIANT -> new TextNode(text.isEmpty() ? field.choices().get(0) : text);
      case DECLARATION ->
          new TextNode(draft.names().unused(requireNonNull(field.ref()), pointer, text));
      case NAME -> new TextNode(defaultIfEmpty(first(requireNonNull(field.ref()), pointer), text));
      default -> FieldEdits.value(field, text);
    };
  }

  /** The first name that may stand at the pointer, or empty. */
  private String first(NameKind ref, String pointer) {
    return draft.names().offered(ref, pointer).stream().findFirst().orElse("");
  }

  private EditResult insert(String list, int index, Shape shape, ObjectNode json) {
    String at = list + "/" + index;
    return new EditResult(
        JsonTrees.inserted(draft.base(at), list, index, filled(at, shape, json)), at);
  }

  private EditResult item(String list, ObjectNode json) {
    return insert(list, draft.at(list).size(), EditorSection.shapeOf(list + "/0"), json);
  }

  private EditResult part(String pointer, Shape shape) {
    JsonNode json =
        draft
            .set(pointer, filled(pointer, shape, JsonTrees.copy(draft.base(pointer).at(pointer))))
            .json();
    if (pointer.endsWith("/patrol")) {
      // A patrol takes the place of these.
      json = JsonTrees.with(json, JsonTrees.parent(pointer) + "/velocity", null);
      json = JsonTrees.with(json, JsonTrees.parent(pointer) + "/bounds", null);
    }
    return new EditResult(json, pointer);
  }

  private EditResult keyed(String table, NameKind ref, String stem, JsonNode json) {
    return draft.set(JsonTrees.child(table, draft.names().unused(ref, table, stem)), json);
  }

  /** Settings for the first class that the table lacks. The scene's own classes come first. */
  private EditResult classEntry(String table, JsonNode there) {
    List<String> names = new ArrayList<>(draft.names().offered(NameKind.CLASS, table));
    Collections.rotate(names, -ClassTable.BUILT_IN.size());
    there.properties().forEach(entry -> names.removeIf(entry.getKey()::equalsIgnoreCase));
    if (names.isEmpty()) {
      throw new CommandException("Every class is listed already.");
    }
    return draft.set(JsonTrees.child(table, names.get(0)), object());
  }

  private EditResult node(String type) {
    String name = draft.names().unused(NameKind.NODE, "/graph", capitalize(type));
    return item("/graph/nodes", object().put("name", name).put("type", type));
  }

  /** Goes before any route that catches everything, after which it would catch nothing. */
  private EditResult route() {
    JsonNode routes = draft.at("/graph/routes");
    int index = 0;
    while (routes.path(index).hasNonNull("class") || routes.path(index).hasNonNull("flag")) {
      index++;
    }
    ObjectNode json = object().put("class", "Pawn");
    List<String> nodes = draft.names().offered(NameKind.NODE, "/graph");
    if (!nodes.isEmpty()) {
      json.putArray("to").add(nodes.get(nodes.size() - 1));
    }
    return insert("/graph/routes", index, RouteDef.SHAPE, json);
  }

  /** A key press activates by the ability's tag, so each starts with a tag of its own. */
  private EditResult ability() {
    List<String> tags = draft.names().offered(NameKind.TAG, "");
    ObjectNode json = object();
    json.putArray("activationTags")
        .add(Names.unused("Ability.New", tag -> tags.stream().anyMatch(tag::equalsIgnoreCase)));
    return keyed("/abilities", NameKind.ABILITY, "NewAbility", json.put("durationTicks", 60));
  }

  private EditResult actor(String name, String className) {
    int count = draft.at("/actors").size();
    ObjectNode json = object().put("name", name).put("class", className);
    json.putArray("at").add(count % ACROSS * SPACING).add(count / ACROSS % ACROSS * SPACING);
    return item("/actors", json);
  }

  private EditResult player() {
    String name = draft.names().unused(CLIENT, "", "Player");
    String pawn = draft.names().unused(ACTOR, "", name + "Pawn");
    NewItems withPawn = new NewItems(new SceneDraft(actor(pawn, "Character").json()));
    return withPawn.item("/clients", object().put("name", name).put("pawn", pawn));
  }

  /** {@code name} is the one entry of the list under {@code what}, unless it is empty. */
  private EditResult expectation(String who, NameKind ref, String what, String name) {
    ObjectNode json = object().put("tick", 30).put(who, first(ref, ""));
    json.set(what, FormValueText.parse(Kind.NAMES, FormValueText.toggled("", name)));
    return item("/expect", json);
  }

  /** A wall or a zone, at the end of its list. */
  EditResult drawn(Outline outline) {
    return outline.isWall()
        ? wall(draft.at("/walls").size(), outline.json())
        : item(
            "/zones",
            object()
                .put("name", draft.names().unused(NameKind.ZONE, "", "Zone"))
                .set("area", outline.json()));
  }

  private EditResult wall(int index, JsonNode ends) {
    return new EditResult(
        JsonTrees.inserted(draft.json(), "/walls", index, ends), "/walls/" + index);
  }

  private EditResult besideTheLast(EditorSection section) {
    boolean wall = section == EditorSection.WALLS;
    double x = (draft.at(wall ? "/walls" : "/zones").size() + 0.5) * SPACING;
    return drawn(
        new Outline(wall, new Vec(x, -SPACING, 0), new Vec(wall ? x : x + SPACING, SPACING, 0)));
  }
}
