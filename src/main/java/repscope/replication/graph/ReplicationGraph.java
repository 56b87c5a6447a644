package repscope.replication.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDecision;
import repscope.frame.NodeDescription;
import repscope.frame.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.ActorLocations;
import repscope.replication.GatheredLists;
import repscope.replication.NetViewer;
import repscope.replication.ReplicationSystem;
import repscope.replication.graph.grid.GridNode;
import repscope.replication.registry.NodeTypes;
import repscope.util.CommandException;

/** A replication graph: routes that send each actor to nodes, and nodes that return lists. */
public final class ReplicationGraph implements ReplicationSystem {
  /** What {@link #routeOf} gives for an actor that no route matched, or that depends on another. */
  public static final int NO_ROUTE = -1;

  private static final int[] NOWHERE = {};

  private final GraphDef def;
  private final GraphLayout layout;
  private final List<GraphNode> nodes;
  private final NodeContext context;
  private final IntArrayList routes;

  public ReplicationGraph(GraphDef def, World world) {
    this.def = def;
    layout = new GraphLayout(def);
    nodes = layout.nodes.stream().map(ReplicationGraph::create).toList();
    context = new NodeContext(world, new ActorLocations(), def.retryPending());
    routes = new IntArrayList();
  }

  private ReplicationGraph(ReplicationGraph other, World world) {
    def = other.def;
    layout = other.layout;
    nodes = other.nodes.stream().map(GraphNode::copy).toList();
    context = new NodeContext(world, other.places().copy(), def.retryPending());
    routes = other.routes.clone();
  }

  @Override
  public GraphDef def() {
    return def;
  }

  @Override
  public ActorLocations places() {
    return context.places();
  }

  /** The index of the route that the actor took when it spawned, or {@link #NO_ROUTE}. */
  public int routeOf(Actor actor) {
    return routes.getInt(actor.id());
  }

  /** The grid nodes, at any depth. */
  public List<GridNode> grids() {
    return nodes.stream().filter(GridNode.class::isInstance).map(GridNode.class::cast).toList();
  }

  @Override
  public void add(Actor actor) {
    places().enter(actor);
    while (routes.size() <= actor.id()) {
      routes.add(NO_ROUTE);
    }
    routes.set(
        actor.id(),
        actor.def().dependsOn() != null
            ? NO_ROUTE
            : def.routeFor(actor.type(), actor.relations().owned()));
    for (int node : targets(actor)) {
      nodes.get(node).add(actor, mode(actor), context);
      tellAncestors(node, actor, true);
    }
  }

  @Override
  public void remove(Actor actor) {
    for (int node : targets(actor)) {
      nodes.get(node).remove(actor, context);
      tellAncestors(node, actor, false);
    }
    routes.set(actor.id(), NO_ROUTE);
  }

  @Override
  public void dormancyChanged(Actor actor) {
    for (int node : targets(actor)) {
      nodes.get(node).dormancyChanged(actor, mode(actor), context);
    }
  }

  @Override
  public void left(Player player) {
    nodes.forEach(node -> node.left(player));
  }

  @Override
  public void prepare(List<NetViewer> viewers) {
    places().refresh(context.world());
    nodes.forEach(node -> node.prepare(viewers, context));
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out) {
    out.clear();
    for (int root : layout.roots) {
      out.topNode = layout.nodes.get(root).name();
      gather(root, viewer, out);
    }
    if (context.world().hasLevels()) {
      out.retain(0, id -> viewer.player().hasLevelOf(context.world().actor(id)));
    }
  }

  private void gather(int node, NetViewer viewer, GatheredLists out) {
    int from = out.count();
    nodes.get(node).gather(viewer, out, context);
    for (int child : layout.children[node]) {
      gather(child, viewer, out);
    }
    nodes.get(node).narrow(viewer, out, from, context);
  }

  @Override
  public List<NodeDecision> findings(Actor actor, NetViewer viewer) {
    List<NodeDecision> findings = new ArrayList<>();
    for (int node = 0; node < nodes.size(); node++) {
      NodeDecision finding = nodes.get(node).explain(actor, viewer, context);
      if (finding != null) {
        findings.add(filtered(finding, node, actor, viewer));
      }
    }
    if (findings.isEmpty()) {
      String parent = actor.def().dependsOn();
      findings.add(
          parent != null
              ? NodeDecision.withheld(
                  "", Reason.PARENT_NOT_SENT, "it is not routed, as it depends on " + parent)
              : NodeDecision.withheld(
                  "",
                  Reason.NOT_ROUTED,
                  routeOf(actor) == NO_ROUTE ? "no route matches it" : "its route names no node"));
    }
    return findings;
  }

