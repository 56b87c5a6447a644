package repscope.ui.editor;

import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Dialogs;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.Input;
import repscope.ui.controls.UiText;
import repscope.ui.editor.model.DraftValidation;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/**
 * The editor's workspace: sections, the list, the form with its faults, and the running scene
 * beside them.
 */
final class EditorPane {
  private static final String LIST_KEYS =
      "Enter goes to the form, and Escape comes back. Ctrl+Page Down opens the next tab.";

  private final EditorModel model;
  private final Parent root;
  private final ItemList list;
  private final FormPane form;
  private final SectionTabs tabs;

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

  EditorPane(Workbench workbench, EditorModel model, List<Node> previews) {
    this.model = model;
    root = Fxml.load("editor", this);
    Consumer<String> remove = pointer -> remove(workbench.dialogs(), model, pointer);
    form = new FormPane(model, scroll, help, remove);
    list = new ItemList(model, remove, form::focusFirst);
    listArea.getChildren().add(list.root());
    preview.getItems().addAll(previews);
    tabs = new SectionTabs(model, sections, list::focus);
    Input.onKey(scroll, KeyCode.ESCAPE, list::focus);
    list.focusedProperty()
        .addListener(
            (p, was, now) -> {
              if (now || help.getText().equals(LIST_KEYS)) {
                help.setText(now ? LIST_KEYS : "");
              }
            });

    Controls.show(faultArea, false);
    workbench
        .session()
        .positionProperty()
        .map(position -> position.archive().takes().size() > 1)
        .orElse(false)
        .subscribe(shown -> Controls.show(takes, shown));
    workbench
        .documents()
        .currentProperty()
        .map(open -> open.document().hasComments())
        .orElse(false)
        .subscribe(shown -> Controls.show(comments, shown));
    faults.setCellFactory(view -> new FlawCell());
    faults.setOnMouseClicked(event -> goToFault());
    Input.onKey(faults, KeyCode.ENTER, this::goToFault);
    model.onChange(this::show);
  }

  Parent root() {
    return root;
  }

  FormPane form() {
    return form;
  }

  void focus() {
    tabs.focus();
  }

  /** Opens the section at this offset from the current one, and focuses its list. */
  void turn(int by) {
    form.finishUnlessAt(null);
    tabs.turn(by);
    list.focus();
  }

  void focusSearch() {
    list.focusSearch();
  }

  private static void remove(Dialogs dialogs, EditorModel model, String pointer) {
    List<String> users = model.draft().usersOf(pointer);
    if (users.isEmpty()) {
      model.remove(pointer);
      return;
    }
    int listed = Math.min(users.size(), 8);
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
    tabs.show();
    list.show();
    form.show();
    heading.setText(model.heading());
    Controls.showText(note, model.note());
    List<DraftValidation.Flaw> flaws = model.flaws();
    if (!faults.getItems().equals(flaws)) {
      faults.getItems().setAll(flaws);
    }
    faultTitle.setText(
        model.refusal().isEmpty()
            ? UiText.count(flaws.size(), "fault")
                + ". Until mended, the scene runs and saves as it was before."
            : model.refusal());
    Controls.show(faults, !flaws.isEmpty());
    Controls.show(faultArea, !flaws.isEmpty() || !model.refusal().isEmpty());
    keepFocus();
  }

  /**
   * If the focused control is removed, the focus would move to the scene chooser, where keys load a
   * scene.
   */
  private void keepFocus() {
    Node owner = root.getScene() == null ? null : root.getScene().getFocusOwner();
    if (root.getScene() != null
        && (owner == null || owner.isDisabled() || !Controls.isShowing(owner))) {
      list.focus();
    }
  }

  private static final class FlawCell extends ListCell<DraftValidation.Flaw> {
    FlawCell() {
      setWrapText(true);
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(DraftValidation.@Nullable Flaw flaw, boolean empty) {
      super.updateItem(flaw, empty);
      setText(empty || flaw == null ? null : flaw.place() + ": " + flaw.cause());
    }
  }
}
