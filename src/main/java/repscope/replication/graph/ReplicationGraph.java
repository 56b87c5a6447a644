package repscope.replication.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Explainer;
import repscope.frame.HidingScope;
import repscope.frame.NodeDescription;
import repscope.frame.TickCost;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.ChannelReplicationSystem;
import repscope.replication.ReplicationSystem;
import repscope.replication.ReplicationSystemType;
import repscope.replication.channel.ChannelTable;
import repscope.replication.channel.NetConnection;
import repscope.replication.channel.PriorityRule;
import repscope.replication.gather.ActorLocations;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.util.CommandException;
import repscope.util.Names;

/** A replication graph: routes that send each actor to nodes, and nodes that return lists. */
public final class ReplicationGraph extends ChannelReplicationSystem {

  /**
   * A route, resolved for this graph.
   *
   * @param targets the indexes of its nodes
   * @param recordsPlace whether the locations of its actors are recorded
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Route(Routing routing, int[] targets, RouteDef.Mode mode, boolean recordsPlace) {}

  private final NodeCatalog catalog;
  private final GraphLayout layout;
  private final List<GraphNode> nodes;
  private final NodeContext context;
  private final NodeContext wordless;

  /** By id, the route that each actor took. */
  private final List<Route> taken;

  private final PriorityRule priority = new GraphPriority(world);

  private final List<Route> routes;
  private final Route noRoute;

  private ReplicationGraph(GraphDef def, World world, NodeCatalog catalog) {
    super(def, world, new ActorLocations());
    this.catalog = catalog;
    layout = new GraphLayout(def);
    nodes = layout.nodes.stream().map(node -> catalog.typeOf(node).create(node)).toList();
    context = new NodeContext(world, locations(), def.retryPending(), true);
    wordless = new NodeContext(world, locations(), def.retryPending(), false);
    taken = new ArrayList<>();
    routes =
        IntStream.range(0, def.routes().size())
            .mapToObj(index -> resolve(index, def.routes().get(index)))
            .toList();
    noRoute =
        resolve(
            Routing.NOT_ROUTED.route(), new RouteDef(null, null, List.of(), RouteDef.Mode.DYNAMIC));
  }

  private ReplicationGraph(ReplicationGraph other, World world) {
    super(other.def(), world, other.locations().copy());
    catalog = other.catalog;
    layout = other.layout;
    nodes = other.nodes.stream().map(GraphNode::copy).toList();
    context = new NodeContext(world, locations(), def().retryPending(), true);
    wordless = new NodeContext(world, locations(), def().retryPending(), false);
    taken = new ArrayList<>(other.taken);
    routes = other.routes;
    noRoute = other.noRoute;
  }

  /** The replication graph as a kind of system, with these node types. */
  public static ReplicationSystemType type(NodeCatalog catalog) {
    return new ReplicationSystemType() {
      @Override
      public ReplicationSystem create(GraphDef def, World world) {
        return new ReplicationGraph(def, world, catalog);
      }

      @Override
      public HidingScope hidingScope(GraphDef def) {
        return def.allNodes().stream()
            .map(node -> catalog.typeOf(node).hidingScope(node))
            .reduce(HidingScope.NONE, HidingScope::widest);
      }

      @Override
      public @Nullable String noNodesNote() {
        return null;
      }
    };
  }

  @Override
  public Routing routing(Actor actor) {
    if (!actor.replicates()) {
      return Routing.NOT_REPLICATING;
    }
    return actor.def().takesRoute() ? routeOf(actor).routing() : Routing.WITH_PARENT;
  }

  @Override
  public List<NodeDef> gatherers() {
    return def().nodes();
  }

  @Override
  public void forEachHeld(
      ConnectionView connection, String topNode, ObjIntConsumer<String> nodeAndActor) {
    for (int root : layout.roots) {
      if (layout.nodes.get(root).name().equals(topNode)) {
        forEachHeld(root, ((NetConnection) connection).viewer, nodeAndActor);
      }
    }
  }

