package repscope.replication.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import repscope.frame.advice.LintCode;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.RouteIndex;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.util.Names;

/** Traps in where actors are routed, and in the nodes that need an owner. */
final class RoutingChecks {
  private final GraphLint lint;
  private final SceneDryRun scene;
  private final LintReport findings;
  private final GraphDef graph;
  private final boolean returnsOwnPawns;

  RoutingChecks(GraphLint lint) {
    this.lint = lint;
    scene = lint.scene();
    findings = lint.report();
    graph = scene.scene.graph();
    returnsOwnPawns =
        graph.allNodes().stream()
            .anyMatch(node -> lint.catalog().has(node, NodeType.Trait.RETURNS_OWN_PAWN));
  }

  void run() {
    unreachableRoutes();
    for (LintActor member : scene.actors) {
      // An actor with a parent or with a route of its own is in no node on purpose.
      if (member.nodes.isEmpty()
          && (member.actor.def().dependsOn() != null || member.actor.ownRoute() != null)) {
        continue;
      }
      if (member.nodes.isEmpty()) {
        notRouted(member);
      } else {
        owners(member);
        sharing(member);
        culling(member);
        place(member);
      }
    }
  }

  private void notRouted(LintActor member) {
    if (member.type().lineage().stream().anyMatch(ActorClass::isUnroutedOnPurpose)) {
      return;
    }
    String type = member.type().name();
    boolean ownPawn = (member.isPawn || member.isViewTarget) && returnsOwnPawns;
    if (ownPawn && (member.type().onlyRelevantToOwner() || scene.clients.size() == 1)) {
      return;
    }
    findings
        .add(
            ownPawn ? LintCode.PAWN_NOT_ROUTED : LintCode.NOT_ROUTED,
            member.actor,
            "" + member.route,
            () -> {
              boolean late =
                  member.adoptedAt != null
                      && !scene.targetsOf(graph.routeFor(member.type(), true)).isEmpty();
              return new LintReport.Text(
                  scene.pointers.route(member.route, member.pointer),
                  member.name()
                      + (ownPawn
                          ? " reaches only a client that possesses it or views from it: "
                          : member.isInMap()
                              ? " is never sent, so clients have only the map's copy: "
                              : " reaches no client: ")
                      + (member.route < 0
                          ? "no route matches the class " + type
                          : "the route that the class " + type + " takes names no node")
                      + "."
                      + (late
                          ? " It gets an owner later, but an actor is routed once, when it spawns."
                          : ""),
                  late
                      ? "Give it its owner when it spawns, or route " + type + " by class."
                      : "Route "
                          + type
                          + " to "
                          + (member.type().onlyRelevantToOwner() ? "a connection node" : "a node")
                          + (graph.preset() == null
                              ? "."
                              : ", in a graph that is written out; the preset "
                                  + graph.preset()
                                  + " does not."));
            })
        .byAll(
            () ->
                lint.route(
                    member,
                    member.type().onlyRelevantToOwner()
                        ? NodeType.Trait.RETURNS_OWN_PAWN
                        : member.type().cullDistance() > 0
                            ? NodeType.Trait.SPATIAL
                            : NodeType.Trait.RETURNS_TO_ALL));
  }

  private void owners(LintActor member) {
    List<NodeDef> needy =
        member.nodes(
            node ->
                lint.needsOwner(node)
                    && !(member.hasOwnTeam && lint.catalog().typeOf(node).tagUse(node).teams()));
    boolean nowhereElse =
        needy.size() == member.nodes.size() && member.actor.def().dependsOn() == null;
    for (NodeDef node : needy) {
      if (member.client == null && nowhereElse && !(member.isViewTarget && returnsOwnPawns)) {
        findings.noOwner(member, node.name() + " needs an owning connection");
      } else if (!member.connectedAtSpawn
          && nowhereElse
          && !((member.isPawn || member.isViewTarget) && returnsOwnPawns)
          && needy.stream()
              .noneMatch(other -> graph.retryPending() && other.get(OwnedActors.RETRY_PENDING))) {
        findings
            .add(
                LintCode.WAITS_FOR_EVER,
                member.actor,
                "",
                () ->
                    new LintReport.Text(
                        member.pointer,
                        member.name()
                            + " has no owning connection when it spawns, and with retryPending off it waits for "
                            + node.name()
                            + " forever.",
                        "Switch on retryPending, or spawn it once its owner is connected."))
            .by(
                () ->
                    new Command.SetGraph(
                        graph
                            .mapNodes(
                                each ->
                                    each.equals(node)
                                        ? each.with(OwnedActors.RETRY_PENDING, true)
                                        : each)
                            .with("retryPending", true)));
      }
      String step = member.handedOverAt;
      if (step != null && !node.get(OwnedActors.FOLLOW_OWNER)) {
        findings
            .add(
                LintCode.OWNER_CHANGES,
                member.actor,
                node.name(),
                () ->
                    new LintReport.Text(
                        step,
                        member.name()
                            + " passes to another client, but "
                            + node.name()
                            + " goes on holding it for "
                            + member.client
                            + ", its first owner.",
                        "Switch on followOwner on " + node.name() + "."))
            .by(() -> lint.set(node, OwnedActors.FOLLOW_OWNER, true));
      }
    }
  }

