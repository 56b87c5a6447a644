package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ReplicaView;
import repscope.model.command.Command;
import repscope.model.world.Actor;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectDef;
import repscope.ui.controls.UiText;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetButton;
import repscope.ui.panels.inspector.sheet.SheetButton.Question;
import repscope.util.CommandException;
import repscope.util.Names;

/**
 * An actor's subobjects, with their switches, their properties and the clients that have them.
 *
 * @param names the names of all subobjects, including those that are not shown
 */
record SubobjectsSection(String subject, List<Part> parts, List<String> names, boolean hasAbilities)
    implements InspectorSection {
  private static final String ARRAY = "an array";
  private static final String PUBLIC = "public: it replicates";

  /** One subobject. {@code reach} says how many of the connected clients have it. */
  record Part(Subobject subobject, PropertiesSection properties, String reach) {}

  static SubobjectsSection read(Frame frame, Actor actor, @Nullable String client) {
    List<? extends ReplicaView> replicas =
        frame.connections().stream()
            .map(connection -> connection.client().replica(actor.id()))
            .filter(Objects::nonNull)
            .toList();
    List<Part> parts = new ArrayList<>();
    for (Subobject part : actor.subobjects().stream().limit(Sheet.MAX_SHOWN).toList()) {
      long holders =
          replicas.stream().filter(replica -> replica.subobject(part.name()) != null).count();
      String reach = "on " + holders + " of " + UiText.count(frame.connections().size(), "client");
      parts.add(new Part(part, PropertiesSection.read(frame, actor, part, client), reach));
    }
    List<String> names = actor.subobjects().stream().map(Subobject::name).toList();
    return new SubobjectsSection(
        actor.name(), parts, names, !frame.abilities().of(actor).isEmpty());
  }

  @Override
  public void fill(Sheet sheet, List<Command> waiting) {
    List<String> running = new ArrayList<>();
    for (Part part : parts) {
      if (part.subobject().origin() == Subobject.Origin.ABILITY) {
        running.add(part.subobject().name() + " " + part.reach());
      } else {
        addPart(sheet, part);
      }
    }
    sheet.overflow("more-subobjects", names.size(), "subobjects");
    sheet.buttons("subobject-buttons", adder());
    // Running abilities start and end often, so they share one permanent line, and the rows below
    // do not move.
    if (hasAbilities || !running.isEmpty()) {
      String text = running.isEmpty() ? "No ability is running" : String.join("; ", running);
      String help = "A running ability is a subobject, sent to the owner alone";
      sheet.line("ability-subobjects", text, help, "copy-absent");
    }
  }

  private void addPart(Sheet sheet, Part part) {
    Subobject own = part.subobject();
    String name = own.name();
    String id = "subobject/" + name;
    String place = own.origin() == Subobject.Origin.PLAIN_COPY ? "A plain copy in " : "In ";
    sheet.line(id, name, "", "sheet-heading");
    sheet.note(
        id + "/place", place + own.holder() + (own.inArray() ? "[]" : "") + "; " + part.reach());
    sheet.toggle(
        new Caption(id + "/networked", "networked", "Whether its class supports networking"),
        own.networked(),
        on -> new Command.SetSubobject(subject, name, on, null, null));
    sheet.toggle(
        new Caption(id + "/registered", "registered", "Whether its outer actor replicates it"),
        own.registered(),
        on -> new Command.SetSubobject(subject, name, null, on, null));
    sheet.toggle(
        new Caption(
            id + "/routesRpcs", "routesRpcs", "Whether its RPCs go through its outer actor"),
        own.routesRpcs(),
        on -> new Command.SetSubobject(subject, name, null, null, on));
    part.properties().addValues(sheet, id + "/more");
    Command remove = new Command.RemoveSubobject(subject, name);
    sheet.buttons(
        id + "/buttons",
        part.properties().setter(id + "/set", "Property…"),
        copier(id + "/copy", name),
        SheetButton.of(id + "/remove", "Remove", "Remove " + name, remove));
  }

  private SheetButton copier(String id, String name) {
    return new SheetButton(
        new Caption(id, "Copy…", "Copy " + name),
        List.of(
            Question.typed("Name of the copy", Names.unused(name, this::isTaken)),
            Question.oneOf("Copy", List.of(PUBLIC, "plain: on the server alone"))),
        answers ->
            new Command.CopySubobject(
                subject, name, free(answers.get(0)), answers.get(1).equals(PUBLIC)));
  }

  private SheetButton adder() {
    return new SheetButton(
        new Caption("add-subobject", "Add subobject…", "Add a subobject to " + subject),
        List.of(
            Question.typed("Name", Names.unused("Item", this::isTaken)),
            Question.oneOf("Held in", List.of(ARRAY, "a field, alone")),
            Question.typed("Array or field", "Items")),
        answers -> {
          String array = answers.get(1).equals(ARRAY) ? answers.get(2) : null;
          String field = array == null ? answers.get(2) : null;
          return new Command.AddSubobject(
              subject,
              new SubobjectDef(free(answers.get(0)), field, array, true, true, true, List.of()));
        });
  }

  private String free(String name) {
    if (isTaken(name)) {
      throw new CommandException(subject + " already has a subobject " + name);
    }
    return name;
  }

  private boolean isTaken(String name) {
    return names.stream().anyMatch(other -> Names.same(other, name));
  }
}
