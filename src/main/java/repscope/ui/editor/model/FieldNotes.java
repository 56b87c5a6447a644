package repscope.ui.editor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.json.JsonTrees;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.format.Field;
import repscope.model.format.FormatLimits;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.scene.Scene;
import repscope.model.value.Value;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;

/** What a form says beside its fields. A null scene means that the draft's meaning is not known. */
final class FieldNotes {
  private FieldNotes() {}

  static String on(SceneDraft draft, String item, @Nullable Scene scene) {
    return switch (EditorSection.of(item)) {
      case NODES -> {
        if (item.startsWith("/graph/iris/")) {
          yield IrisDef.SHAPE.field(JsonTrees.key(JsonTrees.parent(item))).help();
        }
        if (draft.hasIris()) {
          yield "Iris runs in place of a graph. Add classes, exclusions and inclusions to the list.";
        }
        NodeType type = NodeTypes.find(draft.at(item).path("type").asText());
        yield type == null ? FormField.of(GraphDef.FIELD).help() : type.help();
      }
      case ROUTES ->
          "An actor takes the first route that matches it."
              + (scene == null ? "" : caught(scene, JsonTrees.index(item)));
      case WALLS -> "A wall blocks a rule's inSight. It does not stop movement.";
      case ZONES ->
          "A rule reads it as actor.zone or viewer.zone. Where zones overlap, the first counts.";
      case CLASSES ->
          EditorSection.isBuiltIn(item)
              ? "A built-in class. What is set here adjusts it."
              : "What is left empty is inherited.";
      case SCENE ->
          "Build the scene with the tabs above. Each edit starts it again, on the right.\n\n"
              + onVersion(draft.version());
      default -> "";
    };
  }

  /** The text of an empty cell. For a number of a class, it includes the inherited value. */
  static String fallback(FormCell cell, @Nullable Scene scene) {
    String fallback = cell.field().fallback();
    String key = cell.field().key();
    String item = EditorSection.itemOf(cell.pointer());
    if (key.equals("extends") && EditorSection.isBuiltIn(item)) {
      return "as built in";
    }
    if (scene == null
        || EditorSection.of(item) != EditorSection.CLASSES
        || cell.field().kind() != FormField.Kind.NUMBER
        || !cell.text().isEmpty()) {
      return fallback;
    }
    ActorClass type = scene.classTable().find(JsonTrees.key(item));
    for (Field<?> setting : ClassSettings.all()) {
      if (type != null && setting.key().equals(key)) {
        return new Value.Num(((Number) type.get(setting)).doubleValue()).show() + ", " + fallback;
      }
    }
    return fallback;
  }

  private static String onVersion(int version) {
    String defaults =
        version == FormatLimits.FIRST_VERSION
            ? "Version 1 has simpler defaults than Unreal. In version 2, only grids record places, a grid has 3 buckets, trickle and rebuild, clients load placed actors with the map, and far copies of destroyed actors stay."
            : "Version 2 has Unreal's defaults. In version 1, every node records places, a grid has 1 bucket and no trickle or rebuild, no actor loads with the map, and destruction has no distance limit.";
    return defaults
        + " Changing the version also changes the presets, and what a cull distance of 0 means to the legacy driver. Values that you have set stay.";
  }

  private static String caught(Scene scene, int route) {
    List<String> all = RouteMatches.of(scene);
    return route >= all.size() || all.get(route).isEmpty()
        ? " This one catches no class: none matches, or earlier routes take them all."
        : " This one catches " + all.get(route) + ".";
  }
}
