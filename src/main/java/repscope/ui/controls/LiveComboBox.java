package repscope.ui.controls;

import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A combo box whose value follows the simulation. It reports only the user's choices. */
public final class LiveComboBox<T> {
  private final ComboBox<T> box;
  private final Consumer<T> chosen;
  private @Nullable T value;
  private List<T> items = List.of();
  private boolean updating;

  public LiveComboBox(ComboBox<T> box, Consumer<T> chosen) {
    this.box = box;
    this.chosen = chosen;
    // Measuring the names of a hundred clients would delay the click that shows the box.
    box.getProperties().put("comboBoxRowsToMeasureWidth", 25);
    // Arrow keys in an open list choose nothing until the list closes. Escape chooses nothing.
    box.valueProperty()
        .addListener(
            (p, was, now) -> {
              if (!box.isShowing()) {
                commit();
              }
            });
    box.setOnHidden(event -> commit());
    box.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            apply();
          }
        });
  }

  /** Shows these choices and this value. If the list is open, that waits until it closes. */
  public void show(List<T> choices, T shown) {
    items = choices;
    value = shown;
    applyIfClosed();
  }

  private void applyIfClosed() {
    if (!box.isShowing()) {
      apply();
    }
  }

  /** The box returns to the actual value, which changes only if the choice takes effect. */
  private void commit() {
    T choice = box.getValue();
    if (updating) {
      return;
    }
    if (choice != null && !choice.equals(value)) {
      chosen.accept(choice);
    }
    Platform.runLater(this::applyIfClosed);
  }

  private void apply() {
    updating = true;
    if (!box.getItems().equals(items)) {
      box.getItems().setAll(items);
    }
    box.setValue(value);
    updating = false;
  }
}
