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
import repscope.graph.NodeTypes;
import repscope.world.Names;

/** New parts of a scene, with their required fields filled so that the scene keeps running. */
final class Additions {
  /** Apart enough to tell on the map, and well within the default cull distance. */
  private static final int SPACING = 2000;

  private static final int ACROSS = 5;

  private Additions() {}

  /** What can be added to a section, by the words of its menu entry. */
  static Map<String, Function<Draft, Change>> of(Section section) {
    Map<String, Function<Draft, Change>> all = new LinkedHashMap<>();
    switch (section) {
      case SCENE -> {}
      case NODES ->
          NodeTypes.ALL.forEach(
              type ->
                  all.put(
                      type.name(),
                      draft ->
                          item(
                              draft,
                              "/graph/nodes",
                              Trees.object()
                                  .put(
                                      "name",
                                      draft
                                          .mentions()
                                          .unused(Ref.NODE, "/graph", Section.capital(type.name())))
                                  .put("type", type.name()))));
      case ROUTES -> all.put("Route", Additions::route);
      case CLASSES ->
          all.put(
              "Class", draft -> keyed(draft, "/classes", Ref.CLASS, "NewClass", Trees.object()));
      case ABILITIES -> all.put("Ability", Additions::ability);
      case CLIENTS -> {
        all.put("Client with a pawn", Additions::player);
        all.put("Client without a pawn", draft -> item(draft, "/clients", Trees.object()));
      }
      case ACTORS ->
          all.put(
              "Actor",
              draft -> actor(draft, draft.mentions().unused(Ref.ACTOR, "", "Actor"), "Actor"));
      case CROWDS -> {
        all.put("Crowd of actors", draft -> item(draft, "/crowds/actors", Trees.object()));
        all.put("Crowd of clients", draft -> item(draft, "/crowds/clients", Trees.object()));
        all.put("Churn", draft -> object(draft, "/crowds/churn", WorldShapes.CHURN));
      }
      case SCRIPT -> all.put("Step", draft -> item(draft, "/script", Trees.object()));
      case EXPECTATIONS -> {
        all.put(
            "What a client has",
            draft ->
                expectation(
                    draft,
                    "client",
                    Ref.CLIENT,
                    "has",
                    Typing.toggled("", first(draft, Ref.ACTOR, ""))));
        all.put(
            "What an actor runs", draft -> expectation(draft, "actor", Ref.ACTOR, "running", ""));
        all.put(
            "What a tick costs",
            draft -> {
              ObjectNode json = Trees.object().put("tick", 30);
              json.putObject("cost").put("relevancyChecks", 0);
              return item(draft, "/expect", json);
            });
      }
    }
    return all;
  }

  /** Adds to a field of a form: an entry to a list, a property, or an object that was left out. */
  static Change to(Draft draft, String pointer, Field field) {
    JsonNode there = draft.view().at(pointer);
    return switch (field.kind()) {
      case LIST -> insert(draft, pointer, there.size(), field.inner(), Trees.object());
      case OBJECT -> object(draft, pointer, field.inner());
      default -> {
        String stem =
            field.kind() == Field.Kind.VALUES
                ? first(draft, Ref.ACTOR, "") + "/" + first(draft, Ref.PROPERTY, "")
                : "Value";
        String at = Trees.child(pointer, Names.unused(stem, there::has));
        yield new Change(
            Trees.with(draft.base(at), at, JsonNodeFactory.instance.numberNode(0)), at);
      }
    };
  }

  /** A copy of an item, just after it, under a new name. */
  static Change copy(Draft draft, String item) {
    JsonNode json = draft.view().at(item);
    Section section = Section.of(item);
    if (section.isKeyed()) {
      return keyed(
          draft,
          Trees.parent(item),
          section == Section.CLASSES ? Ref.CLASS : Ref.ABILITY,
          Trees.key(item),
          json);
    }
    ObjectNode copy = Trees.copy(json);
    copy.remove("children");
    for (Field field : Section.shapeOf(item).fieldsOf(json)) {
      if (field.kind() == Field.Kind.DECLARATION) {
        copy.put(
            field.key(),
            draft
                .mentions()
                .unused(
                    requireNonNull(field.ref()),
                    item,
                    json.path(field.key()).asText().replaceFirst("(?<=\\D)\\d+$", "")));
      }
    }
    return insert(draft, Trees.parent(item), Trees.index(item) + 1, Section.shapeOf(item), copy);
  }

