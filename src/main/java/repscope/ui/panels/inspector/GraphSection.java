package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.List;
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
  public void fill(Sheet sheet) {
    List<Command.SetGraph> waiting = sheet.waiting(Command.SetGraph.class);
    new GraphSection(waiting.isEmpty() ? graph : waiting.get(waiting.size() - 1).graph())
        .addRows(sheet);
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
    String help = GraphDef.SHAPE.field("retryPending").help();
    Caption retry = new Caption("graph-retryPending", "retryPending, in all nodes", help);
    sheet.toggle(retry, graph.retryPending(), on -> set("retryPending", on));
  }

  private void addNode(Sheet sheet, NodeDef node) {
    NodeType type = NodeTypes.of(node);
    String id = "node/" + node.name();
    if (!type.settings().isEmpty()) {
      sheet.line(id, node.name() + " (" + type.name() + ")", type.help(), "sheet-heading");
    }
    for (Setting<?> setting : type.settings()) {
      Caption caption = Caption.of(id + "/", setting.field());
      sheet.setting(
          caption, node.get(setting), setting.field().type(), value -> set(node, setting, value));
    }
  }

  @SuppressWarnings("unchecked") // The value was parsed as the setting's type.
  private <T> Command set(NodeDef node, Setting<T> setting, Object value) {
    NodeDef changed = node.with(setting, (T) value);
    return new Command.SetGraph(
        graph.mapNodes(other -> other.name().equals(node.name()) ? changed : other));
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
    List<String> names = nodes.stream().map(NodeDef::name).toList();
    Caption caption = new Caption(id + "/to", "to", "The nodes that route " + number + " leads to");
    sheet.someOf(caption, names, route.to(), to -> reroute(index, "to", to));
    Stream<NodeDef> targets = nodes.stream().filter(node -> route.to().contains(node.name()));
    if (targets.anyMatch(node -> NodeTypes.of(node).has(NodeType.Trait.SPATIAL))) {
      Caption as = new Caption(id + "/as", "as", "How a grid keeps the actors of route " + number);
      sheet.setting(
          as, route.as(), RouteDef.SHAPE.field("as").type(), mode -> reroute(index, "as", mode));
    }
  }

  private Command reroute(int index, String key, Object value) {
    List<RouteDef> routes = new ArrayList<>(graph.routes());
    routes.set(index, (RouteDef) RouteDef.SHAPE.with(routes.get(index), key, value));
    return set("routes", List.copyOf(routes));
  }

  private Command set(String key, Object value) {
    return new Command.SetGraph((GraphDef) GraphDef.SHAPE.with(graph, key, value));
  }
}
