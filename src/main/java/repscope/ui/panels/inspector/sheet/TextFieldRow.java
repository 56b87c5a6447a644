package repscope.ui.panels.inspector.sheet;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Input;

/**
 * A text field with an optional slider. Enter or leaving the field applies the text, and Escape
 * discards it.
 */
final class TextFieldRow extends SheetRow {
  private final TextField field = new TextField();
  private final Slider slider = new Slider();
  private final Label flaw = Controls.paragraph("", "flaw");

  /** Whether the field contains the user's text, which the run must not overwrite. */
  private boolean typing;

  private boolean sliding;
  private boolean updating;
  private String value = "";
  private final List<String> stops;
  private @Nullable Function<String, Command> change;

  /** With no stops, it has no slider. */
  TextFieldRow(Caption caption, PendingEdits edits, List<String> stops) {
    super(caption, edits);
    this.stops = stops;
    if (stops.isEmpty()) {
      fill(field);
    } else {
      addSlider(caption.id());
    }
    label(field);

    getChildren().add(flaw);
    complain(null);
    field
        .textProperty()
        .addListener(
            (p, was, now) -> {
              if (!updating) {
                typing = true;
                complain(null);
              }
            });
    field.setOnAction(event -> apply());
    field
        .focusedProperty()
        .addListener(
            (p, was, focused) -> {
              if (!focused && getScene() != null && getScene().getFocusOwner() != field) {
                apply();
              }
            });
    Input.onKey(
        field,
        KeyCode.ESCAPE,
        () -> {
          forgetSubject();
          update();
        });
  }

  void show(String value, Function<String, Command> change) {
    this.value = value;
    this.change = change;
    explain(field, caption);
    explain(slider, caption);
    update();
  }

  private void update() {
    if (typing || sliding) {
      return;
    }
    updating = true;
    String text = edits.shown(key, String.class, value);
    if (!text.equals(field.getText())) {
      boolean all = field.isFocused() && field.getSelection().getLength() == field.getLength();
      field.setText(text);
      if (all) {
        field.selectAll();
      }
    }
    if (!stops.isEmpty()) {
      slider.setValue(stops.indexOf(Collections.min(stops, Comparator.comparing(this::distance))));
    }
    updating = false;
  }

  /** How far a stop is from the value. A word, such as "no limit", is near only to itself. */
  private double distance(String stop) {
    double far = Double.MAX_VALUE;
    return Math.abs(NumberUtils.toDouble(stop, far) - NumberUtils.toDouble(value, far));
  }

  @Override
  protected void forgetSubject() {
    typing = false;
    sliding = false;
    complain(null);
  }

  /** A drag makes one command, when it ends. */
  private void addSlider(String id) {
    slider.setId(nodeId(id) + "-slider");
    slider.setMax(stops.size() - 1);
    slider.setBlockIncrement(1);
    slider.setMinWidth(0);
    slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> sliding = true);
    slider.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          sliding = false;
          apply();
          update();
        });
    slider
        .valueProperty()
        .addListener(
            (p, was, now) -> {
              if (!updating) {
                field.setText(stops.get((int) Math.round(now.doubleValue())));
                if (!sliding) {
                  apply();
                }
              }
            });
    field.getStyleClass().add("slider-value");
    fill(slider);
    append(field);
  }

  private void apply() {
    if (!typing || change == null) {
      return;
    }
    String text = field.getText().strip();
    String wrong = edits.submit(key, text, change);
    complain(wrong);
    typing = wrong != null;
  }

  private void complain(@Nullable String wrong) {
    flaw.setText(wrong);
    Controls.show(flaw, wrong != null);
  }
}