  /** Fills the required fields that the object lacks. */
  static ObjectNode filled(Draft draft, String pointer, Shape shape, ObjectNode json) {
    // Filling a variant's word can bring further fields.
    for (int i = 0; i < shape.fieldsOf(json).size(); i++) {
      Field field = shape.fieldsOf(json).get(i);
      if (field.initial() != null && !json.has(field.key())) {
        json.set(field.key(), initial(draft, pointer + "/" + field.key(), field, field.initial()));
      }
    }
    return json;
  }

  private static @Nullable JsonNode initial(Draft draft, String pointer, Field field, String text) {
    return switch (field.kind()) {
      case LIST -> JsonNodeFactory.instance.arrayNode();
      case OBJECT -> filled(draft, pointer, field.inner(), Trees.object());
      case DECLARATION ->
          TextNode.valueOf(draft.mentions().unused(requireNonNull(field.ref()), pointer, text));
      case NAME -> {
        String first = first(draft, requireNonNull(field.ref()), pointer);
        yield TextNode.valueOf(first.isEmpty() ? text : first);
      }
      default -> FieldEdits.value(field, text);
    };
  }

  private static String first(Draft draft, Ref ref, String pointer) {
    return draft.mentions().offered(ref, pointer).stream().findFirst().orElse("");
  }

  private static Change insert(Draft draft, String list, int index, Shape shape, ObjectNode json) {
    String at = list + "/" + index;
    return new Change(
        Trees.inserted(draft.base(at), list, index, filled(draft, at, shape, json)), at);
  }

  private static Change item(Draft draft, String list, ObjectNode json) {
    return insert(draft, list, draft.view().at(list).size(), Section.shapeOf(list + "/0"), json);
  }

  private static Change object(Draft draft, String pointer, Shape shape) {
    JsonNode base = draft.base(pointer);
    if (pointer.endsWith("/patrol")) {
      // A patrol takes the place of these.
      base =
          Trees.with(
              Trees.with(base, Trees.parent(pointer) + "/velocity", null),
              Trees.parent(pointer) + "/bounds",
              null);
    }
    return new Change(
        Trees.with(base, pointer, filled(draft, pointer, shape, Trees.copy(base.at(pointer)))),
        pointer);
  }

  private static Change keyed(Draft draft, String outer, Ref ref, String stem, JsonNode json) {
    String at = Trees.child(outer, draft.mentions().unused(ref, outer, stem));
    return new Change(Trees.with(draft.json(), at, json), at);
  }

  /** Goes before any route that catches everything, after which it would catch nothing. */
  private static Change route(Draft draft) {
    JsonNode routes = draft.view().at("/graph/routes");
    int index = 0;
    while (index < routes.size()
        && (routes.path(index).hasNonNull("class") || routes.path(index).hasNonNull("flag"))) {
      index++;
    }
    ObjectNode json = Trees.object().put("class", "Pawn");
    List<String> nodes = draft.mentions().offered(Ref.NODE, "/graph");
    if (!nodes.isEmpty()) {
      json.putArray("to").add(nodes.get(nodes.size() - 1));
    }
    return insert(draft, "/graph/routes", index, GraphShapes.ROUTE, json);
  }

  /** A key press activates by the ability's tag, so each starts with a tag of its own. */
  private static Change ability(Draft draft) {
    List<String> tags = draft.mentions().offered(Ref.TAG, "");
    ObjectNode json = Trees.object();
    json.putArray("activationTags")
        .add(Names.unused("Ability.New", tag -> tags.stream().anyMatch(tag::equalsIgnoreCase)));
    return keyed(draft, "/abilities", Ref.ABILITY, "NewAbility", json.put("durationTicks", 60));
  }

  private static Change actor(Draft draft, String name, String className) {
    int count = draft.json().path("actors").size();
    ObjectNode json = Trees.object().put("name", name).put("class", className);
    json.putArray("at").add(count % ACROSS * SPACING).add(count / ACROSS % ACROSS * SPACING);
    return item(draft, "/actors", json);
  }

  private static Change player(Draft draft) {
    String name = draft.mentions().unused(Ref.CLIENT, "", "Player");
    String pawn = draft.mentions().unused(Ref.ACTOR, "", name + "Pawn");
    return item(
        new Draft(actor(draft, pawn, "Character").json()),
        "/clients",
        Trees.object().put("name", name).put("pawn", pawn));
  }

  private static Change expectation(Draft draft, String who, Ref ref, String what, String names) {
    ObjectNode json = Trees.object().put("tick", 30).put(who, first(draft, ref, ""));
    json.set(what, Typing.parse(Field.Kind.NAMES, names));
    return item(draft, "/expect", json);
  }
}
