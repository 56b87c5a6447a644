package repscope.ui.panels.inspector.sheet;

import atlantafx.base.controls.ToggleSwitch;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import repscope.ui.controls.Controls;
import repscope.ui.controls.LiveComboBox;

/** Makes the row for each kind of {@link SheetItem}. */
final class SheetRows {
  private SheetRows() {}

  static SheetRow<?> of(SheetItem item, PendingEdits edits) {
    if (item instanceof SheetItem.Line line) {
      return new LineRow(line, edits);
    }
    if (item instanceof SheetItem.Toggle toggle) {
      return new ToggleRow(toggle, edits);
    }
    if (item instanceof SheetItem.OneOf one) {
      return new OneOfRow(one, edits);
    }
    if (item instanceof SheetItem.SomeOf some) {
      return new SomeOfRow(some, edits);
    }
    return item instanceof SheetItem.Buttons buttons
        ? new ButtonsRow(buttons, edits)
        : new TextFieldRow(item, edits);
  }

  private static final class LineRow extends SheetRow<SheetItem.Line> {
    private final Label label = new Label();

    LineRow(SheetItem.Line line, PendingEdits edits) {
      super(SheetItem.Line.class, line, edits);
      label.setId(nodeId(line.id()));

      label.setMinHeight(USE_PREF_SIZE);
      getChildren().setAll(label);
    }

    @Override
    protected void update() {
      label.setText(item.text());
      // A client's value stays on one line, so that the rows below do not jump as it changes.
      label.setWrapText(!item.style().startsWith("copy-"));
      if (!label.getStyleClass().contains(item.style())) {
        label.getStyleClass().setAll("label", item.style());
      }
      if (!item.help().isEmpty()) {
        Controls.named(label, item.text() + "\n" + item.help());
      } else {
        Controls.unnamed(label);
      }
    }
  }

  private static final class ToggleRow extends SheetRow<SheetItem.Toggle> {
    private final ToggleSwitch toggle;
    private boolean updating;

    ToggleRow(SheetItem.Toggle first, PendingEdits edits) {
      super(SheetItem.Toggle.class, first, edits);
      toggle = Controls.toggleSwitch(first.label());
      toggle.setId(nodeId(first.id()));

      toggle
          .selectedProperty()
          .addListener(
              (p, was, on) -> {
                if (!updating) {
                  edits.submitChosen(key, on, () -> item.change().apply(on));
                }
              });
      append(toggle);
    }

    @Override
    protected void update() {
      explain(toggle, item.label(), item.help());
      updating = true;
      toggle.setSelected(edits.shown(key, Boolean.class, item.on()));
      updating = false;
    }
  }

  private static final class OneOfRow extends SheetRow<SheetItem.OneOf> {
    private final ComboBox<String> box = new ComboBox<>();
    private final LiveComboBox<String> chooser;

    OneOfRow(SheetItem.OneOf first, PendingEdits edits) {
      super(SheetItem.OneOf.class, first, edits);

      box.setPrefWidth(1);
      box.setMaxWidth(Double.MAX_VALUE);

      chooser = new LiveComboBox<>(box, this::choose);
      fill(box);
      caption(first.label(), box);
    }

    @Override
    protected void update() {
      explain(box, item.label(), item.help());
      chooser.show(item.choices(), edits.shown(key, String.class, item.value()));
    }

    @Override
    protected void forgetSubject() {
      box.hide();
    }

    private void choose(String choice) {
      String chosenKey = key;
      SheetItem.OneOf chosenItem = item;
      Platform.runLater(
          () -> edits.submitChosen(chosenKey, choice, () -> chosenItem.change().apply(choice)));
    }
  }

  private static final class SomeOfRow extends SheetRow<SheetItem.SomeOf> {
    private final MenuButton button = new MenuButton();
    private List<String> choices = List.of();

    SomeOfRow(SheetItem.SomeOf first, PendingEdits edits) {
      super(SheetItem.SomeOf.class, first, edits);
      button.setMnemonicParsing(false);
      button.setPrefWidth(1);
      button.setMinWidth(0);
      button.setMaxWidth(Double.MAX_VALUE);

      fill(button);
      caption(first.label(), button);
    }

    @Override
    protected void update() {
      explain(button, item.label(), item.help());
      if (!choices.equals(item.choices())) {
        choices = item.choices();
        button.getItems().setAll(choices.stream().map(this::entry).toList());
      }
      button
          .getItems()
          .forEach(
              entry ->
                  ((CheckMenuItem) entry).setSelected(item.values().contains(entry.getText())));
      button.setText(item.values().isEmpty() ? "none" : String.join(", ", item.values()));
    }

    @Override
    protected void forgetSubject() {
      button.hide();
    }

    private MenuItem entry(String choice) {
      CheckMenuItem entry = new CheckMenuItem(choice);
      entry.setMnemonicParsing(false);
      entry.setOnAction(
          event -> {
            List<String> next = new ArrayList<>(item.values());
            if (!next.remove(choice)) {
              next.add(choice);
            }
            edits.submitChosen(key, next, () -> item.change().apply(List.copyOf(next)));
          });
      return entry;
    }
  }

  private static final class ButtonsRow extends SheetRow<SheetItem.Buttons> {
    private final List<Button> buttons = new ArrayList<>();

    ButtonsRow(SheetItem.Buttons first, PendingEdits edits) {
      super(SheetItem.Buttons.class, first, edits);
      FlowPane pane = new FlowPane();
      pane.getStyleClass().add("sheet-buttons");
      pane.setPrefWrapLength(1);
      for (int i = 0; i < first.buttons().size(); i++) {
        int index = i;
        SheetItem.Press press = first.buttons().get(i);
        Button button = new Button(press.label());
        button.setId(nodeId(press.id()));
        buttons.add(button);
        button.setOnAction(event -> edits.press(key, item.buttons().get(index)));
        pane.getChildren().add(button);
      }
      fill(pane);
    }

    @Override
    protected void update() {
      for (int i = 0; i < buttons.size(); i++) {
        explain(buttons.get(i), item.buttons().get(i).label(), item.buttons().get(i).help());
      }
    }
  }
}
