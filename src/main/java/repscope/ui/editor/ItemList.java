package repscope.ui.editor;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import repscope.ui.controls.Controls;
import repscope.ui.controls.UiText;
import repscope.ui.editor.model.EditorItem;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.EditorSection;
import repscope.ui.editor.model.ItemMove;

/** A section's items, searchable, with the buttons that add, copy, move and remove them. */
final class ItemList {
  private final EditorModel model;
  private final Runnable edit;
  private final TextField search = new TextField();
  private final ListView<EditorItem> list = new ListView<>();
  private final Label empty = Controls.placeholder("");
  private final Button add = new Button("Add", new FontIcon(Feather.PLUS));
  private final Button copy;
  private final Button remove;
  private final Map<ItemMove, Button> moves = new EnumMap<>(ItemMove.class);
  private final FlowPane tools = new FlowPane();
  private final VBox root = new VBox(tools, list, search);
  private boolean showing;

  /** {@code edit} takes the focus to the form of the current item. */
  ItemList(EditorModel model, Consumer<String> remover, Runnable edit) {
    this.model = model;
    this.edit = edit;
    add.setId("add-item");
    Controls.named(add, "Add (Insert)");
    add.setOnAction(event -> add());
    copy = Controls.iconButton("copy-item", Feather.COPY, "Duplicate", model::copy);
    remove =
        Controls.iconButton(
            "remove-item",
            Feather.TRASH_2,
            "Remove (Delete)",
            () -> remover.accept(requireNonNull(model.item())));
    tools.getStyleClass().add("editor-tools");
    tools
        .getChildren()
        .addAll(
            add,
            copy,
            remove,
            mover(ItemMove.UP, Feather.ARROW_UP, "Move up (Alt+Up)"),
            mover(ItemMove.DOWN, Feather.ARROW_DOWN, "Move down (Alt+Down)"),
            mover(ItemMove.OUT, Feather.ARROW_LEFT, "Take out of its parent (Alt+Left)"),
            mover(
                ItemMove.IN, Feather.ARROW_RIGHT, "Make it a child of the node above (Alt+Right)"));
    search.setId("editor-search");
    search.setPromptText("Search (Ctrl+F)");
    search.setAccessibleText("Search the list");
    search.getStyleClass().add("bare");
    search
        .textProperty()
        .addListener(
            (p, was, now) -> {
              if (!showing) {
                model.find(now);
              }
            });
    search.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            search.clear();
          } else if (event.getCode() != KeyCode.ENTER && event.getCode() != KeyCode.DOWN) {
            return;
          }
          event.consume();
          focus();
        });
    list.setId("editor-items");
    list.setAccessibleText("Items");
    list.setPlaceholder(empty);
    list.setCellFactory(view -> new ItemCell());
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (p, was, now) -> {
              if (!showing && now != null) {
                model.show(now.pointer());
              }
            });
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    VBox.setVgrow(list, Priority.ALWAYS);
  }

  Node root() {
    return root;
  }

  ReadOnlyBooleanProperty focusedProperty() {
    return list.focusedProperty();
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
    int index =
        IntStream.range(0, items.size())
            .filter(i -> items.get(i).pointer().equals(model.item()))
            .findFirst()
            .orElse(-1);
    if (index != list.getSelectionModel().getSelectedIndex()) {
      list.getSelectionModel().select(index);
      list.scrollTo(Math.max(0, index - 8));
    }
    if (!search.getText().equals(model.search())) {
      search.setText(model.search());
    }
    empty.setText(
        model.search().isBlank() ? model.section().invitation() : "Nothing matches the search.");
    Controls.show(tools, !model.additions().isEmpty());
    copy.setDisable(!model.canCopy());
    remove.setDisable(!model.canRemove());
    moves.forEach(
        (move, button) -> {
          button.setDisable(!model.canMove(model.item(), move));
          Controls.show(
              button,
              move == ItemMove.UP
                  || move == ItemMove.DOWN
                  || model.section() == EditorSection.NODES);
        });
    showing = false;
  }

  private Button mover(ItemMove move, Feather icon, String name) {
    Button button =
        Controls.iconButton(
            "move-" + UiText.of(move),
            icon,
            name,
            () -> model.move(requireNonNull(model.item()), move));
    moves.put(move, button);
    return button;
  }

  private void add() {
    List<String> choices = model.additions();
    if (choices.size() == 1) {
      add(choices.get(0));
      return;
    }
    // Only a new menu opens with its first entry ready for Enter.
    ContextMenu additions = new ContextMenu();
    additions
        .getItems()
        .setAll(
            choices.stream()
                .map(
                    choice -> {
                      MenuItem item = new MenuItem(choice);
                      item.setOnAction(event -> add(choice));
                      return item;
                    })
                .toList());
    additions.show(add, Side.BOTTOM, 0, 0);
  }

  private void add(String choice) {
    model.add(choice);
    edit.run();
  }

  private void pressed(KeyEvent event) {
    if (event.getCode() == KeyCode.ENTER) {
      event.consume();
      edit.run();
      return;
    }
    if (event.getCode() == KeyCode.ESCAPE) {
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

    ItemCell() {
      setPrefWidth(0);
    }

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
