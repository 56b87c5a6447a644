package repscope.ui.editor;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Dialogs;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Input;
import repscope.ui.controls.UiText;
import repscope.ui.editor.model.DraftValidation;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.EditorSection;
import repscope.ui.editor.model.SceneDraft;
import repscope.ui.panels.diagram.DiagramPanel;
import repscope.ui.session.TimelinePosition;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Panel;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/**
 * The editor's workspace, and the controller of {@code editor.fxml}: sections, the list, the form
 * with its faults, and the running scene beside them.
 */
public final class EditorPanel implements Panel {

  private static final int MAX_USERS_LISTED = 8;

  final EditorModel model = new EditorModel();
  final BooleanProperty inFront = new SimpleBooleanProperty();
  final ItemList list;
  final FormPane form;
  final SectionTabs tabs;
  private final Dialogs dialogs;
  private final Parent root;
  private final EditorKeys keys;
  private boolean drawing;
  private double usualDivider;

  @FXML private FlowPane sections;
  @FXML private Label comments;
  @FXML private Label takes;
  @FXML private StackPane listArea;
  @FXML private Label heading;
  @FXML private Label note;
  @FXML private ScrollPane scroll;
  @FXML private Label help;
  @FXML private VBox faultArea;
  @FXML private Label faultTitle;
  @FXML private ListView<DraftValidation.Flaw> faults;
  @FXML private SplitPane preview;

  /** Adds the workspace, File > New, and the reloading of a changed file. */
  public static void install(Workbench workbench) {
    Supplier<DiagramPanel> diagram = DiagramPanel.factory(workbench, "editor-diagram");
    PanelHandle<EditorPanel> panel =
        workbench.addPanel("editor", "Editor", bench -> new EditorPanel(bench, diagram.get()));
    panel.addRegion("editor-diagram", "Editor's diagram", built -> built.preview.getItems().get(0));
    panel.addRegion("editor-map", "Editor's map", built -> built.preview.getItems().get(1));
    Node edit =
        Controls.iconButton("edit-scene", Feather.EDIT, "Edit the scene (Ctrl+E)", panel::show);
    workbench.layout().addWorkToolbar(110, edit, workbench.session().simulatedProperty());
    BooleanProperty open = panel.openProperty();
    Menus menus = workbench.menus();
    menus.add(Menus.Name.EDIT, 200, "Edit the scene", "Shortcut+E", () -> open.set(!open.get()));
    SceneDocuments documents = workbench.documents();
    Runnable newScene = () -> documents.confirmDiscard(() -> newScene(documents, panel));
    menus.add(Menus.Name.FILE, 90, "New scene", null, newScene);
    new SceneFileWatcher(workbench, panel).start();
  }

  private EditorPanel(Workbench workbench, DiagramPanel diagram) {
    dialogs = workbench.dialogs();
    root = Fxml.load("editor", this);
    preview.getItems().addAll(ScenePreview.panels(workbench, model, diagram, this::remove));
    form = new FormPane(model, scroll, help, this::remove);
    list = new ItemList(model, form, this::remove);
    listArea.getChildren().add(list.root);
    tabs = new SectionTabs(model, sections, list::focus);
    Input.onKey(scroll, KeyCode.ESCAPE, list::focus);
    ObservableValue<TimelinePosition> position = workbench.session().positionProperty();
    position.subscribe(at -> Controls.show(takes, at != null && at.archive().takes().size() > 1));
    ObservableValue<SceneDocuments.Open> file = workbench.documents().currentProperty();
    file.subscribe(open -> Controls.show(comments, open != null && open.document().hasComments()));
    faults.setOnMouseClicked(event -> goToFault());
    Input.onKey(faults, KeyCode.ENTER, this::goToFault);
    model.onChange(this::show);
    keys = new EditorKeys(workbench, this, new DraftRunner(workbench, model, inFront));
  }

  @Override
  public Node root() {
    return root;
  }

  @Override
  public List<Node> headerControls() {
    return List.of(keys.undo, keys.redo);
  }

  @Override
  public void openChanged(boolean open) {
    inFront.set(open);
    if (open) {
      tabs.focus();
    }
  }

  private static void newScene(SceneDocuments documents, PanelHandle<EditorPanel> panel) {
    DraftValidation blank = DraftValidation.of(SceneDraft.blank(), "scene.json", false);
    Runnable edit =
        () -> {
          panel.get().model.open(EditorSection.SCENE);
          panel.show();
        };
    documents.load(requireNonNull(blank.document()), null, edit);
  }

  /** Asks first if anything still refers to the part. */
  private void remove(String pointer) {
    List<String> users = model.draft().usersOf(pointer);
    if (users.isEmpty()) {
      model.remove(pointer);
      return;
    }
    int listed = Math.min(users.size(), MAX_USERS_LISTED);
    dialogs.ask(
        "Still in use",
        "This is still used by:\n  "
            + String.join("\n  ", users.subList(0, listed))
            + (users.size() > listed
                ? "\n  and " + Names.figure((double) users.size() - listed) + " more"
                : "")
            + "\n\nIf it is removed, each of these is a fault until you change it.",
        new Dialogs.Choice("Remove anyway", () -> model.remove(pointer)));
  }

  private void goToFault() {
    DraftValidation.Flaw flaw = faults.getSelectionModel().getSelectedItem();
    if (flaw != null) {
      model.show(flaw.pointer());
      form.focus(flaw.pointer());
    }
  }

  private void show() {
    if (drawing != model.section().isDrawn()) {
      drawing = !drawing;
      // The map is the drawing surface, so it takes the diagram's room.
      double before = preview.getDividerPositions()[0];
      preview.setDividerPosition(0, drawing ? 0 : usualDivider);
      usualDivider = before;
    }
    tabs.show();
    list.show();
    heading.setText(model.heading());
    Controls.showText(note, model.note());
    form.show();
    List<DraftValidation.Flaw> flaws = model.flaws();
    if (!faults.getItems().equals(flaws)) {
      faults.getItems().setAll(flaws);
    }
    String advice = ". Until all are fixed, the last valid scene runs and is saved.";
    boolean refused = !model.refusal().isEmpty();
    faultTitle.setText(refused ? model.refusal() : UiText.count(flaws.size(), "fault") + advice);
    Controls.show(faults, !flaws.isEmpty());
    Controls.show(faultArea, !flaws.isEmpty() || refused);
    // If the focused control is removed, the focus would move to the scene chooser,
    // where keys load a scene.
    if (root.getScene() != null) {
      Node owner = root.getScene().getFocusOwner();
      if (owner == null || owner.isDisabled() || !Controls.isShowing(owner)) {
        list.focus();
      }
    }
  }
}
