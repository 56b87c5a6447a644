package repscope.replication.graph;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Explainer;
import repscope.frame.RemedyList;
import repscope.frame.ReplicationView;
import repscope.frame.advice.Remedy;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.ChainStep;
import repscope.frame.decision.ChainStep.Stage;
import repscope.frame.decision.ChainStep.Status;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** A graph's explanations and remedies. What concerns one node comes from that node's type. */
record GraphExplainer(ReplicationView graph, WorldView world, NodeCatalog catalog)
    implements Explainer {
  /** The default of {@code ActorChannelFrameTimeout}. */
  private static final int USUAL_TIMEOUT = 4;

  @Override
  public ChainStep explainRoute(Actor actor) {
    ReplicationView.Routing routing = graph.routing(actor);
    if (routing.equals(ReplicationView.Routing.WITH_PARENT)
        || (routing.equals(ReplicationView.Routing.NOT_ROUTED)
            && actor.def().dependsOn() != null)) {
      return ChainStep.of(
          Stage.ROUTE,
          Status.PASSED,
          "it is not routed, as it depends on " + actor.def().dependsOn());
    }
    if (routing.equals(ReplicationView.Routing.NOT_ROUTED)) {
      return ChainStep.of(
          Stage.ROUTE,
          Status.STOPPED,
          "no route matched it when it was routed; its class is " + actor.type().name());
    }
    if (routing.equals(ReplicationView.Routing.NOT_REPLICATING)) {
      String why =
          actor.tornOff()
              ? "it is torn off, so it has left every node"
              : "it is initially dormant, so it is in no node until its first flush";
      return ChainStep.of(Stage.ROUTE, Status.STOPPED, why);
    }
    boolean own = routing.route() == ReplicationView.Routing.OWN_ROUTE;
    RouteDef route =
        own ? requireNonNull(actor.ownRoute()) : graph.def().routes().get(routing.route());
    String byClass = route.className() == null ? "" : "class " + route.className();
    String matches =
        Names.joinPresent(", ", byClass, route.flag() == null ? "" : EnumCodes.of(route.flag()));
    String name =
        own
            ? "its own route, from a reroute step,"
            : "route "
                + (routing.route() + 1)
                + " ("
                + (matches.isEmpty() ? "everything else" : matches)
                + ")";
    String parent = actor.def().dependsOn();
    String also = parent == null ? "" : ", and it depends on " + parent;
    if (route.to().isEmpty()) {
      return ChainStep.of(
          Stage.ROUTE,
          parent == null ? Status.STOPPED : Status.PASSED,
          name + " sends it nowhere" + also);
    }
    boolean spatial =
        route.to().stream().anyMatch(each -> catalog.has(node(each), NodeType.Trait.SPATIAL));
    String to =
        String.join(" and ", route.to()) + (spatial ? " as " + EnumCodes.of(route.as()) : "");
    return ChainStep.of(Stage.ROUTE, Status.PASSED, name + " sends it to " + to + also);
  }

  @Override
  public ChainStep explainFilter(ConnectionView connection, Actor actor, Decision decision) {
    String range = range(connection, actor, decision).figures();
    if (decision.candidate() != null) {
      return ChainStep.of(Stage.FILTER, Status.PASSED, "it is due and in range (" + range + ")");
    }
    if (decision.reason() == Reason.NOT_DUE) {
      String period = FigureText.ticks(decision.period());
      String due =
          "not due: it was last sent in tick "
              + decision.lastSent()
              + ", and its period is "
              + period;
      String far =
          decision.isDependent() || decision.inRange()
              ? ""
              : ". It is out of range too (" + range + ")";
      String spatial = decision.period() == actor.type().period() ? "" : " (" + range + ")";
      return ChainStep.of(Stage.FILTER, Status.WAITING, due + spatial + far);
    }
    if (decision.isDependent()) {
      return ChainStep.of(
          Stage.FILTER, Status.NOT_REACHED, "a dependent actor is not filtered by distance");
    }
    return decision.reason() == Reason.DISTANCE_CULLED
        ? ChainStep.of(Stage.FILTER, Status.STOPPED, "culled: " + range)
        : ChainStep.of(Stage.FILTER, Status.NOT_REACHED, "not gathered (" + range + ")");
  }

  @Override
  public CauseText explainOutOfRange(
      ConnectionView connection, Actor actor, Decision decision, NodeDecision node) {
    if (node.withheld() == Reason.DISTANCE_CULLED) {
      return Explainer.super.explainOutOfRange(connection, actor, decision, node);
    }
    CauseText far = range(connection, actor, decision).tooFar(node);
    String later =
        node.offers() && isDeclared(node)
            ? catalog.typeOf(node(node.node())).explainLaterSend(node(node.node()), actor, graph)
            : null;
    return later == null
        ? far
        : new CauseText(far.cause(), far.key(), far.text(), far.figures() + "; " + later);
  }

  @Override
  public @Nullable CauseText explainSentOutOfRange(
      ConnectionView connection, Actor actor, Decision decision) {
    return actor.tornOff() ? null : range(connection, actor, decision).falselyNear();
  }

  @Override
  public String explainFastPath(ConnectionView connection, Actor actor, Decision decision) {
    FastPathResult result = decision.fastPath();
    if (result != null) {
      return result.clause()
          + switch (result) {
            case FAR_BEHIND -> " (" + range(connection, actor, decision).farBehind() + ")";
            case OVER_BUDGET -> " (it is " + Names.figure(graph.def().fastPathBytes()) + ")";
            default -> "";
          };
    }
    if (!actor.type().fastShared() || !decision.reason().isWaiting()) {
      return "";
    }
    return holders(decision).anyMatch(node -> catalog.typeOf(node).feedsFastPath(node))
        ? "it was not returned for the fast path in this tick"
        : "its class is fastShared, but no grid with fastPath holds it";
  }

  @Override
  public String explainRank(Actor actor, Candidate candidate) {
    return "score " + FigureText.number(candidate.score());
  }

  @Override
  public String explainScore(Actor actor, Candidate candidate) {
    return String.format(
        Locale.ROOT,
        "distance %.3f, freshness %.3f",
        candidate.distanceTerm(),
        candidate.starvationTerm());
  }

  @Override
  public String explainWait(Actor actor, Decision decision) {
    int lastSent = decision.lastSent();
    int due = lastSent + decision.period();
    NodeDecision offer = decision.offer();
    return lastSent > 0 && due > world.tick() && actor.forcedAt() <= lastSent
        ? "it was last sent in tick " + lastSent + " and is not due again until tick " + due
        : "it waits for its turn in " + (offer == null ? "the graph" : offer.label());
  }

  @Override
  public CauseText explainDelivery(
      ConnectionView connection, Actor actor, Decision decision, NodeDecision offer) {

    NodeDef holder = node(offer.node());
    String passing =
        graph.def().allNodes().stream()
            .filter(node -> !node.name().equals(holder.name()) && contains(node, holder))
            .flatMap(node -> Stream.ofNullable(catalog.typeOf(node).explainPassing(node, actor)))
            .findFirst()
            .map(clause -> ", and " + clause)
            .orElse("");
    return new CauseText(
        Cause.DELIVERED,
        "",
        catalog.typeOf(holder).explainDelivery(offer) + passing,
        actor.id() == connection.player().pawn()
            ? ""
            : range(connection, actor, decision).figures());
  }

  @Override
  public void proposeRemedies(RemedyList list, Actor actor, Decision decision, double distance) {
    GraphRemedies remedies = new GraphRemedies(list, graph, catalog, actor, distance);
    for (NodeDecision each : decision.nodes()) {
      if (each.withheld() == Reason.NOT_ROUTED) {
        remedies.addRoute();
      } else if (actor.tornOff() && each.offers()) {
        remedies.bringInRange();
      } else if (isDeclared(each) && each.withheld() != Reason.LEVEL_NOT_LOADED) {
        NodeDef node = node(each.node());
        if (each.offers() || each.withheld() == Reason.OTHER_CELL) {
          catalog.typeOf(node).proposeRangeRemedies(remedies, node);
        } else {
          catalog.typeOf(node).proposeRemedies(remedies, node, each);
        }
      }
    }
    boolean tooFar =
        decision.nodes().stream()
            .anyMatch(each -> each.offers() || each.withheld() == Reason.OTHER_CELL);
    if (tooFar || decision.nodes().get(0).withheld() == Reason.NOT_ROUTED) {
      remedies.sendWithCompanion();
    }
    // A node that keeps the actor for this client's team has a remedy that reveals it to nobody
    // else.
    if (tooFar && decision.nodes().stream().noneMatch(this::offersToTeam)) {
      remedies.sendAtAnyDistance();
    }
  }

  private boolean offersToTeam(NodeDecision decision) {
    if (!decision.offers() || !isDeclared(decision)) {
      return false;
    }
    NodeDef node = node(decision.node());
    return catalog.has(node, NodeType.Trait.NEEDS_OWNER)
        && catalog.typeOf(node).tagUse(node).teams();
  }

  @Override
  public void proposeRemoval(RemedyList list, Actor actor, Decision decision, double distance) {
    int parent = actor.relations().parent();
    if ((decision.offer() != null && decision.inRange())
        || (parent != Actor.NONE && list.companions(actor).isSent(world.actor(parent)))) {
      new GraphRemedies(list, graph, catalog, actor, distance).withhold(decision);
    } else if (decision.channel() == ChannelState.OPEN && actor.type().channelTimeout() == 0) {
      list.add(
          RemedyList.setClass(
              actor,
              "Give the class %s a channelTimeout of " + USUAL_TIMEOUT,
              ClassSettings.CHANNEL_TIMEOUT,
              USUAL_TIMEOUT));
    }
  }

  @Override
  public void proposeShorterGaps(RemedyList list, Actor actor, Decision decision, int gap) {
    GraphRemedies remedies = new GraphRemedies(list, graph, catalog, actor, decision.distance());
    int lifetime = graph.channelLifetime(actor.type());
    holders(decision)
        .forEach(node -> catalog.typeOf(node).proposeShorterGaps(remedies, node, gap, lifetime));
  }

  @Override
  public void proposeBetterRank(RemedyList list, Actor actor) {
    double bias = actor.type().priorityBias() - 1;
    String description = "Lower the priorityBias of the class %s to " + FigureText.number(bias);
    list.add(
        RemedyList.setClass(actor, description, ClassSettings.PRIORITY_BIAS, bias)
            .inFamily("bias"));
  }

  @Override
  public void proposeEveryTick(RemedyList list, Actor actor, Decision decision) {
    GraphRemedies remedies = new GraphRemedies(list, graph, catalog, actor, decision.distance());
    holders(decision).forEach(node -> catalog.typeOf(node).proposeEveryTick(remedies, node));
  }

  @Override
  public void proposeTruePlace(RemedyList list, Actor actor) {
    new GraphRemedies(list, graph, catalog, actor, list.distanceTo(actor)).useTruePlace();
  }

  @Override
  public void proposeForGhost(RemedyList list, Actor actor) {
    double nearest =
        list.viewpoints().stream()
            .mapToDouble(viewer -> viewer.flatDistance(actor.at()))
            .min()
            .orElseThrow();
    double enough = RemedyList.roundUp(nearest);
    String key = GraphDef.DESTRUCTION_DISTANCE.key();
    if (enough <= Vec.LIMIT) {
      list.add(
          Remedy.Size.SETTING,
          "Raise the graph's destructionDistance to " + Names.figure(enough),
          new Command.SetGraph(graph.def().with(key, enough)));
    }
    list.add(
        Remedy.Size.SETTING,
        "Set the graph's destructionDistance to 0, which is no limit",
        new Command.SetGraph(graph.def().with(key, 0.0)));
    list.views().approach(actor, graph.destructionDistance(actor));
  }

  /** Whether the inner node is this one, or is below it. */
  static boolean contains(NodeDef node, NodeDef inner) {
    return node.name().equals(inner.name())
        || node.children().stream().anyMatch(child -> contains(child, inner));
  }

  private boolean isDeclared(NodeDecision decision) {
    return graph.def().allNodes().stream()
        .anyMatch(node -> node.name().equalsIgnoreCase(decision.node()));
  }

  private NodeDef node(String name) {
    return graph.def().allNodes().stream()
        .filter(node -> node.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow();
  }

  private GraphRange range(ConnectionView connection, Actor actor, Decision decision) {
    return new GraphRange(graph, world, connection, actor, decision);
  }

  /** The declared nodes that hold the actor. */
  private Stream<NodeDef> holders(Decision decision) {
    return decision.nodes().stream().filter(this::isDeclared).map(each -> node(each.node()));
  }
}
