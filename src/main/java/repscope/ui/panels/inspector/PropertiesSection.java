package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.SheetItem;
import repscope.ui.panels.inspector.sheet.SheetValueText;

/** An actor's properties, on the server and on each client. */
record PropertiesSection(String subject, List<ValueAcrossClients> properties, int total)
    implements InspectorSection {
  static PropertiesSection read(Frame frame, Actor actor, @Nullable String client) {
    return new PropertiesSection(
        actor.name(),
        actor.properties().stream()
            .limit(ValueAcrossClients.MAX_SHOWN)
            .map(property -> ValueAcrossClients.of(frame, actor, null, property, client))
            .toList(),
        actor.properties().size());
  }

  /** A button that sets any property by name, adding it if it is new. */
  static SheetItem.Press setter(String id, String label, String actor, @Nullable String subobject) {
    return new SheetItem.Press(
        id,
        label,
        "Add or set a property of " + Objects.requireNonNullElse(subobject, actor),
        List.of(SheetItem.Question.typed("Property", ""), SheetItem.Question.typed("Value", "0")),
        answers ->
            new Command.SetProperty(
                actor, subobject, answers.get(0), SheetValueText.value(answers.get(1))));
  }

  @Override
  public List<SheetItem> items(List<Command> waiting) {
    List<SheetItem> items = new ArrayList<>();
    properties.forEach(property -> items.addAll(property.items(subject, null)));
    items.addAll(ValueAcrossClients.overflow("more-properties", total, "properties"));
    items.add(
        new SheetItem.Buttons(
            "property-buttons", List.of(setter("add-property", "Add property…", subject, null))));
    return items;
  }
}
