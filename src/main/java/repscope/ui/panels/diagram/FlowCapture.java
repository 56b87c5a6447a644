package repscope.ui.panels.diagram;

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
import repscope.frame.Frame;
import repscope.frame.ReplicationView.Routing;
import repscope.frame.connection.ConnectionView;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;
import repscope.ui.controls.UiText;
import repscope.util.Names;

/** Reads a {@link ActorFlow} from the simulation. */
final class FlowCapture {
  private static final int MAX_CLASSES = 12;
  private static final int MAX_CONNECTIONS = 5;

  private final Frame frame;
  private final List<ActorFlow.Box> classes = new ArrayList<>();
  private final List<ActorFlow.Box> nodes = new ArrayList<>();
  private final List<ActorFlow.Box> connections = new ArrayList<>();
  private final List<ActorFlow.Edge> routed = new ArrayList<>();
  private final List<ActorFlow.Edge> gathered = new ArrayList<>();

  private FlowCapture(Frame frame) {
    this.frame = frame;
  }

  /** When connections are grouped, the selected one still has a box of its own. */
  static ActorFlow of(Frame frame, GatherAverager meter, @Nullable String selected) {
    FlowCapture flow = new FlowCapture(frame);
    flow.addNodes(frame.replication().gatherers(), 0);
    flow.addClasses();
    flow.addConnections(meter.overWholeTurn(frame), selected);
    return new ActorFlow(flow.classes, flow.nodes, flow.connections, flow.routed, flow.gathered);
  }

  private void addNodes(List<NodeDef> defs, int depth) {
    for (NodeDef def : defs) {
      nodes.add(new ActorFlow.Box(ActorFlow.Kind.NODE, def.name(), def.type(), depth));
      addNodes(def.children(), depth + 1);
    }
  }

  private void addClasses() {
    Map<String, Map<Routing, Integer>> byClass = new LinkedHashMap<>();
    for (Actor actor : frame.world().actors()) {
      byClass
          .computeIfAbsent(
              actor.type().name(), name -> new TreeMap<>(Comparator.comparingInt(Routing::route)))
          .merge(frame.replication().routing(actor), 1, Integer::sum);
    }
    Map<String, Map<Integer, Integer>> targets = new LinkedHashMap<>();
    int others = byClass.size() > MAX_CLASSES ? byClass.size() - MAX_CLASSES + 1 : 0;
    String rest = others + " other classes";
    byClass.forEach(
        (name, routes) -> {
          Map<Integer, Integer> counts =
              targets.computeIfAbsent(
                  targets.size() < byClass.size() - others ? name : rest, key -> new TreeMap<>());
          routes.forEach(
              (routing, count) ->
                  nodesOf(routing).forEach(node -> counts.merge(node, count, Integer::sum)));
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

  private List<Integer> nodesOf(Routing routing) {
    if (!routing.nodes().isEmpty()) {
      return routing.nodes().stream()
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
            routing.equals(Routing.WITH_PARENT) ? "With another actor" : "Not routed",
            "",
            0);
    if (!nodes.contains(end)) {
      nodes.add(end);
    }
    return List.of(nodes.indexOf(end));
  }

  private void addConnections(GatherAverager meter, @Nullable String selected) {
    List<String> all = frame.connections().stream().map(ConnectionView::name).toList();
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
