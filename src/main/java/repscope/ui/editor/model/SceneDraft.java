package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.json.JsonTrees;
import repscope.io.scene.SceneWriter;
import repscope.model.format.FormatLimits;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.replication.registry.GraphPresets;
import repscope.ui.editor.names.NameKind;
import repscope.ui.editor.names.NameUsages;

/** One version of the scene being edited, which may have faults. It never changes. */
public final class SceneDraft {
  private final JsonNode json;

  /** The tree with any preset written out, so that its nodes and routes can be shown. */
  private final JsonNode view;

  private @Nullable NameUsages names;

  /** Takes over the tree, which nobody may change afterwards. */
  public SceneDraft(JsonNode json) {
    this.json = json;
    JsonNode graph = json.path("graph");
    view = graph.isObject() ? json : JsonTrees.with(json, "/graph", presetWrittenOut(json));
  }

  /** A scene with nothing in it. */
  public static SceneDraft blank() {
    ObjectNode json =
        JsonTrees.object()
            .put("version", FormatLimits.VERSION)
            .put("name", "New scene")
            .put("graph", GraphDef.DEFAULT_PRESET);
    json.putArray("clients");
    json.putArray("actors");
    return new SceneDraft(json);
  }

  /** The tree that would be saved. It must not be changed. */
  public JsonNode json() {
    return json;
  }

  /** The scene's format version, which decides some defaults. */
  /** Whether the graph has the settings of Iris, in place of nodes and routes. */
  public boolean hasIris() {
    return view.at("/graph/iris").isObject();
  }

  int version() {
    return versionOf(json);
  }

  /** The names that may stand in the cell. */
  public List<String> offered(FormCell cell) {
    NameKind ref = cell.field().ref();
    return ref == null ? List.of() : names().offered(ref, cell.pointer());
  }

  /** What still refers to a part of the scene, in words such as "client Red (pawn)". */
  public List<String> usersOf(String pointer) {
    return names().needing(pointer).stream()
        .map(use -> EditorSection.describe(this, use.pointer()))
        .distinct()
        .toList();
  }

  /** The tree to make a change in. A change within a preset writes the preset out. */
  JsonNode base(String pointer) {
    return pointer.startsWith("/graph/") ? view : json;
  }

  /** What is at a place in the {@link #view}. */
  JsonNode at(String pointer) {
    return view.at(pointer);
  }

  /** The edit that puts the value at a place, or with null, removes what is there. */
  EditResult set(String pointer, @Nullable JsonNode value) {
    return new EditResult(JsonTrees.with(base(pointer), pointer, value), pointer);
  }

  NameUsages names() {
    if (names == null) {
      names = new NameUsages(view);
    }
    return names;
  }

  /** The nodes, routes and settings that the scene's preset stands for in the scene's version. */
  private static JsonNode presetWrittenOut(JsonNode scene) {
    String name = scene.path("graph").asText();
    GraphDef graph =
        GraphPresets.named(
            GraphPresets.find(name) == null ? GraphDef.DEFAULT_PRESET : name,
            versionOf(scene),
            Math.max(1, scene.path("tickRate").asInt(Scene.DEFAULT_TICK_RATE)));
    return SceneWriter.json(graph.mapNodes(node -> node));
  }

  private static int versionOf(JsonNode scene) {
    return scene.path("version").asInt(FormatLimits.FIRST_VERSION);
  }

  /** What can complete the name that ends at the caret of an expression. */
  public ExpressionCompletion complete(String expression, int caret) {
    return ExpressionCompletion.of(expression.substring(0, caret), names());
  }
}
