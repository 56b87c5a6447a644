package repscope.ui.panels.inspector;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.SceneLimits;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.value.Vec;
import repscope.ui.controls.UiText;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.SheetItem;
import repscope.ui.panels.inspector.sheet.SheetValueText;

/** The replication settings of an actor's class, in the running scene. */
record ClassSection(ActorClass type) implements InspectorSection {
  @Override
  public String subject() {
    return type.name();
  }

  @Override
  public List<SheetItem> items(List<Command> waiting) {
    return List.of(
        SheetItem.Line.note(
            "class-scope", "For every " + type.name() + ", and subclasses that inherit."),
        type.alwaysRelevant() || type.onlyRelevantToOwner()
            ? SheetItem.Line.note(
                "class-no-cull",
                "No cull distance: it is "
                    + (type.alwaysRelevant() ? "alwaysRelevant." : "onlyRelevantToOwner."))
            : new SheetItem.Typed(
                "class-cullDistance",
                "cullDistance",
                "Beyond this it is not sent; 0 means no limit",
                SheetValueText.show(type.cullDistance()),
                text ->
                    set(ClassSettings.ofCullDistance(SheetValueText.number(text, 0, Vec.LIMIT)))),
        new SheetItem.Typed(
            "class-updateHz",
            "updateHz",
            "Sends a second: now one every " + UiText.count(type.period(), "tick"),
            SheetValueText.show(type.updateHz()),
            text -> set(ClassSettings.ofUpdateHz(SheetValueText.number(text)))),
        new SheetItem.Typed(
            "class-channelTimeout",
            "channelTimeout",
            "Ticks that a channel outlives its actor's relevancy; 0 means for ever",
            Integer.toString(type.channelTimeout()),
            text -> channel(SheetValueText.whole(text, 0, SceneLimits.TICKS), null)),
        new SheetItem.Toggle(
            "class-multicastOpensChannel",
            "multicastOpensChannel",
            "Whether a multicast opens a channel, whatever the nodes gathered",
            type.multicastOpensChannel(),
            on -> channel(null, on)));
  }

  private Command channel(@Nullable Integer timeout, @Nullable Boolean multicastOpens) {
    return set(
        new ClassSettings(null, null, null, null, null, timeout, multicastOpens, null, null, null));
  }

  private Command set(ClassSettings settings) {
    return new Command.SetClass(type.name(), settings);
  }
}