  private void forEachHeld(int node, NetViewer viewer, ObjIntConsumer<String> nodeAndActor) {
    String name = layout.nodes.get(node).name();
    nodes.get(node).forEachHeld(viewer, context, id -> nodeAndActor.accept(name, id));
    for (int child : layout.children[node]) {
      forEachHeld(child, viewer, nodeAndActor);
    }
  }

  @Override
  public List<Grid> grids() {
    return nodes.stream().flatMap(node -> Stream.ofNullable(node.asGrid())).toList();
  }

  @Override
  public List<Integer> gatherCycles() {
    return layout.nodes.stream().map(node -> catalog.typeOf(node).buckets(node)).toList();
  }

  @Override
  public int mostBuckets() {
    return gatherCycles().stream().reduce(1, Math::max);
  }

  @Override
  public void add(Actor actor) {
    locations().enter(actor);
    while (taken.size() <= actor.id()) {
      taken.add(noRoute);
    }
    boolean routed = actor.replicates() && actor.def().takesRoute();
    Route route = routed ? routeFor(actor) : noRoute;
    taken.set(actor.id(), route);

    if (routed ? route.recordsPlace() : !actor.tornOff()) {
      locations().track(actor);
    } else if (routed) {
      locations().forget(actor);
    } else if (!hasRecordedLocation(actor)) {
      // It was torn off under another system. Its last send is judged from where it is now.
      locations().track(actor);
      locations().release(actor);
    }
    for (int node : targets(actor)) {
      nodes.get(node).add(actor, mode(actor), context);
      notifyAncestors(node, actor, true);
    }
  }

  @Override
  public void remove(Actor actor) {
    for (int node : targets(actor)) {
      nodes.get(node).remove(actor, context);
      notifyAncestors(node, actor, false);
    }
    taken.set(actor.id(), noRoute);
    locations().release(actor);
  }

  @Override
  public void redefined(Actor actor, ActorDef before) {
    if (before.takesRoute() != actor.def().takesRoute()) {
      remove(actor);
      add(actor);
      return;
    }
    locations().update(actor);
    for (int node : targets(actor)) {
      nodes.get(node).redefined(actor, before, mode(actor), context);
    }
  }

  @Override
  public void checkRoute(RouteDef route) {
    String missing = def().missingNode(route);
    if (missing != null) {
      throw new CommandException("the graph has no node " + missing);
    }
  }

  @Override
  public void dormancyChanged(Actor actor) {
    for (int node : targets(actor)) {
      nodes.get(node).dormancyChanged(actor, mode(actor), context);
    }
  }

  @Override
  public void disconnected(Player player) {
    nodes.forEach(node -> node.disconnected(player));
  }

  @Override
  public void prepare(List<NetViewer> viewers) {
    locations().refresh(world);
    nodes.forEach(node -> node.prepare(viewers, context));
  }

  @Override
  public void finish() {
    nodes.forEach(node -> node.finish(context));
  }

  @Override
  protected void gather(NetConnection connection) {
    NetViewer viewer = connection.viewer;
    GatheredLists out = connection.gathered;
    out.clear();
    for (int root : layout.roots) {
      out.topNode = layout.nodes.get(root).name();
      gather(root, viewer, out);
    }
    if (world.hasLevels()) {
      out.retain(0, id -> viewer.player().hasLevelOf(world.actor(id)));
    }
  }

  private void gather(int node, NetViewer viewer, GatheredLists out) {
    int from = out.count();
    nodes.get(node).gather(viewer, out, context);
    for (int child : layout.children[node]) {
      gather(child, viewer, out);
    }
    nodes.get(node).filter(viewer, out, from, context);
  }

  @Override
  protected List<NodeDecision> nodeDecisions(Actor actor, NetViewer viewer, boolean inWords) {
    NodeContext asking = inWords ? context : wordless;
    List<NodeDecision> decisions = new ArrayList<>();
    for (int node = 0; node < nodes.size(); node++) {
      NodeDecision decision = nodes.get(node).explain(actor, viewer, asking);
      if (decision != null) {
        decisions.add(filtered(decision, node, actor, viewer, asking));
      }
    }
    if (decisions.isEmpty()) {
      String parent = actor.def().dependsOn();
      decisions.add(
          parent != null
              ? NodeDecision.withheld(
                  "",
                  Reason.PARENT_NOT_SENT,
                  (actor.def().alsoRouted()
                          ? "it is in no node, and depends on "
                          : "it is not routed, as it depends on ")
                      + parent)
              : NodeDecision.withheld(
                  "",
                  Reason.NOT_ROUTED,
                  routeOf(actor).routing().equals(Routing.NOT_ROUTED)
                      ? "no route matches it"
                      : "its route names no node"));
    }
    return decisions;
  }

