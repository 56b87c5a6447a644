package repscope.ui.editor;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.UiText;
import repscope.ui.editor.model.EditorItem;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.EditorSection;
import repscope.ui.editor.model.ItemMove;
import repscope.ui.shell.Menus;

/** A section's items, searchable, with the buttons that add, copy, move and remove them. */
final class ItemList {
  private static final String KEYS =
      "Enter goes to the form, and Escape comes back. Ctrl+Page Down opens the next tab.";

  final Node root;
  private final EditorModel model;
  private final FormPane form;
  private final Button copy;
  private final Button remove;
  private final Map<ItemMove, Button> moves = new EnumMap<>(ItemMove.class);
  private boolean showing;

  @FXML private FlowPane tools;
  @FXML private Button add;
  @FXML private ListView<EditorItem> list;
  @FXML private Label empty;
  @FXML private TextField search;

  ItemList(EditorModel model, FormPane form, Consumer<String> remover) {
    this.model = model;
    this.form = form;
    root = Fxml.load("editor-items", this);
    Controls.named(add, "Add (Insert)").setOnAction(event -> chooseAddition());
    copy = Controls.iconButton("copy-item", Feather.COPY, "Duplicate", model::copy);
    Runnable removeItem = () -> remover.accept(requireNonNull(model.item()));
    remove = Controls.iconButton("remove-item", Feather.TRASH_2, "Remove (Delete)", removeItem);
    tools.getChildren().addAll(copy, remove);
    addMover(ItemMove.UP, Feather.ARROW_UP, "Move up (Alt+Up)");
    addMover(ItemMove.DOWN, Feather.ARROW_DOWN, "Move down (Alt+Down)");
    addMover(ItemMove.OUT, Feather.ARROW_LEFT, "Take out of its parent (Alt+Left)");
    addMover(ItemMove.IN, Feather.ARROW_RIGHT, "Make it a child of the node above (Alt+Right)");
    search.textProperty().addListener((p, was, now) -> find(now));
    search.addEventFilter(KeyEvent.KEY_PRESSED, this::pressedInSearch);
    list.setCellFactory(view -> new ItemCell());
    list.getSelectionModel().selectedItemProperty().addListener((p, was, now) -> select(now));
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    form.helpWhileFocused(list, KEYS);
  }

  void focus() {
    list.requestFocus();
  }

  void focusSearch() {
    search.requestFocus();
  }

  void show() {
    showing = true;
    List<EditorItem> items = model.items();
    if (!list.getItems().equals(items)) {
      list.getItems().setAll(items);
    }
    int index = model.indexIn(items);
    if (index != list.getSelectionModel().getSelectedIndex()) {
      list.getSelectionModel().select(index);
      list.scrollTo(Math.max(0, index - 8));
    }
    if (!search.getText().equals(model.search())) {
      search.setText(model.search());
    }
    empty.setText(model.search().isBlank() ? model.invitation() : "Nothing matches the search.");
    Controls.show(tools, !model.additions().isEmpty());
    copy.setDisable(!model.canCopy());
    remove.setDisable(!model.canRemove());
    moves.forEach((move, button) -> button.setDisable(!model.canMove(model.item(), move)));
    Stream.of(ItemMove.OUT, ItemMove.IN)
        .map(moves::get)
        .forEach(
            button ->
                Controls.show(
                    button, model.section() == EditorSection.NODES && !model.draft().hasIris()));
    showing = false;
  }

  private void addMover(ItemMove move, Feather icon, String name) {
    Runnable action = () -> model.move(requireNonNull(model.item()), move);
    Button button = Controls.iconButton("move-" + UiText.of(move), icon, name, action);
    moves.put(move, button);
    tools.getChildren().add(button);
  }

  private void find(String text) {
    if (!showing) {
      model.find(text);
    }
  }

  private void select(@Nullable EditorItem item) {
    if (!showing && item != null) {
      model.show(item.pointer());
    }
  }

  private void chooseAddition() {
    List<String> choices = model.additions();
    if (choices.size() == 1) {
      add(choices.get(0));
      return;
    }
    // Only a new menu opens with its first entry ready for Enter.
    ContextMenu additions = new ContextMenu();
    choices.forEach(choice -> additions.getItems().add(Menus.item(choice, () -> add(choice))));
    additions.show(add, Side.BOTTOM, 0, 0);
  }

  private void add(String choice) {
    model.add(choice);
    form.focusFirst();
  }

  private void pressedInSearch(KeyEvent event) {
    KeyCode key = event.getCode();
    if (key == KeyCode.ESCAPE) {
      search.clear();
    }
    if (key == KeyCode.ESCAPE || key == KeyCode.ENTER || key == KeyCode.DOWN) {
      event.consume();
      focus();
    }
  }

  private void pressed(KeyEvent event) {
    if (event.getCode() == KeyCode.ENTER) {
      event.consume();
      form.focusFirst();
    } else if (event.getCode() == KeyCode.ESCAPE) {
      search.clear();
    }
    Button button =
        switch (event.getCode()) {
          case DELETE -> remove;
          case INSERT -> model.additions().isEmpty() ? null : add;
          case UP -> moves.get(ItemMove.UP);
          case DOWN -> moves.get(ItemMove.DOWN);
          case LEFT -> moves.get(ItemMove.OUT);
          case RIGHT -> moves.get(ItemMove.IN);
          default -> null;
        };
    if (button != null && event.isAltDown() == event.getCode().isArrowKey()) {
      event.consume();
      button.fire();
    }
  }

  private static final class ItemCell extends ListCell<EditorItem> {
    private final Label title = new Label();
    private final Label detail = Controls.label("", "note");
    private final VBox box = new VBox(title, detail);

    @Override
    protected void updateItem(@Nullable EditorItem item, boolean empty) {
      super.updateItem(item, empty);
      setGraphic(empty || item == null ? null : box);
      if (item != null) {
        title.setText(item.title());
        detail.setText(item.detail());
        box.setPadding(new Insets(0, 0, 0, 14.0 * item.depth()));
        Controls.named(this, item.title() + "\n" + item.detail());
      }
    }
  }
}
