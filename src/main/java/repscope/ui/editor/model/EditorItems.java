package repscope.ui.editor.model;

import static org.apache.commons.lang3.StringUtils.defaultIfEmpty;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
  private final SceneDraft draft;
  private final List<EditorItem> items = new ArrayList<>();

  EditorItems(SceneDraft draft) {
    this.draft = draft;
  }

  /** {@code scene} is what the draft means, or null while that is not known. */
  List<EditorItem> of(EditorSection section, @Nullable Scene scene) {
    switch (section) {
      case SCENE ->
          add("", draft.json().path("name").asText("Scene"), "version " + draft.version());
      case NODES -> {
        JsonNode graph = draft.json().path("graph");
        String preset = "the preset " + graph.asText(GraphDef.DEFAULT_PRESET);
        add(
            "/graph",
            draft.hasIris() ? "Iris" : "Graph",
            graph.isObject() ? FormField.WRITTEN_OUT : preset);
        nodes("/graph/nodes", 1);
        each(
            "/graph/iris/classes",
            json -> "Class " + className(json),
            json -> words(json, "filter", "prioritizer"));
        each(
            "/graph/iris/exclusions",
            EditorItems::name,
            json -> "excludes when " + text(json, "when"));
        each(
            "/graph/iris/inclusions",
            EditorItems::name,
            json -> "includes when " + text(json, "when"));
      }
      case ROUTES -> routes(scene);
      case WALLS ->
          each(
              "/walls",
              json -> "Wall " + (items.size() + 1),
              json -> FormValueText.show(FormField.Kind.POINTS, json));
      case ZONES ->
          each(
              "/zones",
              EditorItems::name,
              json -> FormValueText.show(FormField.Kind.POINTS, json.path("area")));
      case CLASSES -> classes();
      case ABILITIES -> keyed("/abilities", json -> words(json, "key", "ownedTags"));
      case CLIENTS ->
          each(
              "/clients",
              EditorItems::name,
              json -> words(json, "team", "pawn", "viewTarget", "netGroups"));
      case ACTORS ->
          each(
              "/actors",
              EditorItems::name,
              json -> className(json) + (json.hasNonNull("tags") ? ", " + text(json, "tags") : ""));
      case CROWDS -> crowds();
      case SCRIPT ->
          each(
              "/script",
              json -> tick(json) + text(json, "do"),
              json -> words(json, "actor", "client", "name", "tag", "team", "key"));
      case EXPECTATIONS ->
          each(
              "/expect",
              json -> tick(json) + json.path("client").asText(json.path("actor").asText("cost")),
              json -> words(json, "has", "lacks", "sent", "fastSent", "rpcs", "noRpcs", "running"));
    }
    return items;
  }

  private static String name(JsonNode json) {
    return json.path("name").asText();
  }

  private static String className(JsonNode json) {
    return json.path("class").asText("Actor");
  }

  private static String tick(JsonNode json) {
    return "Tick " + text(json, "tick") + ": ";
  }

  private static String text(JsonNode json, String key) {
    JsonNode value = json.path(key);
    return FormValueText.show(value.isArray() ? FormField.Kind.NAMES : FormField.Kind.TEXT, value);
  }

  private static String words(JsonNode json, String... keys) {
    return Stream.of(keys)
        .filter(json::hasNonNull)
        .map(key -> (key.equals("ownedTags") ? "holds" : key) + " " + text(json, key))
        .collect(Collectors.joining("; "));
  }

  private void add(String pointer, String title, String detail) {
    items.add(new EditorItem(pointer, title, detail, 0));
  }

  private void each(
      String list, Function<JsonNode, String> title, Function<JsonNode, String> detail) {
    int index = 0;
    for (JsonNode entry : draft.at(list)) {
      add(list + "/" + index++, title.apply(entry), detail.apply(entry));
    }
  }

  private void keyed(String table, Function<JsonNode, String> detail) {
    for (Map.Entry<String, JsonNode> entry : draft.at(table).properties()) {
      String at = JsonTrees.child(table, entry.getKey());
      add(
          at,
          entry.getKey(),
          EditorSection.isBuiltIn(at) ? "built in, adjusted" : detail.apply(entry.getValue()));
    }
  }

  private void nodes(String list, int depth) {
    for (int i = 0; i < draft.at(list).size(); i++) {
      JsonNode node = draft.at(list).path(i);
      items.add(new EditorItem(list + "/" + i, name(node), node.path("type").asText(), depth));
      nodes(list + "/" + i + "/children", depth + 1);
    }
  }

  private void routes(@Nullable Scene scene) {
    List<String> caught = scene == null ? List.of() : RouteMatches.of(scene);
    List<String> modes = scene == null ? List.of() : RouteMatches.modes(scene.graph());
    JsonNode routes = draft.at("/graph/routes");
    for (int i = 0; i < routes.size(); i++) {
      JsonNode route = routes.path(i);
      String match = (text(route, "class") + " " + text(route, "flag")).strip();
      String to = route.path("to").isEmpty() ? "nowhere" : text(route, "to");
      String title =
          (i + 1)
              + ". "
              + (match.isEmpty() ? "Any" : match)
              + " → "
              + to
              + (i < modes.size() ? modes.get(i) : "");
      String detail =
          i < caught.size() ? "catches " + defaultIfEmpty(caught.get(i), "no class") : "";
      add("/graph/routes/" + i, title, detail);
    }
  }

  private void classes() {
    keyed("/classes", json -> "extends " + json.path("extends").asText("Actor"));
    for (ClassDef type : ClassTable.BUILT_IN) {
      if (items.stream().noneMatch(item -> Names.same(item.title(), type.name()))) {
        add("/classes/" + type.name(), type.name(), "built in");
      }
    }
  }

  private void crowds() {
    each("/crowds/clients", EditorItems::name, json -> text(json, "count") + " clients");
    each(
        "/crowds/actors",
        EditorItems::name,
        json -> text(json, "count") + " of class " + className(json));
    if (draft.at("/crowds/churn").isObject()) {
      add("/crowds/churn", "Churn", words(draft.at("/crowds/churn"), "property"));
    }
  }
}
