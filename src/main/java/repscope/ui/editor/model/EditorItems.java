package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.json.JsonTrees;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassTable;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.util.Names;

/** Lists a section's items. */
final class EditorItems {
  private final JsonNode view;
  private final List<EditorItem> items = new ArrayList<>();

  private EditorItems(JsonNode view) {
    this.view = view;
  }

  /** {@code scene} is what the draft means, or null while that is not known. */
  static List<EditorItem> of(SceneDraft draft, EditorSection section, @Nullable Scene scene) {
    EditorItems list = new EditorItems(draft.view());
    switch (section) {
      case SCENE ->
          list.items.add(new EditorItem("", draft.json().path("name").asText("Scene"), "", 0));
      case NODES -> {
        JsonNode graph = draft.json().path("graph");
        list.items.add(
            new EditorItem(
                "/graph",
                "Graph",
                graph.isObject()
                    ? FormField.WRITTEN_OUT
                    : "the preset " + graph.asText(GraphDef.DEFAULT_PRESET),
                0));
        list.nodes("/graph/nodes", 1);
      }
      case ROUTES -> list.routes(scene);
      case CLASSES -> list.classes();
      case ABILITIES -> list.keyed("/abilities", json -> words(json, "key", "ownedTags"));
      case CLIENTS -> list.each("/clients", EditorItems::name, json -> words(json, "team", "pawn"));
      case ACTORS ->
          list.each(
              "/actors",
              EditorItems::name,
              json ->
                  json.path("class").asText("Actor")
                      + (json.hasNonNull("tags") ? ", " + text(json.path("tags")) : ""));
      case CROWDS -> list.crowds();
      case SCRIPT ->
          list.each(
              "/script",
              json -> "Tick " + text(json.path("tick")) + ": " + text(json.path("do")),
              json -> words(json, "actor", "client", "name", "tag", "team", "key"));
      case EXPECTATIONS ->
          list.each(
              "/expect",
              json ->
                  "Tick "
                      + text(json.path("tick"))
                      + ": "
                      + json.path("client").asText(json.path("actor").asText("cost")),
              json -> words(json, "has", "lacks", "sent", "rpcs", "noRpcs", "running"));
    }
    return list.items;
  }

  private static String name(JsonNode json) {
    return json.path("name").asText();
  }

  private static String text(JsonNode json) {
    return FormValueText.show(json.isArray() ? FormField.Kind.NAMES : FormField.Kind.TEXT, json);
  }

  private static String words(JsonNode json, String... keys) {
    return Stream.of(keys)
        .filter(json::hasNonNull)
        .map(key -> (key.equals("ownedTags") ? "holds" : key) + " " + text(json.path(key)))
        .collect(Collectors.joining("; "));
  }

  private void each(
      String list, Function<JsonNode, String> title, Function<JsonNode, String> detail) {
    int index = 0;
    for (JsonNode entry : view.at(list)) {
      items.add(new EditorItem(list + "/" + index++, title.apply(entry), detail.apply(entry), 0));
    }
  }

  private void keyed(String pointer, Function<JsonNode, String> detail) {
    view.at(pointer)
        .properties()
        .forEach(
            entry ->
                items.add(
                    new EditorItem(
                        JsonTrees.child(pointer, entry.getKey()),
                        entry.getKey(),
                        detail.apply(entry.getValue()),
                        0)));
  }

  private void nodes(String list, int depth) {
    for (int i = 0; i < view.at(list).size(); i++) {
      JsonNode node = view.at(list).path(i);
      items.add(new EditorItem(list + "/" + i, name(node), node.path("type").asText(), depth));
      nodes(list + "/" + i + "/children", depth + 1);
    }
  }

  private void routes(@Nullable Scene scene) {
    List<List<String>> caught = scene == null ? List.of() : RouteMatches.of(scene);
    JsonNode routes = view.at("/graph/routes");
    for (int i = 0; i < routes.size(); i++) {
      JsonNode route = routes.path(i);
      String match = (text(route.path("class")) + " " + text(route.path("flag"))).strip();
      items.add(
          new EditorItem(
              "/graph/routes/" + i,
              (i + 1)
                  + ". "
                  + (match.isEmpty() ? "Any" : match)
                  + " → "
                  + (route.path("to").isEmpty() ? "nowhere" : text(route.path("to"))),
              i >= caught.size()
                  ? ""
                  : caught.get(i).isEmpty()
                      ? "catches no class"
                      : "catches " + String.join(", ", caught.get(i)),
              0));
    }
  }

  private void classes() {
    keyed("/classes", json -> "extends " + json.path("extends").asText("Actor"));
    items.replaceAll(
        item ->
            EditorSection.isBuiltIn(item.pointer())
                ? new EditorItem(item.pointer(), item.title(), "built in, adjusted", 0)
                : item);
    for (ClassDef type : ClassTable.BUILT_IN) {
      if (items.stream().noneMatch(item -> Names.same(item.title(), type.name()))) {
        items.add(new EditorItem("/classes/" + type.name(), type.name(), "built in", 0));
      }
    }
  }

  private void crowds() {
    each("/crowds/clients", EditorItems::name, json -> text(json.path("count")) + " clients");
    each(
        "/crowds/actors",
        EditorItems::name,
        json -> text(json.path("count")) + " of class " + json.path("class").asText("Actor"));
    if (view.at("/crowds/churn").isObject()) {
      items.add(
          new EditorItem("/crowds/churn", "Churn", words(view.at("/crowds/churn"), "property"), 0));
    }
  }
}
