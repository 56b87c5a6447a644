package repscope.ui.panels.inspector;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.ui.controls.DialogForm;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetButton;
import repscope.ui.panels.inspector.sheet.SheetValueText;

/** The properties of an actor or of one of its subobjects, on the server and on each client. */
record PropertiesSection(
    String subject, @Nullable String subobject, List<ValueAcrossClients> properties, int total)
    implements InspectorSection {
  static PropertiesSection read(
      Frame frame, Actor actor, @Nullable Subobject part, @Nullable String client) {
    List<Property> all = part == null ? actor.properties() : part.properties();
    List<ValueAcrossClients> shown =
        all.stream()
            .limit(Sheet.MAX_SHOWN)
            .map(property -> ValueAcrossClients.of(frame, actor, part, property, client))
            .toList();
    return new PropertiesSection(
        actor.name(), part == null ? null : part.name(), shown, all.size());
  }

  @Override
  public void fill(Sheet sheet) {
    addValues(sheet, "more-properties");
    sheet.buttons("property-buttons", setter("add-property", "Add property…"));
  }

  void addValues(Sheet sheet, String overflowId) {
    properties.forEach(property -> property.fill(sheet, subject, subobject));
    sheet.overflow(overflowId, total, "properties");
  }

  /** A button that sets any property by name, adding it if it is new. */
  SheetButton setter(String id, String label) {
    String help = "Add or set a property of " + Objects.requireNonNullElse(subobject, subject);
    return SheetButton.asking(id, label, help, this::askProperty);
  }

  private Supplier<Command> askProperty(DialogForm form) {
    TextField name = form.text("Property", "");
    TextField value = form.text("Value", "0");
    return () ->
        new Command.SetProperty(
            subject,
            subobject,
            name.getText().strip(),
            SheetValueText.value(value.getText().strip()));
  }
}
