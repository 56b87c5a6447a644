package repscope.ui.panels.inspector;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.model.command.CommandShapes;
import repscope.model.format.Field;
import repscope.model.format.Shape;
import repscope.model.world.Actor;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectDef;
import repscope.ui.controls.DialogForm;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetButton;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.CommandException;
import repscope.util.Names;

/**
 * An actor's subobjects, with their switches and their properties.
 *
 * @param names the names of all subobjects, including those that are not shown
 */
record SubobjectsSection(String subject, List<Part> parts, List<String> names)
    implements InspectorSection {
  private static final String ARRAY = "an array";
  private static final String PUBLIC = "public: it replicates";

  record Part(Subobject subobject, PropertiesSection properties) {}

  static SubobjectsSection read(Frame frame, Actor actor, @Nullable String client) {
    // A running ability is a subobject too, but no command may change it.
    List<Part> parts =
        actor.subobjects().stream()
            .limit(Sheet.MAX_SHOWN)
            .filter(part -> part.origin() != Subobject.Origin.ABILITY)
            .map(part -> new Part(part, PropertiesSection.read(frame, actor, part, client)))
            .toList();
    return new SubobjectsSection(
        actor.name(), parts, actor.subobjects().stream().map(Subobject::name).toList());
  }

  @Override
  public void fill(Sheet sheet) {
    parts.forEach(part -> addPart(sheet, part));
    sheet.overflow("more-subobjects", names.size(), "subobjects");
    String adds = "Add a subobject to " + subject;
    sheet.buttons(
        "subobject-buttons",
        SheetButton.asking("add-subobject", "Add subobject…", adds, this::askNew));
  }

  private void addPart(Sheet sheet, Part part) {
    Subobject own = part.subobject();
    String name = own.name();
    String id = "subobject/" + name;
    String place = own.origin() == Subobject.Origin.PLAIN_COPY ? "A plain copy in " : "In ";
    sheet.line(id, name, "", "sheet-heading");
    sheet.note(id + "/place", place + own.holder() + (own.inArray() ? "[]" : ""));
    Command now =
        new Command.SetSubobject(
            subject, name, own.networked(), own.registered(), own.routesRpcs(), null);
    Command unchanged = new Command.SetSubobject(subject, name, null, null, null, null);
    Shape shape = Shape.matching(CommandShapes.ALL, now);
    for (Field<?> field : shape.fields()) {
      if (shape.get(now, field.key()) instanceof Boolean value) {
        sheet.toggle(
            Caption.of(id + "/", field),
            value,
            on -> (Command) shape.with(unchanged, field.key(), on));
      }
    }
    String help = "It is sent only to clients in one of these groups. If empty, it is sent to all";
    sheet.typed(
        new Caption(id + "/netGroups", "netGroups", help),
        String.join(", ", own.netGroups()),
        text -> (Command) shape.with(unchanged, "netGroups", SheetValueText.names(text)));
    part.properties().addValues(sheet, id + "/more");
    Command remove = new Command.RemoveSubobject(subject, name);
    sheet.buttons(
        id + "/buttons",
        part.properties().setter(id + "/set", "Property…"),
        SheetButton.asking(id + "/copy", "Copy…", "Copy " + name, form -> askCopy(form, name)),
        SheetButton.of(id + "/remove", "Remove", "Remove " + name, remove));
  }

  private Supplier<Command> askCopy(DialogForm form, String original) {
    TextField name = form.text("Name of the copy", Names.unused(original, this::isTaken));
    ComboBox<String> kind =
        form.choice("Copy", List.of(PUBLIC, "plain: only on the server"), PUBLIC);
    return () ->
        new Command.CopySubobject(subject, original, free(name), kind.getValue().equals(PUBLIC));
  }

  private Supplier<Command> askNew(DialogForm form) {
    TextField name = form.text("Name", Names.unused("Item", this::isTaken));
    ComboBox<String> heldIn = form.choice("Held in", List.of(ARRAY, "a field of its own"), ARRAY);
    TextField holder = form.text("Array or field", "Items");
    return () -> {
      String array = heldIn.getValue().equals(ARRAY) ? holder.getText().strip() : null;
      String field = array == null ? holder.getText().strip() : null;
      return new Command.AddSubobject(
          subject, new SubobjectDef(free(name), field, array, true, true, true, List.of()));
    };
  }

  private String free(TextField field) {
    String name = field.getText().strip();
    if (isTaken(name)) {
      throw new CommandException(subject + " already has a subobject " + name);
    }
    return name;
  }

  private boolean isTaken(String name) {
    return names.stream().anyMatch(other -> Names.same(other, name));
  }
}
