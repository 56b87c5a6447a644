package repscope.ui.editor;

import static java.util.Objects.requireNonNull;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.kordamp.ikonli.feather.Feather;
import repscope.io.scene.SceneDocument;
import repscope.ui.controls.Controls;
import repscope.ui.editor.model.DraftValidation;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.EditorSection;
import repscope.ui.editor.model.SceneDraft;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;

/** File > New, and the workspace in which a scene is edited. */
public final class EditorFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("editor");
    EditorModel model = new EditorModel();
    EditorPane pane = new EditorPane(workbench, model);
    BooleanProperty inFront = new SimpleBooleanProperty();
    pane.root().sceneProperty().addListener((p, was, now) -> inFront.set(now != null));
    DraftRunner live = new DraftRunner(workbench, model, inFront);
    EditorKeys keys = new EditorKeys(workbench, model, pane, live, inFront);
    Runnable open =
        () -> {
          if (!inFront.get()) {
            workbench.layout().showWorkspace("Editor", pane.root(), keys.buttons());
            pane.focus();
          }
        };
    workbench.regions().register("editor", "Editor", pane.root(), open);
    workbench
        .layout()
        .addToolbar(
            110, Controls.iconButton("edit-scene", Feather.EDIT, "Edit the scene (Ctrl+E)", open));
    workbench
        .menus()
        .add(
            Menus.Name.EDIT,
            200,
            "Edit the scene",
            "Shortcut+E",
            () -> {
              if (inFront.get()) {
                workbench.layout().showScene();
              } else {
                open.run();
              }
            });
    SceneDocuments documents = workbench.documents();
    SceneDocument blank =
        requireNonNull(DraftValidation.of(SceneDraft.blank(), "scene.json", false).document());
    workbench
        .menus()
        .add(
            Menus.Name.FILE,
            90,
            "New scene",
            null,
            () ->
                documents.confirmDiscard(
                    () ->
                        documents.load(
                            blank,
                            null,
                            () -> {
                              model.open(EditorSection.SCENE);
                              open.run();
                            })));
    new SceneFileWatcher(workbench, inFront, open).start();
  }
}
