package repscope.ui.editor;

import java.util.ArrayList;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import repscope.replication.rule.RuleExpression;
import repscope.ui.controls.Controls;
import repscope.ui.controls.UiText;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.editor.model.FormCell;
import repscope.ui.editor.model.FormField;
import repscope.ui.editor.model.FormValueText;
import repscope.ui.editor.names.NameKind;
import repscope.util.Names;

/**
 * The control of one cell. Typed text is taken on Enter and on leaving the field; Escape discards
 * it.
 */
final class CellControl {
  private static final int MAX_OFFERED = 20;

  final Control control;

  /** The control, and any button beside it. */
  final List<Node> nodes = new ArrayList<>();

  private final EditorModel model;
  private FormCell cell;
  private boolean showing;

  /** The text of the field as it was last shown, which lacks any line breaks of the value. */
  private String shown = "";

  CellControl(EditorModel model, FormCell first) {
    this.model = model;
    cell = first;
    FormField field = cell.field();
    RuleExpression.Kind expression = field.expression();
    if (expression != null) {
      ExpressionBox box = new ExpressionBox(model, expression, this::finish);
      control = box.area;
      nodes.add(box);
    } else if (field.kind() == FormField.Kind.FLAG) {
      CheckBox box = new CheckBox();
      box.setOnAction(event -> enter(String.valueOf(box.isSelected())));
      control = box;
    } else if (!field.choices().isEmpty()) {
      ComboBox<String> box = new ComboBox<>(FXCollections.observableArrayList(field.choices()));
      // Walking down the open list must not try each choice on the way, as some drop fields.
      box.valueProperty().addListener((p, was, now) -> enter(box.isShowing() ? null : now));
      box.setOnHidden(event -> enter(box.getValue()));
      control = box;
    } else {
      TextField text = new TextField();
      text.setOnAction(event -> finish());
      control = text;
    }
    if (nodes.isEmpty()) {
      nodes.add(control);
    }
    control.setAccessibleText(field.label());
    control.setAccessibleHelp(help());
    control.setMinWidth(0);
    control.setPrefWidth(40);
    control.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(control, Priority.ALWAYS);
    if (control instanceof TextInputControl text) {
      listen(text);
    }
  }

  String pointer() {
    return cell.pointer();
  }

  String help() {
    return cell.field().help() + (renames() ? " Ctrl+Enter renames everywhere." : "");
  }

  private boolean renames() {
    NameKind ref = cell.field().ref();
    return ref != null && ref.isUndeclared();
  }

  void show(FormCell next, String id) {
    boolean keepTyping =
        isTyping() && next.pointer().equals(cell.pointer()) && next.text().equals(cell.text());
    cell = next;
    showing = true;
    control.setId(id);
    if (control instanceof CheckBox box) {
      box.setSelected(Boolean.parseBoolean(cell.text()));
    } else if (control instanceof ComboBox<?> box) {
      box.getSelectionModel().select(box.getItems().indexOf(cell.text()));
    } else if (control instanceof TextInputControl text) {
      text.setPromptText(model.fallback(cell));
      if (!keepTyping) {
        if (!text.getText().equals(cell.text())) {
          text.setText(cell.text());
        }
        shown = text.getText();
      }
    }
    showing = false;
  }

  boolean isTyping() {
    return control instanceof TextInputControl text && !text.getText().equals(shown);
  }

  boolean holds(@Nullable Node node) {
    return node != null && (nodes.contains(node) || holds(node.getParent()));
  }

  void finish() {
    if (isTyping() && control instanceof TextInputControl text) {
      shown = text.getText();
      enter(shown);
    }
  }

  void dropTyping() {
    if (isTyping() && control instanceof TextInputControl text) {
      text.setText(shown);
    }
  }

  private void enter(@Nullable String text) {
    if (!showing && text != null) {
      model.enter(cell, text);
    }
  }

  private void listen(TextInputControl text) {
    text.focusedProperty()
        .addListener(
            (p, was, now) -> {
              if (!now) {
                finish();
              }
            });
    boolean offers = cell.field().ref() != null && !cell.field().declares();
    MenuButton offer = Controls.named(new MenuButton(), "Pick from the scene's names (Down)");
    if (offers) {
      offer.setFocusTraversable(false);
      offer.setMinWidth(Region.USE_PREF_SIZE);
      offer.getItems().add(new MenuItem());
      offer.setOnShowing(event -> offer.getItems().setAll(offered(text)));
      nodes.add(offer);
    }
    text.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE && isTyping()) {
            event.consume();
            dropTyping();
          } else if (event.getCode() == KeyCode.ENTER && event.isShortcutDown() && renames()) {
            event.consume();
            shown = text.getText();
            model.renameEverywhere(cell, shown);
          } else if (event.getCode() == KeyCode.DOWN && offers) {
            event.consume();
            offer.show();
          }
        });
  }

  /** The scene's names, narrowed by one that is half typed. */
  private List<MenuItem> offered(TextInputControl text) {
    boolean several = cell.field().kind() == FormField.Kind.NAMES;
    List<String> typed = cell.field().namesIn(text.getText());
    String all = typed.isEmpty() ? "" : text.getText();
    boolean unfinished = isTyping() && !typed.isEmpty() && !all.strip().endsWith(",");
    String part = unfinished ? typed.get(typed.size() - 1) : "";
    String rest = several && !part.isEmpty() ? FormValueText.toggled(all, part) : all;
    List<String> names =
        model.draft().offered(cell).stream().filter(name -> UiText.contains(name, part)).toList();
    List<MenuItem> items = new ArrayList<>();
    for (String name : names.subList(0, Math.min(MAX_OFFERED, names.size()))) {
      CheckMenuItem item = new CheckMenuItem(name);
      item.setMnemonicParsing(false);
      item.setSelected(typed.stream().anyMatch(other -> Names.same(other, name)));
      item.setOnAction(
          event -> {
            text.setText(several ? FormValueText.toggled(rest, name) : name);
            finish();
          });
      items.add(item);
    }
    if (names.isEmpty() || names.size() > MAX_OFFERED) {
      MenuItem remark =
          new MenuItem(
              names.isEmpty()
                  ? "The scene has no such name"
                  : "Type a part of a name to see others");
      remark.setDisable(true);
      items.add(remark);
    }
    return items;
  }
}