  /**
   * The decision, unless a filter above the node or an unloaded level would stop the actor anyway.
   */
  private NodeDecision filtered(
      NodeDecision decision, int node, Actor actor, NetViewer viewer, NodeContext asking) {
    NodeDecision result = decision;
    for (int at = node; at >= 0; at = layout.parents[at]) {
      NodeDecision filtered = nodes.get(at).explainFilter(actor, viewer, asking);
      if (filtered != null && filtered.stopsBefore(result)) {
        result = filtered;
      } else if (nodes.get(at).liftsCull() && result.offers()) {
        result = result.ignoringCull(true);
      }
    }
    Reason own = result.withheld();
    if ((own == null || own == Reason.NOT_ITS_TURN) && !viewer.player().hasLevelOf(actor)) {
      return NodeDecision.levelNotLoaded(decision.node(), actor);
    }
    for (int at = node; at >= 0 && result.offers(); at = layout.parents[at]) {
      String revealed = nodes.get(at).explainReveal(actor, viewer, asking);
      if (!revealed.isEmpty()) {
        return result.remarking(revealed);
      }
    }
    return result;
  }

  /**
   * A node that hides an actor does so whatever other nodes do; if they send it, that is the leak.
   * A team node beside a grid only adds distant teammates, so it hides only what no node shares.
   */
  @Override
  public boolean hides(Player player, Actor actor) {
    NetViewer viewer = new NetViewer(player, new ChannelTable(), world);
    List<NodeDecision> decisions =
        (actor.replicates()
                ? nodeDecisions(actor, viewer, false)
                : decisionsIfRouted(actor, viewer))
            .stream().filter(node -> !returnsAsViewTarget(node, actor, viewer)).toList();
    return decisions.stream().anyMatch(node -> node.secrecy() == NodeDecision.Secrecy.ALWAYS)
        || (decisions.stream()
                .anyMatch(node -> node.secrecy() == NodeDecision.Secrecy.UNLESS_SHARED)
            && decisions.stream()
                .allMatch(
                    node ->
                        node.secrecy() != NodeDecision.Secrecy.NONE
                            || node.withheld() == Reason.OTHER_OWNER
                            || node.withheld() == Reason.AWAITING_OWNER));
  }

  @Override
  public int channelLifetime(ActorClass type) {
    return type.period() + type.channelTimeout() + 2;
  }

  @Override
  public int rpcChannelLifetime(ActorClass type) {
    return channelLifetime(type) + 1;
  }

  @Override
  public PriorityRule priorityRule() {
    return priority;
  }

  @Override
  public boolean alwaysSendsFirst() {
    return true;
  }

  @Override
  public double destructionDistance(Actor actor) {
    return actor.type().alwaysRelevant() ? 0 : def().destructionDistanceIn(world.sceneVersion());
  }

  @Override
  public boolean multicastsOnOpenChannel(boolean reliable) {
    return true;
  }

  @Override
  public boolean neverTimesOut(Actor actor) {
    return actor.def().placed() || actor.type().channelTimeout() == 0;
  }

  @Override
  public boolean keepsOpen(Actor actor, NetViewer viewer) {
    return false;
  }

  @Override
  public boolean checksPeriodPerConnection() {
    return true;
  }

  @Override
  public boolean sendsDependents() {
    return true;
  }

  @Override
  protected boolean cullsWhileGathering() {
    return false;
  }

