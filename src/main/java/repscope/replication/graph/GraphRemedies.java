package repscope.replication.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.CompanionRemedies;
import repscope.frame.HidingScope;
import repscope.frame.RemedyList;
import repscope.frame.ReplicationView;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Durability;
import repscope.frame.advice.Remedy.Size;
import repscope.frame.decision.Decision;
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
 * @param distance the distance that a cull distance would have to cover or, to take the actor away,
 *     to stay below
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

  /** Switches a setting off, unless it is off already. */
  public void switchOff(NodeDef node, Setting<Boolean> setting) {
    if (node.get(setting)) {
      list.add(
          Size.SETTING,
          "Switch off " + setting.name() + " on " + node.name(),
          set(node, setting, false));
    }
  }

  /** Ends the client's ownership of the actor or, if it has ended, has the node notice that. */
  public void disown(NodeDef node) {
    list.disown(actor);
    if (actor.connection() != list.player().index()) {
      switchOn(node, OwnedActors.FOLLOW_OWNER);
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
    return route() != null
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
                    actor, "Give the class %s no cull distance", ClassSettings.CULL_DISTANCE, 0.0)
                .lasting(Durability.LAST_RESORT));
      }
    }
  }

  /** Makes the graph record the place of an actor for which it has none, or an old one. */
  void useTruePlace() {
    RouteDef route = route();
    if (route == null) {
      return;
    }
    List<NodeDef> targets = graph.def().targetsOf(route);
    if (isAtOldLocation()) {
      if (route.as() == RouteDef.Mode.DORMANCY) {
        list.wake(actor);
      }
      list.add(
          Size.ACTOR,
          "Route " + actor.name() + " alone as dynamic",
          new Command.Reroute(actor.name(), route.to(), RouteDef.Mode.DYNAMIC));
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

  /**
   * Sends the actor with the actor that carries it, with one that it carries, or with its owner.
   */
  void sendWithCompanion() {
    if (actor.def().dependsOn() != null
        || actor.type().onlyRelevantToOwner()
        || actor.tornOff()
        || isKeptFromSome()) {
      return;
    }
    CompanionRemedies companions = list.companions(actor);
    Actor holder = companions.sentHolder();
    Actor rider = companions.sentRider();
    Actor owner =
        actor.relations().ownerActor() == Actor.NONE
            ? null
            : list.world().actor(actor.relations().ownerActor());
    if (holder != null) {
      dependOn(holder, Size.ACTOR, Durability.WITH_HOLDER);
    } else if (rider != null) {
      dependOn(rider, Size.DESIGN, Durability.ANYWHERE);
    } else if (owner != null
        && !owner.type().controller()
        && !actor.type().isA("Pawn")
        && companions.isSent(owner)) {
      // An actor that has a place of its own would no longer reach those who are near that place.
      boolean placeless = actor.type().useOwnerRelevancy() || holders().isEmpty();
      dependOn(owner, Size.DESIGN, placeless ? Durability.WITH_HOLDER : Durability.ANYWHERE);
    }
  }

  /** Sends this one actor at any distance: through an always-relevant node, if a grid holds it. */
  void sendAtAnyDistance() {
    if (actor.type().cullDistance() == 0
        || actor.tornOff()
        || isAtOldLocation()
        || !graph.hasRecordedLocation(actor)
        || list.companions(actor).isLeftBehind()) {
      return;
    }
    Command unculled = RemedyList.setActor(actor, "cullDistance", 0.0);
    if (holders().stream().noneMatch(node -> catalog.has(node, NodeType.Trait.SPATIAL))) {
      list.add(Size.SETTING, "Give " + actor.name() + " alone no cull distance", unculled);
    } else if (!isKeptFromSome() && !actor.type().onlyRelevantToOwner()) {
      routeAlone(
          NodeType.Trait.RETURNS_TO_ALL,
          "AlwaysRelevant",
          Size.SETTING,
          ", with no cull distance",
          unculled);
    }
  }

  /** Takes the actor from a client that the nodes send it to. */
  void withhold(Decision decision) {
    NodeDecision hider = decision.hider();
    list.views().stopViewingFrom(actor);
    if (actor.def().dependsOn() != null) {
      String parent = actor.def().dependsOn();
      list.add(
          Size.ACTOR,
          "Stop " + actor.name() + " from depending on " + parent,
          RemedyList.setActor(actor, "dependsOn", null));
    }
    if (hider != null) {
      closeLeak(hider);
      return;
    }
    CompanionRemedies companions = list.companions(actor);
    Actor holder = companions.withheldHolder();
    if (holder != null && (!isKeptFromSome() || companions.isHidden(holder))) {
      dependOn(holder, Size.ACTOR, Durability.WITH_HOLDER);
    }
    List<NodeDef> offering =
        graph.def().allNodes().stream()
            .filter(
                node ->
                    decision.nodes().stream()
                        .anyMatch(each -> each.offers() && Names.same(each.node(), node.name())))
            .toList();
    offering.stream()
        .flatMap(this::path)
        .distinct()
        .forEach(node -> catalog.typeOf(node).proposeRemoval(this, node));
    useTruePlace();
    if (offering.stream().anyMatch(node -> !catalog.typeOf(node).ignoresCull(node))) {
      list.putOutOfRange(actor, distance);
    }
    if (actor.type().alwaysRelevant()) {
      list.add(
          RemedyList.setClass(
              actor,
              "Switch off alwaysRelevant for the class %s",
              ClassSettings.ALWAYS_RELEVANT,
              false));
    }
    boolean ownedByAnother =
        actor.connection() != Actor.NONE && actor.connection() != list.player().index();
    if (ownedByAnother
        && !actor.type().isA("Pawn")
        && actor.def().takesRoute()
        && !holders().stream().allMatch(this::needsOwner)) {
      routeAlone(
          NodeType.Trait.RETURNS_OWN_PAWN, "ForConnection", Size.DESIGN, ", for its owner only");
    }
  }

  /**
   * Leaves a hidden actor only in the nodes that its hider filters, and in those that keep it for
   * its own side.
   */
  private void closeLeak(NodeDecision hider) {
    RouteDef route = route();
    List<NodeDef> safe =
        holders().stream()
            .filter(
                node ->
                    needsOwner(node)
                        || path(node).anyMatch(outer -> Names.same(outer.name(), hider.node())))
            .toList();
    if (route != null && !safe.isEmpty() && safe.size() < holders().size()) {
      List<String> names = safe.stream().map(NodeDef::name).toList();
      String only = " only to " + String.join(" and ", names);
      list.add(
          Size.ACTOR,
          "Route " + actor.name() + only,
          new Command.Reroute(actor.name(), names, route.as()));
      list.add(
          Size.SETTING,
          "Route the class " + actor.type().name() + only,
          reroute(graph.def(), safe));
    }
    holders().stream()
        .filter(this::needsOwner)
        .forEach(node -> catalog.typeOf(node).proposeRemoval(this, node));
  }

  private void dependOn(Actor parent, Size size, Durability durability) {
    if (!Names.same(parent.def().dependsOn(), actor.name())) {
      Command command =
          new Command.SetActor(
              actor.name(),
              null,
              null,
              null,
              new Command.To<>(parent.name()),
              actor.def().alsoRouted() ? Boolean.FALSE : null,
              null);
      list.add(
          Remedy.of(size, "Make " + actor.name() + " depend on " + parent.name(), command)
              .lasting(durability));
    }
  }

  /** Routes this one actor to a top-level node with the trait, or to a new one. */
  private void routeAlone(
      NodeType.Trait trait, String newName, Size size, String more, Command... others) {
    NodeDef known =
        graph.def().nodes().stream()
            .filter(each -> catalog.has(each, trait))
            .findFirst()
            .orElse(null);
    NodeDef node = known != null ? known : newNode(trait, newName);
    List<Command> commands = new ArrayList<>(List.of(others));
    if (known == null) {
      commands.add(
          new Command.SetGraph(
              graph
                  .def()
                  .with(
                      "nodes",
                      Stream.concat(graph.def().nodes().stream(), Stream.of(node)).toList())));
    }
    commands.add(new Command.Reroute(actor.name(), List.of(node.name()), RouteDef.Mode.DYNAMIC));
    list.add(
        size,
        "Route "
            + actor.name()
            + " alone to "
            + (known != null ? node.name() : "a new " + node.type() + " node")
            + more,
        commands.toArray(Command[]::new));
  }

  private NodeDef newNode(NodeType.Trait trait, String name) {
    NodeType type =
        catalog.types().stream().filter(each -> each.has(trait)).findFirst().orElseThrow();
    Predicate<String> taken =
        other -> graph.def().allNodes().stream().anyMatch(each -> Names.same(each.name(), other));
    return new NodeDef(
        Names.unused(name, taken), type.name(), Map.of(), List.of(), list.world().sceneVersion());
  }

  /** The route that the actor took, or null if it is in no node. */
  private @Nullable RouteDef route() {
    int index = graph.routing(actor).route();
    return index == ReplicationView.Routing.OWN_ROUTE
        ? actor.ownRoute()
        : index < 0 ? null : graph.def().routes().get(index);
  }

  private List<NodeDef> holders() {
    RouteDef route = route();
    return route == null ? List.of() : graph.def().targetsOf(route);
  }

  /** The node and those above it. */
  private Stream<NodeDef> path(NodeDef node) {
    return graph.def().allNodes().stream().filter(outer -> GraphExplainer.contains(outer, node));
  }

  private boolean needsOwner(NodeDef node) {
    return catalog.has(node, NodeType.Trait.NEEDS_OWNER);
  }

  /**
   * Whether the actor's nodes can keep it from a client that is near. To take it out of them could
   * reveal it.
   */
  private boolean isKeptFromSome() {
    List<NodeDef> nodes = holders();
    return nodes.stream().anyMatch(node -> !needsOwner(node) && isSelective(node))
        || (!nodes.isEmpty() && nodes.stream().allMatch(this::needsOwner));
  }

  /** Whether the node, or one above it, gives an actor to some clients only. */
  private boolean isSelective(NodeDef node) {
    return path(node)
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
      node = newNode(trait, newName);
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
