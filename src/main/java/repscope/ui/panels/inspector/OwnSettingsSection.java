package repscope.ui.panels.inspector;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.Phrase;
import repscope.frame.ReplicationView.Routing;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.WorldView;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetButton;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.Names;

/**
 * What one actor has in place of its class's settings, its owner's team and the graph's routes.
 *
 * @param type its class, without its own settings
 * @param actors the other actors, or null if they are too many to list
 * @param nodes the nodes of the running graph
 */
record OwnSettingsSection(
    ActorDef def,
    ActorClass type,
    boolean inMap,
    @Nullable List<String> actors,
    List<String> nodes,
    Routing routing,
    @Nullable RouteDef ownRoute,
    RouteDef.Mode mode,
    String inNoNode)
    implements InspectorSection {
  static OwnSettingsSection read(Frame frame, Actor actor) {
    WorldView world = frame.world();
    GraphDef graph = frame.graphDef();
    Routing routing = frame.replication().routing(actor);
    List<String> nodes = graph.allNodes().stream().map(NodeDef::name).toList();
    RouteDef taken =
        routing.route() == Routing.OWN_ROUTE
            ? actor.ownRoute()
            : routing.route() < 0 || nodes.isEmpty() ? null : graph.routes().get(routing.route());
    return new OwnSettingsSection(
        actor.def(),
        requireNonNull(world.classes().find(actor.type().name())),
        actor.loadsOnClient(),
        world.livingCount() > Sheet.MAX_CHOICES
            ? null
            : world.actors().stream().filter(other -> other != actor).map(Actor::name).toList(),
        nodes,
        routing,
        actor.ownRoute(),
        taken == null ? RouteDef.Mode.DYNAMIC : taken.as(),
        frame.say(Phrase.IN_NO_NODE));
  }

  @Override
  public String subject() {
    return def.name();
  }

  @Override
  public void fill(Sheet sheet) {
    sheet.note(
        "own-scope", "For " + def.name() + " alone. An empty field gives it no value of its own.");
    name(sheet, "team", "With none, it is in its owning connection's team", null, def.team());
    if (type.alwaysRelevant() || type.onlyRelevantToOwner()) {
      sheet.note("own-no-cull", "Its class allows no cull distance.");
    } else {
      number(sheet, ClassSettings.CULL_DISTANCE, def.cullDistance());
    }
    number(sheet, ClassSettings.UPDATE_HZ, def.updateHz());
    name(sheet, "dependsOn", "The actor that it is sent with", actors, def.dependsOn());
    sheet.toggle(
        caption("alsoRouted", ActorDef.SHAPE.field("alsoRouted").help()),
        def.alsoRouted(),
        on -> Command.SetActor.of(def.name(), "alsoRouted", on));
    if (inMap) {
      sheet.note(
          "own-map-level",
          "Its level is "
              + Objects.requireNonNullElse(def.level(), "none")
              + ". It is part of the map; change that in the editor.");
    } else {
      name(sheet, "level", "Only clients that have loaded this level get it", null, def.level());
    }
    addRoute(sheet);
  }

  private void addRoute(Sheet sheet) {
    if (nodes.isEmpty()
        || routing.equals(Routing.WITH_PARENT)
        || routing.equals(Routing.NOT_REPLICATING)) {
      sheet.note("own-no-route", inNoNode);
    } else {
      List<String> held =
          nodes.stream()
              .filter(node -> routing.nodes().stream().anyMatch(node::equalsIgnoreCase))
              .toList();
      Command.Reroute next =
          sheet.waiting(Command.Reroute.class).stream()
              .filter(each -> Names.same(each.actor(), def.name()) && each.to() != null)
              .reduce(new Command.Reroute(def.name(), held, mode), (first, later) -> later);
      sheet.someOf(
          caption("nodes", "The nodes that hold it. A change reroutes this actor alone"),
          nodes,
          requireNonNull(next.to()),
          to -> new Command.Reroute(def.name(), to, next.as()));
      Field<?> as = RouteDef.SHAPE.field("as");
      sheet.setting(
          caption("as", as.help()),
          mode,
          as.type(),
          value -> new Command.Reroute(def.name(), next.to(), (RouteDef.Mode) value));
    }
    if (ownRoute != null) {
      if (routing.route() != Routing.OWN_ROUTE) {
        sheet.note(
            "own-route-unused",
            "Its own route, to "
                + (ownRoute.to().isEmpty() ? "no node" : String.join(" and ", ownRoute.to()))
                + ", is not in use now.");
      }
      sheet.buttons(
          "own-route-buttons",
          SheetButton.of(
              "own-route-clear",
              "Use the graph's routes",
              "Forget its own route, and route it again",
              new Command.Reroute(def.name(), null, RouteDef.Mode.DYNAMIC)));
    }
  }

  private void name(
      Sheet sheet,
      String key,
      String help,
      @Nullable List<String> choices,
      @Nullable String value) {
    sheet.name(caption(key, help), choices, value, name -> set(key, name));
  }

  private void number(Sheet sheet, Field<Double> field, @Nullable Double value) {
    String help = field.help() + " Its class has " + SheetValueText.show(type.get(field));
    sheet.typed(
        caption(field.key(), help),
        value == null ? "" : SheetValueText.show(value),
        text ->
            set(
                field.key(),
                text.isEmpty()
                    ? null
                    : SheetValueText.number(text, field.type().min(), field.type().max())));
  }

  private Command set(String key, @Nullable Object value) {
    return Command.SetActor.of(def.name(), key, new Command.To<>(value));
  }

  private static Caption caption(String key, String help) {
    return new Caption("own-" + key, key, help);
  }
}
