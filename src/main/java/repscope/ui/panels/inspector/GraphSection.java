package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.value.Vec;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.replication.registry.ReplicationSystems;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.SheetItem;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.EnumCodes;

/** The running graph's node settings and routes. Each change swaps in a whole new graph. */
record GraphSection(GraphDef graph) implements InspectorSection {
  @Override
  public String subject() {
    return "";
  }

  @Override
  public List<SheetItem> items(List<Command> waiting) {
    GraphDef next =
        waiting.stream()
            .flatMap(
                command ->
                    command instanceof Command.SetGraph set
                        ? Stream.of(set.graph())
                        : Stream.empty())
            .reduce(graph, (earlier, later) -> later);
    return new GraphSection(next).rows();
  }

  private List<SheetItem> rows() {
    String note = ReplicationSystems.noNodesNote(graph);
    if (note != null) {
      return List.of(SheetItem.Line.note("graph-legacy", note));
    }
    List<SheetItem> items = new ArrayList<>();
    List<NodeDef> nodes = graph.allNodes();
    for (NodeDef node : nodes.subList(0, Math.min(ValueAcrossClients.MAX_SHOWN, nodes.size()))) {
      NodeType type = NodeTypes.of(node);
      if (!type.settings().isEmpty()) {
        items.add(
            new SheetItem.Line(
                "node/" + node.name(),
                node.name() + " (" + type.name() + ")",
                type.help(),
                "sheet-heading"));
        type.settings().forEach(setting -> items.add(setting(node, setting)));
      }
    }
    items.addAll(ValueAcrossClients.overflow("more-nodes", nodes.size(), "nodes"));
    items.add(
        new SheetItem.Line(
            "routes", "Routes", "An actor takes the first that matches", "sheet-heading"));
    for (int i = 0; i < Math.min(ValueAcrossClients.MAX_SHOWN, graph.routes().size()); i++) {
      route(i, nodes, items);
    }
    items.addAll(ValueAcrossClients.overflow("more-routes", graph.routes().size(), "routes"));
    items.add(
        new SheetItem.Toggle(
            "graph-retryPending",
            "retryPending, in all nodes",
            "A teaching switch: when off, an actor that once lacked an owning connection waits for ever",
            graph.retryPending(),
            on -> new Command.SetGraph(new GraphDef(null, graph.nodes(), graph.routes(), on))));
    return items;
  }

  private SheetItem setting(NodeDef node, Setting<?> setting) {
    String id = "node/" + node.name() + "/" + setting.name();
    Object value = node.get(setting);
    if (value instanceof Boolean on) {
      return new SheetItem.Toggle(
          id, setting.name(), setting.help(), on, next -> set(node, setting, next));
    }
    return new SheetItem.Typed(
        id,
        setting.name(),
        setting.help(),
        show(value),
        text -> set(node, setting, read(setting, text)));
  }

  private static String show(Object value) {
    if (value instanceof List<?> tags) {
      return tags.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
    return value instanceof Vec point
        ? SheetValueText.show(point)
        : SheetValueText.show(((Number) value).doubleValue());
  }

  private static Object read(Setting<?> setting, String text) {
    return switch (setting.kind()) {
      case FLAG -> Boolean.valueOf(text);
      case COUNT -> Integer.valueOf(SheetValueText.whole(text, setting.min(), setting.max()));
      case NUMBER -> Double.valueOf(SheetValueText.number(text, setting.min(), setting.max()));
      case POINT -> SheetValueText.vec(text);
      case TAGS -> SheetValueText.tags(text);
    };
  }

  private Command set(NodeDef node, Setting<?> setting, Object value) {
    Map<String, Object> settings = new LinkedHashMap<>(node.settings());
    settings.put(setting.name(), value);
    return new Command.SetGraph(
        graph.mapNodes(
            other ->
                other.name().equals(node.name())
                    ? new NodeDef(
                        other.name(),
                        other.type(),
                        Collections.unmodifiableMap(settings),
                        other.children())
                    : other));
  }

  private void route(int index, List<NodeDef> nodes, List<SheetItem> items) {
    RouteDef route = graph.routes().get(index);
    String id = "route/" + (index + 1);
    String who =
        Stream.of(route.className(), route.flag() == null ? null : EnumCodes.of(route.flag()))
            .filter(Objects::nonNull)
            .collect(Collectors.joining(" and "));
    items.add(
        new SheetItem.Line(
            id,
            (index + 1) + ". " + (!who.isEmpty() ? who : index == 0 ? "Every actor" : "The rest"),
            "",
            "route-title"));
    items.add(
        new SheetItem.SomeOf(
            id + "/to",
            "to",
            "The nodes that route " + (index + 1) + " leads to",
            nodes.stream().map(NodeDef::name).toList(),
            route.to(),
            to -> reroute(index, to, route.as())));
    if (nodes.stream()
        .anyMatch(
            node ->
                NodeTypes.of(node).has(NodeType.Trait.SPATIAL)
                    && route.to().contains(node.name()))) {
      items.add(
          new SheetItem.OneOf(
              id + "/as",
              "as",
              "How a grid keeps the actors of route " + (index + 1),
              Stream.of(RouteDef.Mode.values()).map(EnumCodes::of).toList(),
              EnumCodes.of(route.as()),
              mode ->
                  reroute(
                      index, route.to(), RouteDef.Mode.valueOf(mode.toUpperCase(Locale.ROOT)))));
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
