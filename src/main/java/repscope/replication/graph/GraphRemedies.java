package repscope.replication.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import repscope.frame.HidingScope;
import repscope.frame.RemedyList;
import repscope.frame.ReplicationView;
import repscope.frame.advice.Remedy.Size;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.world.Actor;
import repscope.util.Names;

/**
 * The changes to a graph that a node type can propose for one actor.
 *
 * @param list where remedies go; it also makes those that leave the graph as it is
 * @param distance the greatest distance that a cull distance would have to cover
 */
public record GraphRemedies(
    RemedyList list, ReplicationView graph, NodeCatalog catalog, Actor actor, double distance) {
  /** The command that changes one setting of one node. */
  public <T> Command set(NodeDef node, Setting<T> setting, T value) {
    return new Command.SetGraph(with(node, setting, value));
  }

  /** Switches a setting on, unless it is on already. */
  public void switchOn(NodeDef node, Setting<Boolean> setting) {
    if (!node.get(setting)) {
      list.add(
          Size.SETTING,
          "Switch on " + setting.name() + " on " + node.name(),
          set(node, setting, true));
    }
  }

  /** Switches {@code retryPending} on if the actor has an owner and still waits; true if so. */
  public boolean retryPending(NodeDef node, NodeDecision decision) {
    if (decision.withheld() != Reason.AWAITING_OWNER || actor.connection() == Actor.NONE) {
      return false;
    }
    GraphDef def =
        node.get(OwnedActors.RETRY_PENDING)
            ? graph.def()
            : with(node, OwnedActors.RETRY_PENDING, true);
    list.add(
        Size.SETTING,
        "Switch on retryPending for " + node.name(),
        new Command.SetGraph(def.with("retryPending", true)));
    return true;
  }

  /** Whether the graph routed the actor, and keeps it at a location that it has left. */
  public boolean isAtOldLocation() {
    return graph.routing(actor).route() >= 0
        && graph.isStatic(actor)
        && graph.recordedLocation(actor).distance(actor.at()) >= 1;
  }

  /**
   * Makes the graph use the true place of an actor that it misplaces, or else brings the actor into
   * range.
   */
  public void bringInRange() {
    if (isAtOldLocation()) {
      // A new cull distance is not offered: it routes the actor again, which helps only until it
      // moves.
      useTruePlace();
    } else if (graph.hasRecordedLocation(actor)) {
      list.bringInRange(actor, distance);
    } else {
      // A larger cull distance or a move is not offered: the distance would still be from the
      // origin.
      useTruePlace();
      if (list.distanceTo(actor) <= actor.type().cullDistance()) {
        list.add(
            RemedyList.setClass(
                actor, "Give the class %s no cull distance", ClassSettings.CULL_DISTANCE, 0.0));
      }
    }
  }

  /** Makes the graph record the place of an actor for which it has none, or an old one. */
  void useTruePlace() {
    if (graph.routing(actor).route() < 0) {
      return;
    }
    RouteDef route = graph.def().routes().get(graph.routing(actor).route());
    List<NodeDef> targets = graph.def().targetsOf(route);
    if (isAtOldLocation()) {
      if (route.as() == RouteDef.Mode.DORMANCY) {
        list.wake(actor);
      }
      list.add(
          Size.SETTING,
          "Route the class " + actor.type().name() + " as dynamic",
          reroute(graph.def(), targets));
    } else if (!graph.hasRecordedLocation(actor)) {
      targets.forEach(node -> switchOn(node, NodeType.UPDATES_PLACES));
      // A grid would show the actor to clients that its present nodes keep it from.
      if (targets.stream().noneMatch(this::isSelective)) {
        routeTo(NodeType.Trait.SPATIAL, "Grid", Size.SETTING);
      }
    }
  }

  /** Routes the actor's class to a node that returns it to every connection. */
  public void routeToEveryone(Size size) {
    routeTo(NodeType.Trait.RETURNS_TO_ALL, "ForEveryone", size);
  }

  /** Routes an actor that has no route. */
  void addRoute() {
    if (actor.type().onlyRelevantToOwner()) {
      routeTo(NodeType.Trait.RETURNS_OWN_PAWN, "ForConnection", Size.SETTING);
      return;
    }
    if (actor.type().cullDistance() > 0 && !graph.grids().isEmpty()) {
      routeTo(NodeType.Trait.SPATIAL, "Grid", Size.SETTING);
    }
    routeToEveryone(Size.DESIGN);
  }

  /** Whether the node, or one above it, gives an actor to some clients only. */
  private boolean isSelective(NodeDef node) {
    return graph.def().allNodes().stream()
        .filter(outer -> GraphExplainer.contains(outer, node))
        .anyMatch(
            outer ->
                catalog.typeOf(outer).hidingScope(outer) != HidingScope.NONE
                    || catalog.has(outer, NodeType.Trait.NEEDS_OWNER));
  }

  private <T> GraphDef with(NodeDef node, Setting<T> setting, T value) {
    return graph
        .def()
        .mapNodes(each -> each.name().equals(node.name()) ? each.with(setting, value) : each);
  }

  /** Routes the class to the graph's first node with the trait, or to a new one. */
  private void routeTo(NodeType.Trait trait, String newName, Size size) {
    List<NodeDef> known = graph.def().allNodes();
    NodeDef node = known.stream().filter(each -> catalog.has(each, trait)).findFirst().orElse(null);
    String target;
    if (node != null) {
      target = node.name();
    } else {
      NodeType type =
          catalog.types().stream().filter(each -> each.has(trait)).findFirst().orElseThrow();
      Predicate<String> taken =
          name -> known.stream().anyMatch(each -> Names.same(each.name(), name));
      node =
          new NodeDef(
              Names.unused(newName, taken),
              type.name(),
              Map.of(),
              List.of(),
              list.world().sceneVersion());
      target = "a new " + node.type() + " node";
    }
    GraphDef def = graph.def();
    boolean culled = actor.type().cullDistance() > 0 && actor.type().distancePriority() != 0;
    if (culled && !catalog.recordsPlace(def, List.of(node))) {
      def = with(node, NodeType.UPDATES_PLACES, true);
      node = node.with(NodeType.UPDATES_PLACES, true);
      target += ", with updatesPlaces on";
    }
    list.add(
        size,
        "Route the class " + actor.type().name() + " to " + target,
        reroute(def, List.of(node)));
  }

  /**
   * Sends the actor's class elsewhere, and leaves the other classes that take the same route where
   * they are.
   */
  private Command reroute(GraphDef def, List<NodeDef> to) {
    List<RouteDef> routes = new ArrayList<>(def.routes());
    List<String> names = to.stream().map(NodeDef::name).toList();
    String className = actor.type().name();
    int taken = def.routeFor(actor.type(), actor.relations().owned());
    RouteDef old = taken < 0 ? null : routes.get(taken);
    RouteDef route =
        new RouteDef(className, old == null ? null : old.flag(), names, RouteDef.Mode.DYNAMIC);
    if (old != null
        && old.className() != null
        && (Names.same(old.className(), className) || className.equals("Actor"))) {
      routes.set(taken, route);
    } else {
      routes.add(taken < 0 ? routes.size() : taken, route);
    }
    List<NodeDef> known = def.allNodes();
    List<NodeDef> nodes =
        Stream.concat(def.nodes().stream(), to.stream().filter(node -> !known.contains(node)))
            .toList();
    return new Command.SetGraph(def.with("nodes", nodes).with("routes", List.copyOf(routes)));
  }
}
