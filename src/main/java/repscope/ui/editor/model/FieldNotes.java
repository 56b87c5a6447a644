package repscope.ui.editor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.model.scene.Scene;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;

/** What a form says beside its fields. A null scene means that the draft's meaning is not known. */
final class FieldNotes {
  private FieldNotes() {}

  static String on(SceneDraft draft, String item, @Nullable Scene scene) {
    return switch (EditorSection.of(item)) {
      case NODES -> {
        NodeType type = NodeTypes.find(draft.view().at(item).path("type").asText());
        yield type == null ? GraphShapes.PRESET.help() : type.help();
      }
      case ROUTES ->
          "An actor takes the first route that matches it."
              + (scene == null ? "" : caught(scene, JsonTrees.index(item)));
      case CLASSES ->
          EditorSection.isBuiltIn(item)
              ? "A built-in class. What is set here adjusts it."
              : "What is left empty is inherited.";
      case SCENE -> "Build the scene with the tabs above. Each edit starts it again, on the right.";
      default -> "";
    };
  }

  /** For a class's number, the value in force. */
  static String fallback(FormCell cell, @Nullable Scene scene) {
    String fallback = cell.field().fallback();
    if (scene == null
        || cell.field().kind() != FormField.Kind.NUMBER
        || !fallback.equals(WorldShapes.INHERITED)
        || !cell.text().isEmpty()) {
      return cell.field().key().equals("extends")
              && EditorSection.isBuiltIn(EditorSection.itemOf(cell.pointer()))
          ? "as built in"
          : fallback;
    }
    ActorClass type =
        new ClassTable(scene.classes(), scene.tickRate())
            .find(JsonTrees.key(JsonTrees.parent(cell.pointer())));
    return type == null
        ? fallback
        : FormValueText.number(
                switch (cell.field().key()) {
                  case "cullDistance" -> type.cullDistance();
                  case "updateHz" -> type.updateHz();
                  case "distancePriority" -> type.distancePriority();
                  case "starvationPriority" -> type.starvationPriority();
                  case "priorityBias" -> type.priorityBias();
                  default -> type.channelTimeout();
                })
            + ", "
            + fallback;
  }

  private static String caught(Scene scene, int route) {
    List<List<String>> all = RouteMatches.of(scene);
    return route >= all.size() || all.get(route).isEmpty()
        ? " This one catches no class: none matches, or earlier routes take them all."
        : " This one catches " + String.join(", ", all.get(route)) + ".";
  }
}
