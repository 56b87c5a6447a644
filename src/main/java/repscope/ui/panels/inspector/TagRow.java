package repscope.ui.panels.inspector;

import atlantafx.base.controls.ToggleSwitch;
import javafx.scene.layout.HBox;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTag;
import repscope.ui.controls.Controls;
import repscope.ui.controls.FittingLabel;
import repscope.ui.session.Session;
import repscope.ui.summary.ActorSummary;

/** One tag's switch. */
final class TagRow extends HBox {
  private final GameplayTag tag;
  private final ToggleSwitch toggle;
  private final FittingLabel note = new FittingLabel();
  private final Session session;
  private String actor = "";

  TagRow(Session session, GameplayTag tag) {
    this.session = session;
    this.tag = tag;
    getStyleClass().add("inspector-row");
    note.getStyleClass().add("note");
    toggle = Controls.toggleSwitch(tag.name(), on -> session.submit(command(on)));
    toggle.setId("tag-" + tag.name().replace('.', '-'));
    toggle.setAccessibleText(tag.name());
    getChildren().addAll(toggle, note);
  }

  /** The switch includes the effect of the waiting commands. */
  void show(ActorSummary shown, boolean paused) {
    actor = shown.name();
    boolean held = shown.looseTags().contains(tag);
    boolean on = held;
    for (Command waiting : session.waiting()) {
      if (waiting.equals(command(!on))) {
        on = !on;
      }
    }
    toggle.setSelected(on);
    if (on != held) {
      note.setWordings(paused ? "waiting" : "");
    } else if (shown.abilityTags().contains(tag)) {
      note.setWordings("held by ability", "held");
    } else {
      note.setWordings("");
    }
  }

  private Command command(boolean on) {
    return on ? new Command.AddTag(actor, tag) : new Command.RemoveTag(actor, tag);
  }
}
