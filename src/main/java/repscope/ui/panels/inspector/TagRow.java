package repscope.ui.panels.inspector;

import atlantafx.base.controls.ToggleSwitch;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import repscope.model.tags.GameplayTag;
import repscope.ui.controls.Controls;

/** One tag's switch. */
final class TagRow extends HBox {
  private final ToggleSwitch toggle = Controls.toggleSwitch("");
  private final Label note = Controls.label("", "note");
  private boolean updating;

  TagRow(GameplayTag tag, Consumer<Boolean> switched) {
    getStyleClass().add("inspector-row");
    toggle.setText(tag.name());

    toggle.setId("tag-" + tag.name().replace('.', '-'));
    toggle.setAccessibleText(tag.name());
    toggle
        .selectedProperty()
        .addListener(
            (p, was, on) -> {
              if (!updating) {
                switched.accept(on);
              }
            });
    getChildren().addAll(toggle, note);
  }

  void show(InspectorModel.TagSwitch state, boolean paused) {
    updating = true;
    toggle.setSelected(state.on());
    updating = false;
    note.setText(!paused && state.note().equals("waiting") ? "" : state.note());
  }
}
