package repscope.ui.panels.diagram;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;
import repscope.replication.NetConnection;
import repscope.replication.graph.ReplicationGraph;
import repscope.replication.legacy.LegacyDriver;
import repscope.sim.Simulation;
import repscope.ui.controls.UiText;
import repscope.util.Names;

/** Reads a {@link ActorFlow} from the simulation. */
final class FlowCapture {
  private static final int MAX_CLASSES = 12;
  private static final int MAX_CONNECTIONS = 5;

  /** Stands for a route among those of an actor that is sent with another. */
  private static final int WITH_PARENT = -2;

  private final Simulation simulation;
  private final List<ActorFlow.Box> classes = new ArrayList<>();
  private final List<ActorFlow.Box> nodes = new ArrayList<>();
  private final List<ActorFlow.Box> connections = new ArrayList<>();
  private final List<ActorFlow.Edge> routed = new ArrayList<>();
  private final List<ActorFlow.Edge> gathered = new ArrayList<>();

  private FlowCapture(Simulation simulation) {
    this.simulation = simulation;
  }

  /** When connections are grouped, the selected one still has a box of its own. */
  static ActorFlow of(Simulation simulation, GatherAverager meter, @Nullable String selected) {
    FlowCapture flow = new FlowCapture(simulation);
    if (simulation.graphDef().isLegacy()) {
      flow.nodes.add(new ActorFlow.Box(ActorFlow.Kind.NODE, LegacyDriver.NAME, "", 0));
    }
    flow.addNodes(simulation.graphDef().nodes(), 0);
    flow.addClasses();
    flow.addConnections(meter.overWholeTurn(simulation), selected);
    return new ActorFlow(flow.classes, flow.nodes, flow.connections, flow.routed, flow.gathered);
  }

  private void addNodes(List<NodeDef> defs, int depth) {
    for (NodeDef def : defs) {
      nodes.add(new ActorFlow.Box(ActorFlow.Kind.NODE, def.name(), def.type(), depth));
      addNodes(def.children(), depth + 1);
    }
  }

  private void addClasses() {
    Map<String, Int2IntOpenHashMap> byClass = new LinkedHashMap<>();
    for (Actor actor : simulation.world().actors()) {
      if (actor.alive()) {
        int route =
            !(simulation.driver() instanceof ReplicationGraph graph)
                ? 0
                : actor.def().dependsOn() != null ? WITH_PARENT : graph.routeOf(actor);
        byClass
            .computeIfAbsent(actor.type().name(), name -> new Int2IntOpenHashMap())
            .addTo(route, 1);
      }
    }
    Map<String, Map<Integer, Integer>> targets = new LinkedHashMap<>();
    int others = byClass.size() > MAX_CLASSES ? byClass.size() - MAX_CLASSES + 1 : 0;
    String rest = others + " other classes";
    byClass.forEach(
        (name, routes) -> {
          Map<Integer, Integer> counts =
              targets.computeIfAbsent(
                  targets.size() < byClass.size() - others ? name : rest, key -> new TreeMap<>());
          routes
              .keySet()
              .intStream()
              .sorted()
              .forEach(
                  route ->
                      nodesOf(route)
                          .forEach(node -> counts.merge(node, routes.get(route), Integer::sum)));
        });
    // In the order of their nodes, so that few edges cross.
    targets.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> entry.getValue().keySet().iterator().next()))
        .forEach(
            entry -> {
              entry
                  .getValue()
                  .forEach(
                      (node, count) -> routed.add(new ActorFlow.Edge(classes.size(), node, count)));
              classes.add(
                  new ActorFlow.Box(
                      entry.getKey().equals(rest) ? ActorFlow.Kind.GROUP : ActorFlow.Kind.CLASS,
                      entry.getKey(),
                      "",
                      0));
            });
  }

  private List<Integer> nodesOf(int route) {
    GraphDef def = simulation.graphDef();
    if (def.isLegacy()) {
      return List.of(0);
    }
    if (route >= 0 && !def.routes().get(route).to().isEmpty()) {
      return def.routes().get(route).to().stream()
          .map(
              name ->
                  IntStream.range(0, nodes.size())
                      .filter(i -> Names.same(nodes.get(i).title(), name))
                      .findFirst()
                      .orElseThrow())
          .toList();
    }
    ActorFlow.Box end =
        new ActorFlow.Box(
            ActorFlow.Kind.DEAD_END,
            route == WITH_PARENT ? "With another actor" : "Not routed",
            "",
            0);
    if (!nodes.contains(end)) {
      nodes.add(end);
    }
    return List.of(nodes.indexOf(end));
  }

  private void addConnections(GatherAverager meter, @Nullable String selected) {
    List<String> all = simulation.connections().stream().map(NetConnection::name).toList();
    Set<Integer> fed = routed.stream().map(ActorFlow.Edge::to).collect(Collectors.toSet());
    List<String> single =
        all.size() <= MAX_CONNECTIONS
            ? all
            : all.stream().filter(name -> Names.same(name, selected)).toList();
    List<List<String>> groups = new ArrayList<>(single.stream().map(List::of).toList());
    if (single.size() < all.size()) {
      groups.add(all.stream().filter(name -> !single.contains(name)).toList());
    }
    for (List<String> group : groups) {
      for (int node = 0; node < nodes.size(); node++) {
        ActorFlow.Box box = nodes.get(node);
        double rate =
            group.stream()
                .mapToDouble(client -> meter.rate(box.title(), client))
                .average()
                .orElse(0);
        if (box.kind() == ActorFlow.Kind.NODE && (rate > 0 || fed.contains(node))) {
          gathered.add(new ActorFlow.Edge(node, connections.size(), rate));
        }
      }
      connections.add(
          group.size() == 1
              ? new ActorFlow.Box(ActorFlow.Kind.CONNECTION, group.get(0), "", 0)
              : new ActorFlow.Box(
                  ActorFlow.Kind.GROUP,
                  UiText.count(group.size(), single.isEmpty() ? "connection" : "other"),
                  "mean",
                  0));
    }
  }
}
