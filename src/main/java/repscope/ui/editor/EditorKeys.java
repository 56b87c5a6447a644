package repscope.ui.editor;

import java.util.List;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.feather.Feather;
import repscope.ui.controls.Controls;
import repscope.ui.editor.model.EditorModel;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;

/** The editor's shortcuts. Text that is being typed is applied before any other command runs. */
final class EditorKeys {
  private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
  private static final KeyCombination REDO = KeyCombination.valueOf("Shortcut+Shift+Z");
  private static final KeyCombination REDO_TOO = KeyCombination.valueOf("Shortcut+Y");
  private static final KeyCombination FIND = KeyCombination.valueOf("Shortcut+F");
  private static final KeyCombination NEXT = KeyCombination.valueOf("Shortcut+Page Down");
  private static final KeyCombination PREVIOUS = KeyCombination.valueOf("Shortcut+Page Up");

  private final javafx.scene.Scene window;
  private final EditorModel model;
  private final EditorPane pane;
  private final DraftRunner live;
  private final Button undo;
  private final Button redo;

  EditorKeys(
      Workbench workbench,
      EditorModel model,
      EditorPane pane,
      DraftRunner live,
      ObservableBooleanValue inFront) {
    this.model = model;
    this.pane = pane;
    this.live = live;
    window = workbench.stage().getScene();
    undo = Controls.iconButton("undo-edit", Feather.CORNER_UP_LEFT, "Undo (Ctrl+Z)", model::undo);
    redo =
        Controls.iconButton(
            "redo-edit", Feather.CORNER_UP_RIGHT, "Redo (Ctrl+Shift+Z)", model::redo);
    Menus menus = workbench.menus();
    List<MenuItem> entries =
        List.of(entry(menus, 101, "Undo the edit", undo), entry(menus, 111, "Redo the edit", redo));
    model.onChange(
        () -> {
          undo.setDisable(model.undoable().isEmpty());
          redo.setDisable(model.redoable().isEmpty());
          Controls.named(undo, "Undo " + model.undoable().orElse("an edit") + " (Ctrl+Z)");
          Controls.named(redo, "Redo " + model.redoable().orElse("an edit") + " (Ctrl+Shift+Z)");
        });
    inFront.addListener(
        (p, was, now) -> {
          entries.forEach(entry -> entry.setVisible(now));
          // The run's Undo and Redo are hidden while the editor's are shown.
          menus.items().stream()
              .filter(
                  item -> UNDO.equals(item.getAccelerator()) || REDO.equals(item.getAccelerator()))
              .forEach(item -> item.setVisible(!now));
        });
    window.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (inFront.get()) {
            pressed(event);
          }
        });
    window.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (inFront.get()) {
            pane.form().finishUnlessAt((Node) event.getTarget());
          }
        });
  }

  List<Node> buttons() {
    return List.of(undo, redo);
  }

  private static MenuItem entry(Menus menus, int order, String text, Button button) {
    MenuItem item = menus.add(Menus.Name.EDIT, order, text, null, button::fire);
    item.disableProperty().bind(button.disableProperty());
    item.setVisible(false);
    return item;
  }

  private void pressed(KeyEvent event) {
    if (NEXT.match(event) || PREVIOUS.match(event)) {
      event.consume();
      pane.turn(NEXT.match(event) ? 1 : -1);
      return;
    }
    if (!event.isShortcutDown()
        || event.getCode().isModifierKey()
        || event.getCode().isNavigationKey()) {
      return;
    }
    if (UNDO.match(event)) {
      event.consume();
      if (!pane.form().dropTyping()) {
        model.undo();
      }
    } else if (REDO.match(event) || REDO_TOO.match(event)) {
      event.consume();
      model.redo();
    } else if (FIND.match(event)) {
      event.consume();
      pane.focusSearch();
    } else {
      Menus.shortcut(window, event)
          .ifPresent(
              action -> {
                event.consume();
                pane.form().finishUnlessAt(null);
                live.whenApplied(action);
              });
    }
  }
}
