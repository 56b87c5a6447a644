package repscope.ui.panels.inspector.sheet;

import atlantafx.base.controls.ToggleSwitch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import repscope.model.command.Command;
import repscope.ui.controls.Controls;
import repscope.ui.controls.LiveComboBox;

/** The kinds of row that have no text field. */
final class SheetRows {
  private SheetRows() {}

  static final class ToggleRow extends SheetRow {
    private final ToggleSwitch toggle;
    private Consumer<Boolean> switched = on -> {};

    ToggleRow(Caption caption, PendingEdits edits) {
      super(caption, edits);
      toggle = Controls.toggleSwitch(caption.label(), on -> switched.accept(on));
      toggle.setId(nodeId(caption.id()));
      append(toggle);
    }

    void show(boolean value, Function<Boolean, Command> change) {
      explain(toggle, caption);
      toggle.setSelected(edits.shown(key, Boolean.class, value));
      switched = on -> edits.submitChosen(key, on, change);
    }
  }

  static final class OneOfRow extends SheetRow {
    private final ComboBox<String> box = new ComboBox<>();
    private Consumer<String> chosen = choice -> {};
    private final LiveComboBox<String> chooser =
        new LiveComboBox<>(box, choice -> chosen.accept(choice));

    OneOfRow(Caption caption, PendingEdits edits) {
      super(caption, edits);
      fill(box);
      label(box);
    }

    void show(List<String> choices, String value, Function<String, Command> change) {
      explain(box, caption);
      String shownKey = key;
      chosen = choice -> Platform.runLater(() -> edits.submitChosen(shownKey, choice, change));
      chooser.show(choices, edits.shown(key, String.class, value));
    }

    @Override
    protected void forgetSubject() {
      box.hide();
    }
  }

  static final class SomeOfRow extends SheetRow {
    private final MenuButton button = new MenuButton();

    SomeOfRow(Caption caption, PendingEdits edits) {
      super(caption, edits);
      button.setMnemonicParsing(false);
      button.setMinWidth(0);
      fill(button);
      label(button);
    }

    void show(List<String> choices, List<String> values, Function<List<String>, Command> change) {
      explain(button, caption);
      if (!choices.equals(button.getItems().stream().map(MenuItem::getText).toList())) {
        button.getItems().setAll(choices.stream().map(CheckMenuItem::new).toList());
      }
      for (MenuItem entry : button.getItems()) {
        entry.setMnemonicParsing(false);
        ((CheckMenuItem) entry).setSelected(values.contains(entry.getText()));
        entry.setOnAction(event -> edits.submitChosen(key, flip(values, entry.getText()), change));
      }
      button.setText(values.isEmpty() ? "none" : String.join(", ", values));
    }

    @Override
    protected void forgetSubject() {
      button.hide();
    }

    private static List<String> flip(List<String> values, String choice) {
      List<String> next = new ArrayList<>(values);
      if (!next.remove(choice)) {
        next.add(choice);
      }
      return List.copyOf(next);
    }
  }

  static final class ButtonsRow extends SheetRow {
    private final FlowPane pane = new FlowPane();

    ButtonsRow(Caption caption, PendingEdits edits) {
      super(caption, edits);
      pane.getStyleClass().add("sheet-buttons");
      pane.setPrefWrapLength(1);
      fill(pane);
    }

    void show(List<SheetButton> buttons) {
      for (int i = 0; i < buttons.size(); i++) {
        SheetButton shown = buttons.get(i);
        if (i == pane.getChildren().size()) {
          pane.getChildren().add(new Button(shown.caption().label()));
          pane.getChildren().get(i).setId(nodeId(shown.caption().id()));
        }
        Button button = (Button) pane.getChildren().get(i);
        explain(button, shown.caption());
        button.setOnAction(event -> edits.press(key, shown));
      }
    }
  }
}
