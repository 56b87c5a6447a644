package repscope.ui.editor;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import repscope.ui.controls.Controls;
import repscope.ui.editor.model.DraftValidation;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.EditorSection;
import repscope.ui.editor.model.SceneDraft;
import repscope.ui.panels.diagram.DiagramPanel;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Panel;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;

/**
 * The workspace in which a scene is edited, with File > New and the reloading of a changed file.
 */
public final class EditorPanel implements Panel {
  private final EditorModel model = new EditorModel();
  private final BooleanProperty inFront = new SimpleBooleanProperty();
  private final ScenePreview preview;
  private final EditorPane pane;
  private final EditorKeys keys;

  public static void install(Workbench workbench) {
    Supplier<DiagramPanel> diagram = DiagramPanel.factory(workbench, "editor-diagram");
    PanelHandle<EditorPanel> panel =
        workbench.addPanel("editor", "Editor", bench -> new EditorPanel(bench, diagram.get()));
    panel.addRegion("editor-diagram", "Editor's diagram", built -> built.preview.panels().get(0));
    panel.addRegion("editor-map", "Editor's map", built -> built.preview.panels().get(1));
    workbench
        .layout()
        .addToolbar(
            110,
            Controls.iconButton(
                "edit-scene", Feather.EDIT, "Edit the scene (Ctrl+E)", panel::show));
    BooleanProperty open = panel.openProperty();
    Menus menus = workbench.menus();
    menus.add(Menus.Name.EDIT, 200, "Edit the scene", "Shortcut+E", () -> open.set(!open.get()));
    SceneDocuments documents = workbench.documents();
    menus.add(
        Menus.Name.FILE,
        90,
        "New scene",
        null,
        () -> documents.confirmDiscard(() -> newScene(documents, panel)));
    new SceneFileWatcher(workbench, open, panel::show).start();
  }

  private EditorPanel(Workbench workbench, DiagramPanel diagram) {
    preview = new ScenePreview(workbench, model, diagram);
    pane = new EditorPane(workbench, model, preview.panels());
    keys =
        new EditorKeys(workbench, model, pane, new DraftRunner(workbench, model, inFront), inFront);
  }

  @Override
  public Node root() {
    return pane.root();
  }

  @Override
  public List<Node> headerControls() {
    return keys.buttons();
  }

  @Override
  public void openChanged(boolean open) {
    inFront.set(open);
    if (open) {
      pane.focus();
    }
  }

  private static void newScene(SceneDocuments documents, PanelHandle<EditorPanel> panel) {
    DraftValidation blank = DraftValidation.of(SceneDraft.blank(), "scene.json", false);
    documents.load(
        requireNonNull(blank.document()),
        null,
        () -> {
          panel.get().model.open(EditorSection.SCENE);
          panel.show();
        });
  }
}
