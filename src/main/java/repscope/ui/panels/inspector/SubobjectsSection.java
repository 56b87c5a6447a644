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
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.SheetItem;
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

  /** One subobject, and how many of the connected clients have it. */
  record Part(Subobject subobject, List<ValueAcrossClients> properties, int holders, int clients) {}

  static SubobjectsSection read(Frame frame, Actor actor, @Nullable String client) {
    List<? extends ReplicaView> replicas =
        frame.connections().stream()
            .map(connection -> connection.client().replica(actor.id()))
            .filter(Objects::nonNull)
            .toList();
    List<Part> parts =
        actor.subobjects().stream()
            .limit(ValueAcrossClients.MAX_SHOWN)
            .map(
                part ->
                    new Part(
                        part,
                        part.properties().stream()
                            .limit(ValueAcrossClients.MAX_SHOWN)
                            .map(
                                property ->
                                    ValueAcrossClients.of(frame, actor, part, property, client))
                            .toList(),
                        (int)
                            replicas.stream()
                                .filter(replica -> replica.subobject(part.name()) != null)
                                .count(),
                        frame.connections().size()))
            .toList();
    return new SubobjectsSection(
        actor.name(),
        parts,
        actor.subobjects().stream().map(Subobject::name).toList(),
        !frame.abilities().of(actor).isEmpty());
  }

  @Override
  public List<SheetItem> items(List<Command> waiting) {
    List<SheetItem> items = new ArrayList<>();

    parts.stream().filter(part -> !isAbility(part)).forEach(part -> describe(part, items));
    items.addAll(ValueAcrossClients.overflow("more-subobjects", names.size(), "subobjects"));
    items.add(new SheetItem.Buttons("subobject-buttons", List.of(adder())));
    // Running abilities start and end often, so they share one permanent line, and the rows below
    // do not move.
    List<String> running =
        parts.stream()
            .filter(SubobjectsSection::isAbility)
            .map(part -> part.subobject().name() + " " + reach(part))
            .toList();
    if (hasAbilities || !running.isEmpty()) {
      items.add(
          new SheetItem.Line(
              "ability-subobjects",
              running.isEmpty() ? "No ability is running" : String.join("; ", running),
              "A running ability is a subobject, sent to the owner alone",
              "copy-absent"));
    }
    return items;
  }

  private void describe(Part part, List<SheetItem> items) {
    Subobject own = part.subobject();
    String name = own.name();
    String id = "subobject/" + name;
    items.add(new SheetItem.Line(id, name, "", "sheet-heading"));
    items.add(
        SheetItem.Line.note(
            id + "/place",
            (own.origin() == Subobject.Origin.PLAIN_COPY ? "A plain copy in " : "In ")
                + own.holder()
                + (own.inArray() ? "[]" : "")
                + "; "
                + reach(part)));
    items.add(
        new SheetItem.Toggle(
            id + "/networked",
            "networked",
            "Whether its class supports networking",
            own.networked(),
            on -> new Command.SetSubobject(subject, name, on, null, null)));
    items.add(
        new SheetItem.Toggle(
            id + "/registered",
            "registered",
            "Whether its outer actor replicates it",
            own.registered(),
            on -> new Command.SetSubobject(subject, name, null, on, null)));
    items.add(
        new SheetItem.Toggle(
            id + "/routesRpcs",
            "routesRpcs",
            "Whether its RPCs go through its outer actor",
            own.routesRpcs(),
            on -> new Command.SetSubobject(subject, name, null, null, on)));
    part.properties().forEach(property -> items.addAll(property.items(subject, name)));
    items.addAll(ValueAcrossClients.overflow(id + "/more", own.properties().size(), "properties"));
    items.add(
        new SheetItem.Buttons(
            id + "/buttons",
            List.of(
                PropertiesSection.setter(id + "/set", "Property…", subject, name),
                new SheetItem.Press(
                    id + "/copy",
                    "Copy…",
                    "Copy " + name,
                    List.of(
                        SheetItem.Question.typed(
                            "Name of the copy", Names.unused(name, this::isTaken)),
                        SheetItem.Question.oneOf(
                            "Copy", List.of(PUBLIC, "plain: on the server alone"))),
                    answers ->
                        new Command.CopySubobject(
                            subject, name, free(answers.get(0)), answers.get(1).equals(PUBLIC))),
                SheetItem.Press.of(
                    id + "/remove",
                    "Remove",
                    "Remove " + name,
                    new Command.RemoveSubobject(subject, name)))));
  }

  private SheetItem.Press adder() {
    return new SheetItem.Press(
        "add-subobject",
        "Add subobject…",
        "Add a subobject to " + subject,
        List.of(
            SheetItem.Question.typed("Name", Names.unused("Item", this::isTaken)),
            SheetItem.Question.oneOf("Held in", List.of(ARRAY, "a field, alone")),
            SheetItem.Question.typed("Array or field", "Items")),
        answers -> {
          boolean array = answers.get(1).equals(ARRAY);
          return new Command.AddSubobject(
              subject,
              new SubobjectDef(
                  free(answers.get(0)),
                  array ? null : answers.get(2),
                  array ? answers.get(2) : null,
                  true,
                  true,
                  true,
                  List.of()));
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

  private static boolean isAbility(Part part) {
    return part.subobject().origin() == Subobject.Origin.ABILITY;
  }

  private static String reach(Part part) {
    return "on " + part.holders() + " of " + UiText.count(part.clients(), "client");
  }
}
