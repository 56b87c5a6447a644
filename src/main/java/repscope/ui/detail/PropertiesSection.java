package repscope.ui.detail;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.sim.Command;
import repscope.sim.Simulation;
import repscope.world.Actor;

/** An actor's properties, on the server and on each client. */
record PropertiesSection(String subject, List<Compared> properties, int total) implements Section {
  static PropertiesSection read(Simulation simulation, Actor actor, @Nullable String client) {
    return new PropertiesSection(
        actor.name(),
        actor.properties().stream()
            .limit(Compared.MAX_SHOWN)
            .map(property -> Compared.of(simulation, actor, null, property, client))
            .toList(),
        actor.properties().size());
  }

  /** A button that sets any property by name, adding it if it is new. */
  static Item.Press setter(String id, String label, String actor, @Nullable String subobject) {
    return new Item.Press(
        id,
        label,
        "Add or set a property of " + Objects.requireNonNullElse(subobject, actor),
        List.of(Item.Question.typed("Property", ""), Item.Question.typed("Value", "0")),
        answers ->
            new Command.SetProperty(
                actor, subobject, answers.get(0), Typing.value(answers.get(1))));
  }

  @Override
  public List<Item> items(List<Command> waiting) {
    List<Item> items = new ArrayList<>();
    properties.forEach(property -> items.addAll(property.items(subject, null)));
    items.addAll(Compared.overflow("more-properties", total, "properties"));
    items.add(
        new Item.Buttons(
            "property-buttons", List.of(setter("add-property", "Add property…", subject, null))));
    return items;
  }
}
