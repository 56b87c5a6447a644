package repscope.analysis.fixes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.world.Actor;
import repscope.replication.graph.NodeType;
import repscope.replication.graph.nodes.OwnedActors;
import repscope.util.Names;

/** Small changes to a graph, each as a command. */
final class GraphEdits {
  private final GraphDef graph;

  GraphEdits(GraphDef graph) {
    this.graph = graph;
  }

  <T> Command set(NodeDef node, Setting<T> setting, T value) {
    return new Command.SetGraph(
        graph.mapNodes(each -> each.name().equals(node.name()) ? each.with(setting, value) : each));
  }

  Remedy switchOn(NodeDef node, Setting<Boolean> setting) {
    return Remedy.of(
        Remedy.Size.SETTING,
        "Switch on " + setting.name() + " on " + node.name(),
        set(node, setting, true));
  }

  /** Switches retryPending on, for the node and for the graph. */
  Command retry(NodeDef node) {
    GraphDef changed =
        graph.mapNodes(
            each ->
                each.name().equals(node.name()) && !each.get(OwnedActors.RETRY_PENDING)
                    ? each.with(OwnedActors.RETRY_PENDING, true)
                    : each);
    return new Command.SetGraph(new GraphDef(null, changed.nodes(), changed.routes(), true));
  }

  /**
   * Sends the actor's class elsewhere, and leaves the other classes that take the same route where
   * they are.
   */
  Command reroute(Actor actor, List<NodeDef> to, RouteDef.Mode mode) {
    List<RouteDef> routes = new ArrayList<>(graph.routes());
    List<String> names = to.stream().map(NodeDef::name).toList();
    String className = actor.type().name();
    int taken = graph.routeFor(actor.type(), actor.relations().owned());
    RouteDef old = taken < 0 ? null : routes.get(taken);
    RouteDef route = new RouteDef(className, old == null ? null : old.flag(), names, mode);
    if (old != null
        && old.className() != null
        && (Names.same(old.className(), className) || className.equals("Actor"))) {
      routes.set(taken, route);
    } else {
      routes.add(taken < 0 ? routes.size() : taken, route);
    }
    List<NodeDef> known = graph.allNodes();
    List<NodeDef> nodes =
        Stream.concat(graph.nodes().stream(), to.stream().filter(node -> !known.contains(node)))
            .toList();
    return new Command.SetGraph(
        new GraphDef(null, nodes, List.copyOf(routes), graph.retryPending()));
  }

  /** Routes the class to the graph's first node of a type, or to a new one. */
  Remedy routeTo(Actor actor, NodeType type, String newName, Remedy.Size size) {
    List<NodeDef> known = graph.allNodes();
    Optional<NodeDef> existing = known.stream().filter(type::is).findFirst();
    NodeDef node =
        existing.orElseGet(
            () ->
                NodeDef.of(
                    Names.unused(
                        newName,
                        name -> known.stream().anyMatch(other -> Names.same(other.name(), name))),
                    type.name()));
    return Remedy.of(
        size,
        "Route the class "
            + actor.type().name()
            + " to "
            + (existing.isPresent() ? node.name() : "a new " + type.name() + " node"),
        reroute(actor, List.of(node), RouteDef.Mode.DYNAMIC));
  }
}
