package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.replication.registry.ReplicationSystems;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.util.EnumCodes;

/** The running graph's node settings and routes. Each change swaps in a whole new graph. */
record GraphSection(GraphDef graph) implements InspectorSection {
  @Override
  public String subject() {
    return "";
  }

  @Override
  public void fill(Sheet sheet, List<Command> waiting) {
    GraphDef next = graph;
    for (Command command : waiting) {
      if (command instanceof Command.SetGraph set) {
        next = set.graph();
      }
    }
    new GraphSection(next).addRows(sheet);
  }

  private void addRows(Sheet sheet) {
    String note = ReplicationSystems.noNodesNote(graph);
    if (note != null) {
      sheet.note("graph-legacy", note);
      return;
    }
    List<NodeDef> nodes = graph.allNodes();
    nodes.stream().limit(Sheet.MAX_SHOWN).forEach(node -> addNode(sheet, node));
    sheet.overflow("more-nodes", nodes.size(), "nodes");
    sheet.line("routes", "Routes", "An actor takes the first that matches", "sheet-heading");
    for (int i = 0; i < Math.min(Sheet.MAX_SHOWN, graph.routes().size()); i++) {
      addRoute(sheet, i, nodes);
    }
    sheet.overflow("more-routes", graph.routes().size(), "routes");
    String help =
        "A teaching switch: when off, an actor that once lacked an owning connection waits for ever";
    sheet.toggle(
        new Caption("graph-retryPending", "retryPending, in all nodes", help),
        graph.retryPending(),
        on -> new Command.SetGraph(new GraphDef(null, graph.nodes(), graph.routes(), on)));
  }

  private void addNode(Sheet sheet, NodeDef node) {
    NodeType type = NodeTypes.of(node);
    String id = "node/" + node.name();
    if (!type.settings().isEmpty()) {
      sheet.line(id, node.name() + " (" + type.name() + ")", type.help(), "sheet-heading");
    }
    for (Setting<?> setting : type.settings()) {
      Caption caption = new Caption(id + "/" + setting.name(), setting.name(), setting.help());
      sheet.setting(
          caption, node.get(setting), setting.field().type(), value -> set(node, setting, value));
    }
  }

  @SuppressWarnings("unchecked") // The value was parsed as the setting's type.
  private <T> Command set(NodeDef node, Setting<T> setting, Object value) {
    return new Command.SetGraph(
        graph.mapNodes(
            other -> other.name().equals(node.name()) ? other.with(setting, (T) value) : other));
  }

  private void addRoute(Sheet sheet, int index, List<NodeDef> nodes) {
    RouteDef route = graph.routes().get(index);
    int number = index + 1;
    String id = "route/" + number;
    String who =
        Stream.of(route.className(), route.flag() == null ? null : EnumCodes.of(route.flag()))
            .filter(Objects::nonNull)
            .collect(Collectors.joining(" and "));
    String unconditional = index == 0 ? "Every actor" : "The rest";
    sheet.line(id, number + ". " + (who.isEmpty() ? unconditional : who), "", "route-title");
    sheet.someOf(
        new Caption(id + "/to", "to", "The nodes that route " + number + " leads to"),
        nodes.stream().map(NodeDef::name).toList(),
        route.to(),
        to -> reroute(index, to, route.as()));
    Stream<NodeDef> targets = nodes.stream().filter(node -> route.to().contains(node.name()));
    if (targets.anyMatch(node -> NodeTypes.of(node).has(NodeType.Trait.SPATIAL))) {
      sheet.oneOf(
          new Caption(id + "/as", "as", "How a grid keeps the actors of route " + number),
          Stream.of(RouteDef.Mode.values()).map(EnumCodes::of).toList(),
          EnumCodes.of(route.as()),
          mode -> reroute(index, route.to(), RouteDef.Mode.valueOf(mode.toUpperCase(Locale.ROOT))));
    }
  }

  private Command reroute(int index, List<String> to, RouteDef.Mode mode) {
    List<RouteDef> routes = new ArrayList<>(graph.routes());
    routes.set(
        index, new RouteDef(routes.get(index).className(), routes.get(index).flag(), to, mode));
    return new Command.SetGraph(
        new GraphDef(null, graph.nodes(), List.copyOf(routes), graph.retryPending()));
  }
}
