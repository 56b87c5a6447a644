package repscope.ui.panels.inspector;

import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTag;
import repscope.ui.controls.Controls;
import repscope.ui.session.Session;
import repscope.ui.summary.ActorSummary;

/** One ability's button, and the time that it has left. */
final class AbilityRow extends HBox {
  private final Button button = new Button();
  private final ProgressBar bar = new ProgressBar(0);
  private final Label note = Controls.label("", "note");
  private final Session session;

  AbilityRow(Session session, String name) {
    this.session = session;
    getStyleClass().add("inspector-row");
    button.setText(name);
    button.setMnemonicParsing(false);
    button.setId("ability-" + name);

    bar.setAccessibleText("Time left of " + name);
    bar.setMaxWidth(Double.MAX_VALUE);
    setHgrow(bar, Priority.ALWAYS);
    getChildren().addAll(button, bar, note);
  }

  void show(String actor, ActorSummary.Ability ability, int tickRate, boolean paused) {
    GameplayTag tag = ability.tag();
    Command activate = tag == null ? null : new Command.Activate(actor, tag);
    boolean waiting = paused && activate != null && session.waiting().contains(activate);
    button.setOnAction(activate == null ? null : event -> session.submit(activate));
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
