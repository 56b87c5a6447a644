package repscope.ui.panels.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.Phrase;
import repscope.frame.ReplicationView.Routing;
import repscope.frame.connection.ConnectionView;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;
import repscope.ui.controls.UiText;
import repscope.ui.panels.diagram.ActorFlow.Box;
import repscope.ui.panels.diagram.ActorFlow.Edge;
import repscope.ui.panels.diagram.ActorFlow.Kind;
import repscope.util.Names;

/** Reads an {@link ActorFlow} from the simulation. */
final class FlowCapture {
  private static final int MAX_CLASSES = 12;
  private static final int MAX_CONNECTIONS = 5;
  private static final String TORN_OFF = "Torn off";

  /** Tells torn-off actors from initially dormant ones, which have the same routing. */
  private static final Routing TORN_OFF_ROUTING = new Routing(Integer.MIN_VALUE, List.of());

  private final Frame frame;
  private final List<Box> classes = new ArrayList<>();
  private final List<Box> nodes = new ArrayList<>();
  private final List<Box> connections = new ArrayList<>();
  private final List<Edge> routed = new ArrayList<>();
  private final List<Edge> gathered = new ArrayList<>();

  private FlowCapture(Frame frame) {
    this.frame = frame;
  }

  /** When connections are grouped, the selected one still has a box of its own. */
  static ActorFlow of(Frame frame, GatherAverager averager, @Nullable String selected) {
    FlowCapture flow = new FlowCapture(frame);
    flow.addNodes(frame.replication().gatherers(), 0);
    flow.addClasses();
    flow.addConnections(averager.overWholeTurn(frame), selected);
    return new ActorFlow(
        flow.classes,
        flow.nodes,
        flow.connections,
        flow.routed,
        flow.gathered,
        List.of(
            frame.say(Phrase.DIAGRAM_CLASSES),
            frame.say(Phrase.DIAGRAM_NODES),
            "Connections: " + frame.say(Phrase.LISTED) + " per tick"));
  }

  private void addNodes(List<NodeDef> defs, int depth) {
    for (NodeDef def : defs) {
      nodes.add(new Box(Kind.NODE, def.name(), def.type(), depth));
      addNodes(def.children(), depth + 1);
    }
  }

  private void addClasses() {
    Comparator<Routing> byRoute = Comparator.comparingInt(Routing::route);
    Map<String, Map<Routing, Integer>> byClass = new LinkedHashMap<>();
    for (Actor actor : frame.world().actors()) {
      Map<Routing, Integer> routes =
          byClass.computeIfAbsent(actor.type().name(), name -> new TreeMap<>(byRoute));
      routes.merge(
          actor.tornOff() ? TORN_OFF_ROUTING : frame.replication().routing(actor), 1, Integer::sum);
    }
    Map<String, TreeMap<Integer, Integer>> targets = new LinkedHashMap<>();
    int others = byClass.size() > MAX_CLASSES ? byClass.size() - MAX_CLASSES + 1 : 0;
    String rest = others + " other classes";
    byClass.forEach(
        (name, routes) -> {
          String title = targets.size() < byClass.size() - others ? name : rest;
          TreeMap<Integer, Integer> counts = targets.computeIfAbsent(title, key -> new TreeMap<>());
          routes.forEach(
              (routing, count) ->
                  nodesOf(routing).forEach(node -> counts.merge(node, count, Integer::sum)));
        });
    // In the order of their nodes, so that few edges cross.
    targets.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> entry.getValue().firstKey()))
        .forEach(entry -> addClass(entry.getKey(), entry.getKey().equals(rest), entry.getValue()));
  }

  private void addClass(String title, boolean group, Map<Integer, Integer> countsByNode) {
    countsByNode.forEach((node, count) -> routed.add(new Edge(classes.size(), node, count)));
    classes.add(new Box(group ? Kind.GROUP : Kind.CLASS, title, "", 0));
  }

  private List<Integer> nodesOf(Routing routing) {
    if (!routing.nodes().isEmpty()) {
      List<String> keys = nodes.stream().map(box -> Names.key(box.title())).toList();
      return routing.nodes().stream().map(name -> keys.indexOf(Names.key(name))).toList();
    }
    String title =
        routing.equals(Routing.WITH_PARENT)
            ? "With another actor"
            : routing.equals(TORN_OFF_ROUTING)
                ? TORN_OFF
                : routing.equals(Routing.NOT_REPLICATING) ? "Initially dormant" : "Not routed";
    Box end = new Box(Kind.DEAD_END, title, "", 0);
    if (!nodes.contains(end)) {
      nodes.add(end);
    }
    return List.of(nodes.indexOf(end));
  }

  private void addConnections(GatherAverager averager, @Nullable String selected) {
    List<String> all = frame.connections().stream().map(ConnectionView::name).toList();
    Set<Integer> fed = routed.stream().map(Edge::to).collect(Collectors.toSet());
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
        Box box = nodes.get(node);
        boolean tearOff = box.kind() == Kind.DEAD_END && box.title().equals(TORN_OFF);
        String name = tearOff ? ConnectionView.TEAR_OFF_NODE : box.title();
        double rate =
            group.stream().mapToDouble(client -> averager.rate(name, client)).average().orElse(0);
        if (tearOff ? rate > 0 : box.kind() == Kind.NODE && (rate > 0 || fed.contains(node))) {
          gathered.add(new Edge(node, connections.size(), rate));
        }
      }
      String count = UiText.count(group.size(), single.isEmpty() ? "connection" : "other");
      double fastRate = group.stream().mapToDouble(averager::fastRate).average().orElse(0);
      String fast = fastRate == 0 ? "" : "+" + ActorFlow.figure(fastRate) + " fast";
      connections.add(
          group.size() == 1
              ? new Box(Kind.CONNECTION, group.get(0), fast, 0)
              : new Box(Kind.GROUP, count, ("mean " + fast).strip(), 0));
    }
  }
}