  private void sharing(LintActor member) {
    if (!member.type().onlyRelevantToOwner() || member.type().alwaysRelevant()) {
      return;
    }
    member.nodes.stream()
        .filter(node -> !lint.needsOwner(node))
        .findFirst()
        .ifPresent(
            node ->
                findings
                    .add(
                        LintCode.OWNER_ONLY_SHARED,
                        member.actor,
                        node.name(),
                        () ->
                            new LintReport.Text(
                                scene.pointers.route(member.route, member.pointer),
                                member.name()
                                    + " is onlyRelevantToOwner, but is routed to "
                                    + node.name()
                                    + ", which returns it to other clients too. A graph honours the flag only through its routes.",
                                "Put a route from the flag onlyRelevantToOwner to a connection node before this one."))
                    .byAll(() -> ownerRoute(member)));
  }

  private void culling(LintActor member) {
    ActorClass type = member.type();
    if (type.cullDistance() > 0
        && type.distancePriority() == 0
        && (lint.isIn(member, NodeType.Trait.SPATIAL)
            || !scene.pointers.cullDistance(member, "").isEmpty())) {
      findings
          .add(
              LintCode.CULLING_OFF,
              member.actor,
              "",
              () ->
                  new LintReport.Text(
                      scene.pointers.setting(type, ClassSettings.DISTANCE_PRIORITY, member.pointer),
                      member.name()
                          + " is sent from beyond its cull distance of "
                          + Names.figure(type.cullDistance())
                          + ": distancePriority 0 turns the distance check off.",
                      "Give "
                          + type.name()
                          + " a distancePriority above 0; 0.01 hardly changes its rank."))
          .by(member, ClassSettings.DISTANCE_PRIORITY, 0.01);
    }
  }

  private void place(LintActor member) {
    ActorClass type = member.type();
    if (type.cullDistance() == 0
        || type.distancePriority() == 0
        || member.actor.initiallyDormant()
        || lint.catalog().recordsPlace(graph, member.nodes)) {
      return;
    }
    member.nodes.stream()
        .filter(node -> checksDistance(member, node))
        .findFirst()
        .ifPresent(
            node ->
                findings
                    .add(
                        LintCode.PLACE_NEVER_RECORDED,
                        member.actor,
                        node.name(),
                        () ->
                            new LintReport.Text(
                                scene.pointers.node(node, member.pointer),
                                "%s is judged as if it stood at the origin, because %s does not record its place. A viewer farther than %s from the origin loses it, and a nearer one gets it from any distance."
                                    .formatted(
                                        member.name(),
                                        node.name(),
                                        Names.figure(type.cullDistance())),
                                "Switch on updatesPlaces on %s%s, or give %s a cull distance of 0."
                                    .formatted(
                                        node.name(),
                                        graph.preset() == null
                                            ? ""
                                            : " in a graph that is written out",
                                        member.cullDistanceHolder())))
                    .by(() -> lint.set(node, NodeType.UPDATES_PLACES, true)));
  }

  /**
   * Whether the node returns the actor to a client that can lose it by distance. None loses its own
   * pawn or view target.
   */
  private boolean checksDistance(LintActor member, NodeDef node) {
    NodeType type = lint.catalog().typeOf(node);
    return !type.ignoresCull(node)
        && !(type.has(NodeType.Trait.RETURNS_OWN_PAWN) && (member.isPawn || member.isViewTarget));
  }

  private void unreachableRoutes() {
    List<RouteDef> routes = graph.routes();
    RouteIndex index = new RouteIndex(routes);
    for (int later = 1; later < routes.size() && graph.preset() == null; later++) {
      int earlier = firstCovering(index, routes.get(later));
      if (earlier >= 0 && earlier < later) {
        int from = later;

        findings
            .add(
                LintCode.UNREACHABLE_ROUTE,
                "/graph/routes/" + later,
                "No actor can take route "
                    + (later + 1)
                    + ": route "
                    + (earlier + 1)
                    + " matches all that it does, and comes first.",
                "Move it above route " + (earlier + 1) + ", or remove it.")
            .by(() -> moved(from, earlier));
      }
    }
  }

  private int firstCovering(RouteIndex index, RouteDef later) {
    ActorClass type =
        scene.world.classes().find(Objects.requireNonNullElse(later.className(), "Actor"));
    return index.first(
        type == null ? List.of() : type.lineage(),
        earlier -> earlier.flag() == null || earlier.flag() == later.flag());
  }

  private List<Command> ownerRoute(LintActor member) {
    NodeDef node = lint.nodeWith(NodeType.Trait.RETURNS_OWN_PAWN);
    return lint.route(
        member,
        new RouteDef(
            null,
            RouteDef.Flag.ONLY_RELEVANT_TO_OWNER,
            List.of(node.name()),
            RouteDef.Mode.DYNAMIC),
        List.of(node));
  }

  private Command moved(int from, int to) {
    List<RouteDef> routes = new ArrayList<>(graph.routes());
    routes.add(to, routes.remove(from));
    return new Command.SetGraph(graph.with("routes", List.copyOf(routes)));
  }
}
