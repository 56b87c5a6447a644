package repscope.ui.panels.inspector;

import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;
import repscope.ui.controls.Controls;
import repscope.ui.summary.ActorSummary;

/** One ability's button, and the time that it has left. */
final class AbilityRow extends HBox {
  private final Button button = new Button();
  private final ProgressBar bar = new ProgressBar(0);
  private final Label note = Controls.label("", "note");
  private @Nullable GameplayTag tag;

  AbilityRow(String name, Consumer<GameplayTag> activate) {
    getStyleClass().add("inspector-row");
    button.setText(name);
    button.setMnemonicParsing(false);
    button.setId("ability-" + name);
    button.setOnAction(
        event -> {
          if (tag != null) {
            activate.accept(tag);
          }
        });
    bar.setAccessibleText("Time left of " + name);
    bar.setMaxWidth(Double.MAX_VALUE);
    setHgrow(bar, Priority.ALWAYS);
    getChildren().addAll(button, bar, note);
  }

  void show(ActorSummary.Ability ability, int tickRate, boolean waiting) {
    tag = ability.tag();
    button.setDisable(tag == null);
    if (ability.key() == null) {
      button.setGraphic(null);
    } else if (!(button.getGraphic() instanceof Label key && key.getText().equals(ability.key()))) {
      button.setGraphic(Controls.label(ability.key(), "key-cap"));
    }
    Controls.named(
        button, "Activate " + ability.name() + (tag == null ? "" : " by the tag " + tag));
    boolean timed = ability.ticksLeft() >= 0;
    Controls.show(bar, timed);
    bar.setProgress(timed ? (double) ability.ticksLeft() / Math.max(1, ability.duration()) : 0);
    note.setText(
        waiting
            ? "waiting"
            : timed
                ? String.format(Locale.ROOT, "%.1f s", (double) ability.ticksLeft() / tickRate)
                : ability.running() ? "running" : "");
  }
}
