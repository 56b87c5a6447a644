package repscope.ui.panels.inspector.sheet;

import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Input;

/**
 * A text field with an optional slider. Enter or leaving the field applies the text, and Escape
 * discards it.
 */
final class TextFieldRow extends SheetRow<SheetItem> {
  private final TextField field = new TextField();
  private final Slider slider = new Slider();
  private final Label flaw = Controls.paragraph("", "flaw");

  /** Whether the field contains the user's text, which the run must not overwrite. */
  private boolean typing;

  private boolean sliding;
  private boolean updating;

  TextFieldRow(SheetItem item, PendingEdits edits) {
    super(SheetItem.class, item, edits);
    if (item instanceof SheetItem.Slide slide) {
      addSlider(slide);
    } else {
      field.setPrefColumnCount(1);
      fill(field);
    }
    caption(typed().label(), field);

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

  @Override
  protected void update() {
    explain(field, typed().label(), typed().help());
    if (typing || sliding) {
      return;
    }
    updating = true;
    String text = edits.shown(key, String.class, typed().value());
    if (!text.equals(field.getText())) {
      boolean all = field.isFocused() && field.getSelection().getLength() == field.getLength();
      field.setText(text);
      if (all) {
        field.selectAll();
      }
    }
    if (item instanceof SheetItem.Slide slide) {
      explain(slider, typed().label(), typed().help());
      slider.setValue(slide.nearest());
    }
    updating = false;
  }

  @Override
  protected void forgetSubject() {
    typing = false;
    sliding = false;
    complain(null);
  }

  /** A drag makes one command, when it ends. */
  private void addSlider(SheetItem.Slide slide) {
    slider.setId(nodeId(slide.id()) + "-slider");
    slider.setMax(slide.stops().size() - 1);
    slider.setBlockIncrement(1);
    slider.setMinWidth(0);
    slider.setPrefWidth(1);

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
                field.setText(slide.stops().get((int) Math.round(now.doubleValue())));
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
    if (!typing) {
      return;
    }
    String text = field.getText().strip();
    String wrong = edits.submit(key, text, () -> typed().change().apply(text));
    complain(wrong);
    typing = wrong != null;
  }

  private void complain(@Nullable String wrong) {
    flaw.setText(wrong);
    Controls.show(flaw, wrong != null);
  }

  private SheetItem.Typed typed() {
    return item instanceof SheetItem.Slide slide ? slide.typed() : (SheetItem.Typed) item;
  }
}
