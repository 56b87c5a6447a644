package repscope.ui.panels.inspector;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.frame.Frame;
import repscope.frame.GridGeometry;
import repscope.frame.ReplicationView;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.scene.Scene;
import repscope.model.value.Vec;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.GraphPresets;
import repscope.replication.registry.NodeTypes;
import repscope.replication.registry.ReplicationSystems;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.EnumCodes;

/** The running graph's node settings and routes. Each change swaps in a whole new graph. */
record GraphSection(GraphDef graph, Scene scene, List<GridGeometry> rebuilt)
    implements InspectorSection {
  static GraphSection read(Frame frame) {
    return new GraphSection(
        frame.graphDef(),
        frame.scene(),
        frame.replication().grids().stream()
            .filter(ReplicationView.Grid::wasRebuilt)
            .map(ReplicationView.Grid::geometry)
            .toList());
  }

  @Override
  public String subject() {
    return "";
  }

  @Override
  public void fill(Sheet sheet) {
    List<Command.SetGraph> waiting = sheet.waiting(Command.SetGraph.class);
    if (waiting.isEmpty()) {
      addRows(sheet);
    } else {
      GraphDef next = GraphPresets.resolve(waiting.get(waiting.size() - 1).graph(), scene);
      new GraphSection(next, scene, List.of()).addRows(sheet);
    }
  }

  private void addRows(Sheet sheet) {
    if (graph.iris() != null) {
      new IrisRows(graph, graph.iris()).addTo(sheet);
      return;
    }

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
    sheet.line("whole-graph", "The whole graph", "", "sheet-heading");
    addSetting(sheet, "destructionDistance", graph.destructionDistanceIn(scene.version()));
    addSetting(sheet, "fastPathRange", graph.fastPathRange());
    addSetting(sheet, "fastPathBytes", graph.fastPathBytes());
    String help = GraphDef.SHAPE.field("retryPending").help();
    Caption retry = new Caption("graph-retryPending", "retryPending, in all nodes", help);
    sheet.toggle(retry, graph.retryPending(), on -> set("retryPending", on));
  }

  private void addSetting(Sheet sheet, String key, Object value) {
    Field<?> field = GraphDef.SHAPE.field(key);
    sheet.setting(caption("graph-", field), value, field.type(), next -> set(key, next));
  }

  /** Its tooltip gives the default, which depends on the scene's version. */
  private Caption caption(String prefix, Field<?> field) {
    Object fallback = requireNonNull(field.fallbackIn(scene.version()));
    String text =
        fallback instanceof Boolean on ? (on ? "on" : "off") : SheetValueText.setting(fallback);
    return new Caption(
        prefix + field.key(),
        field.key(),
        field.help() + " Default: " + (text.isEmpty() ? "none" : text) + ".");
  }

  private void addNode(Sheet sheet, NodeDef node) {
    NodeType type = NodeTypes.of(node);
    String id = "node/" + node.name();
    if (!type.settings().isEmpty()) {
      sheet.line(id, node.name() + " (" + type.name() + ")", type.help(), "sheet-heading");
    }
    for (Setting<?> setting : type.settings()) {
      Caption caption = caption(id + "/", setting.field());
      sheet.setting(
          caption, node.get(setting), setting.field().type(), value -> set(node, setting, value));
    }
    for (GridGeometry grid : rebuilt) {

      if (grid.node().equals(node.name())) {
        sheet.note(
            id + "/rebuilt",
            "A rebuild moved the bias to "
                + SheetValueText.show(new Vec(grid.biasX(), grid.biasY(), 0))
                + ".");
      }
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
    return new Command.SetGraph(graph.with(key, value));
  }
}
