package repscope.ui.panels.budget;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import repscope.io.json.JsonTrees;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneWriter;
import repscope.model.scene.Budget;
import repscope.model.scene.Scene;
import repscope.ui.editor.model.DraftValidation;
import repscope.ui.editor.model.SceneDraft;
import repscope.ui.shell.BackgroundTasks;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;

/**
 * Makes this panel's changes to the open scene, and tells them apart from scenes that are loaded in
 * other ways.
 */
final class SceneEdits {
  private final Workbench workbench;
  private final BackgroundTasks.LatestTask reading;
  private final List<Scene> requested = new ArrayList<>();
  private @Nullable Scene loaded;

  SceneEdits(Workbench workbench) {
    this.workbench = workbench;
    reading = workbench.tasks().latest();
  }

  /** Must be told of every load. It is false for an edit that was made here, and for a restart. */
  boolean isFromElsewhere(Scene scene) {
    boolean known = requested.remove(scene) || scene.equals(loaded);
    loaded = scene;
    if (!known) {
      reading.cancel();
    }
    return !known;
  }

  void setBudget(@Nullable Budget budget) {
    edit(
        json -> JsonTrees.with(json, "/budget", budget == null ? null : SceneWriter.json(budget)),
        () -> {});
  }

  /** Runs the scene from tick 0 with the classes and the graph of another. */
  void useSettingsOf(Scene other, Runnable then) {
    edit(
        json -> {
          ObjectNode settings = SceneWriter.json(other);
          return JsonTrees.with(
              JsonTrees.with(json, "/classes", settings.get("classes")),
              "/graph",
              settings.get("graph"));
        },
        then);
  }

  private void edit(UnaryOperator<JsonNode> change, Runnable then) {
    SceneDocuments documents = workbench.documents();
    SceneDocuments.Open open = documents.current();
    documents.withEditable(
        json ->
            reading.run(
                "Checking the scene",
                task ->
                    DraftValidation.of(
                        new SceneDraft(change.apply(json)),
                        open.document().fileName(),
                        open.document().hasComments()),
                checked -> {
                  SceneDocument document = checked.document();
                  if (document == null) {
                    workbench
                        .notices()
                        .error("The scene was not changed.", checked.flaws().get(0).toString());
                  } else if (documents.current().serial() == open.serial()) {
                    requested.add(document.scene());
                    documents.edit(document);
                    then.run();
                  }
                }));
  }
}