  @Override
  public @Nullable String multicastObstacle(Actor actor, NetViewer viewer) {
    if (!actor.type().multicastOpensChannel()) {
      return "multicastOpensChannel is off for " + actor.type().name();
    }
    Vec nearest = viewer.nearest(actor.at()).at();
    return actor.isWithinCullDistance(nearest)
        ? null
        : "the viewer was "
            + Names.figure(actor.at().distance(nearest))
            + " away; the cull distance is "
            + Names.figure(actor.type().cullDistance());
  }

  @Override
  public boolean dropsMulticastWhileClosing() {
    return true;
  }

  @Override
  public TickCost countWork(TickCost shared, int connections, long gatheredEntries) {
    return shared.withWork(0, (long) layout.roots.length * connections, gatheredEntries);
  }

  @Override
  public Explainer explainer() {
    return new GraphExplainer(this, world, catalog);
  }

  @Override
  public void lint(SceneDryRun scene, LintReport report) {
    GraphLint lint = new GraphLint(scene, report, catalog);
    new RoutingChecks(lint).run();
    new UpdateRateChecks(lint, this).run();
    new FollowerChecks(lint).run();
    layout.nodes.stream().map(catalog::typeOf).distinct().forEach(type -> type.lint(lint));
  }

  @Override
  public List<NodeDescription> describe() {
    return new GraphDescriber(layout, nodes, context).describe();
  }

  @Override
  public ReplicationSystem copy(World world) {
    return new ReplicationGraph(this, world);
  }

  /**
   * What its route's nodes would decide for a torn-off or initially dormant actor, which is in no
   * node. A grid is taken to return it.
   */
  private List<NodeDecision> decisionsIfRouted(Actor actor, NetViewer viewer) {
    Route route = actor.def().takesRoute() ? routeFor(actor) : noRoute;
    List<NodeDecision> decisions = new ArrayList<>();
    for (int target : route.targets()) {
      NodeDef node = layout.nodes.get(target);
      NodeDecision decision = NodeDecision.returned(node.name(), "would return it");
      if (!catalog.has(node, NodeType.Trait.SPATIAL)) {
        GraphNode scratch = catalog.typeOf(node).create(node);
        scratch.add(actor, route.mode(), context);
        decision = scratch.explain(actor, viewer, wordless);
      }
      if (decision != null) {
        decisions.add(filtered(decision, target, actor, viewer, wordless));
      }
    }
    return decisions;
  }

  /** Returning a view target does not share it with other clients, so it stays a secret. */
  private boolean returnsAsViewTarget(NodeDecision decision, Actor actor, NetViewer viewer) {
    return actor.id() != viewer.player().pawn()
        && viewer.isViewTarget(actor.id())
        && layout.nodes.stream()
            .anyMatch(
                node ->
                    node.name().equals(decision.node())
                        && catalog.has(node, NodeType.Trait.RETURNS_OWN_PAWN));
  }

  private void notifyAncestors(int node, Actor actor, boolean added) {
    for (int at = layout.parents[node]; at >= 0; at = layout.parents[at]) {
      nodes.get(at).descendantChanged(actor, added);
    }
  }

  private int[] targets(Actor actor) {
    return routeOf(actor).targets();
  }

  private RouteDef.Mode mode(Actor actor) {
    return routeOf(actor).mode();
  }

  /** The route that the actor took when it was last routed. */
  private Route routeOf(Actor actor) {
    return taken.get(actor.id());
  }

  /**
   * The route that the actor would take now: its own if the graph has those nodes, else the first
   * that matches.
   */
  private Route routeFor(Actor actor) {
    RouteDef own = actor.ownRoute();
    if (own != null && def().missingNode(own) == null) {
      return resolve(Routing.OWN_ROUTE, own);
    }
    int index = layout.routes.routeFor(actor.type(), actor.relations().owned());
    return index < 0 ? noRoute : routes.get(index);
  }

  private Route resolve(int index, RouteDef route) {
    int[] targets = layout.indexes(route.to());
    List<NodeDef> named = Arrays.stream(targets).mapToObj(layout.nodes::get).toList();
    List<String> names =
        index == Routing.OWN_ROUTE ? named.stream().map(NodeDef::name).toList() : route.to();
    return new Route(
        new Routing(index, names), targets, route.as(), catalog.recordsPlace(def(), named));
  }
}
