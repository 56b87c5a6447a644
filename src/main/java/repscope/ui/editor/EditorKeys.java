package repscope.ui.editor;

import static repscope.ui.controls.Controls.iconButton;

import java.util.Optional;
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

  final Button undo;
  final Button redo;
  private final javafx.scene.Scene window;
  private final EditorPanel panel;
  private final DraftRunner runner;

  EditorKeys(Workbench workbench, EditorPanel panel, DraftRunner runner) {
    this.panel = panel;
    this.runner = runner;
    window = workbench.stage().getScene();
    EditorModel model = panel.model;
    undo = iconButton("undo-edit", Feather.CORNER_UP_LEFT, "Undo (Ctrl+Z)", model::undo);
    redo = iconButton("redo-edit", Feather.CORNER_UP_RIGHT, "Redo (Ctrl+Shift+Z)", model::redo);
    Menus menus = workbench.menus();
    addEntry(menus, 101, "Undo the edit", undo);
    addEntry(menus, 111, "Redo the edit", redo);
    model.onChange(() -> describe(undo, "Undo %s (Ctrl+Z)", model.undoable()));
    model.onChange(() -> describe(redo, "Redo %s (Ctrl+Shift+Z)", model.redoable()));
    // The run's Undo and Redo are hidden while the editor's are shown.
    panel.inFront.addListener(
        (p, was, now) ->
            menus.items().stream()
                .filter(
                    item ->
                        UNDO.equals(item.getAccelerator()) || REDO.equals(item.getAccelerator()))
                .forEach(item -> item.setVisible(!now)));
    window.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    window.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (panel.inFront.get()) {
            panel.form.finishUnlessAt((Node) event.getTarget());
          }
        });
  }

  private void addEntry(Menus menus, int order, String text, Button button) {
    MenuItem item = menus.add(Menus.Name.EDIT, order, text, null, button::fire);
    item.disableProperty().bind(button.disableProperty());
    item.visibleProperty().bind(panel.inFront);
  }

  private static void describe(Button button, String name, Optional<String> edit) {
    button.setDisable(edit.isEmpty());
    Controls.named(button, name.formatted(edit.orElse("an edit")));
  }

  private void pressed(KeyEvent event) {
    if (!panel.inFront.get()) {
      return;
    }
    if (NEXT.match(event) || PREVIOUS.match(event)) {
      event.consume();
      panel.form.finishUnlessAt(null);
      panel.tabs.turn(NEXT.match(event) ? 1 : -1);
      panel.list.focus();
    } else if (UNDO.match(event)) {
      event.consume();
      if (!panel.form.dropTyping()) {
        panel.model.undo();
      }
    } else if (REDO.match(event) || REDO_TOO.match(event)) {
      event.consume();
      panel.model.redo();
    } else if (FIND.match(event)) {
      event.consume();
      panel.list.focusSearch();
    } else if (event.isShortcutDown()
        && !event.getCode().isModifierKey()
        && !event.getCode().isNavigationKey()) {
      Optional<Runnable> action = Menus.shortcut(window, event);
      if (action.isPresent()) {
        event.consume();
        panel.form.finishUnlessAt(null);
        runner.whenApplied(action.get());
      }
    }
  }
}