  /**
   * The finding, unless a filter above the node or an unloaded level would stop the actor anyway.
   */
  private NodeDecision filtered(NodeDecision finding, int node, Actor actor, NetViewer viewer) {
    Reason own = finding.withheld();
    for (int at = node;
        at >= 0 && (own == null || own.compareTo(Reason.HIDDEN_BY_TAG) > 0);
        at = layout.parents[at]) {
      NodeDecision veto = nodes.get(at).veto(actor, viewer, context);
      if (veto != null) {
        return veto;
      }
    }
    if ((own == null || own == Reason.NOT_ITS_TURN) && !viewer.player().hasLevelOf(actor)) {
      return NodeDecision.levelNotLoaded(finding.node(), actor);
    }
    return finding;
  }

  @Override
  public int linger(ActorClass type) {
    return type.period() + type.channelTimeout() + 2;
  }

  @Override
  public List<NodeDescription> describe() {
    List<NodeDescription> all = new ArrayList<>();
    for (int root : layout.roots) {
      if (!nodes.get(root).perConnection()) {
        all.add(describe(root, null, NodeDescription.Kind.NODE));
      }
    }
    describePending(all);
    for (Player player : context.world().players().connected()) {
      List<NodeDescription> own =
          IntStream.range(0, nodes.size())
              .filter(this::startsInstance)
              .mapToObj(node -> describe(node, player, NodeDescription.Kind.NODE))
              .toList();
      all.add(NodeDescription.group(player.name(), NodeDescription.Kind.CONNECTION, own));
    }
    return List.copyOf(all);
  }

  private NodeDescription describe(int node, @Nullable Player player, NodeDescription.Kind kind) {
    NodeDescription own = nodes.get(node).describe(player, context);
    List<NodeDescription> children = new ArrayList<>(own.children());
    for (int child : layout.children[node]) {
      if (player != null || !nodes.get(child).perConnection()) {
        children.add(describe(child, player, NodeDescription.Kind.CHILD));
      }
    }
    return new NodeDescription(
        own.name(), kind, own.tracking(), own.lists(), own.notes(), List.copyOf(children));
  }

  /** Adds the actors that wait for an owner, by node, and the teams that wait for a client. */
  private void describePending(List<NodeDescription> all) {
    List<NodeDescription.Listing> lists = new ArrayList<>();
    for (int node = 0; node < nodes.size(); node++) {
      lists.addAll(context.listing(layout.nodes.get(node).name(), nodes.get(node).pending()));
    }
    List<String> teams =
        context.world().players().all().stream()
            .filter(player -> !player.connected() && player.team() != null)
            .map(player -> "Team " + player.team() + " waits for " + player.name() + " to connect")
            .toList();
    if (!lists.isEmpty() || !teams.isEmpty()) {
      all.add(
          new NodeDescription(
              "Pending", NodeDescription.Kind.NODE, null, List.copyOf(lists), teams, List.of()));
    }
  }

  @Override
  public ReplicationSystem copy(World world) {
    return new ReplicationGraph(this, world);
  }

  /** Whether the node is per connection and has no such node above it. */
  private boolean startsInstance(int node) {
    for (int at = layout.parents[node]; at >= 0; at = layout.parents[at]) {
      if (nodes.get(at).perConnection()) {
        return false;
      }
    }
    return nodes.get(node).perConnection();
  }

  private void tellAncestors(int node, Actor actor, boolean added) {
    for (int at = layout.parents[node]; at >= 0; at = layout.parents[at]) {
      nodes.get(at).changedBelow(actor, added);
    }
  }

  private int[] targets(Actor actor) {
    return routeOf(actor) == NO_ROUTE ? NOWHERE : layout.routeTargets[routeOf(actor)];
  }

  private RouteDef.Mode mode(Actor actor) {
    return def.routes().get(routeOf(actor)).as();
  }

  private static GraphNode create(NodeDef def) {
    NodeType type = NodeTypes.find(def.type());
    if (type == null) {
      throw new CommandException("there is no node type " + def.type());
    }
    return type.create(def);
  }
}
