package repscope.ui.detail;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.graph.GraphDef;
import repscope.graph.GridNode;
import repscope.graph.NodeDef;
import repscope.graph.NodeType;
import repscope.graph.NodeTypes;
import repscope.graph.RouteDef;
import repscope.graph.Setting;
import repscope.sim.Command;
import repscope.world.Codes;
import repscope.world.Vec;

/** The running graph's node settings and routes. Each change swaps in a whole new graph. */
record GraphSection(GraphDef graph) implements Section {
  @Override
  public String subject() {
    return "";
  }

  @Override
  public List<Item> items(List<Command> waiting) {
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

  private List<Item> rows() {
    if (graph.isLegacy()) {
      return List.of(
          Item.Line.note("graph-legacy", "The legacy driver has no nodes and no routes."));
    }
    List<Item> items = new ArrayList<>();
    List<NodeDef> nodes = graph.allNodes();
    for (NodeDef node : nodes.subList(0, Math.min(Compared.MAX_SHOWN, nodes.size()))) {
      NodeType type = requireNonNull(NodeTypes.find(node.type()));
      if (!type.settings().isEmpty()) {
        items.add(
            new Item.Line(
                "node/" + node.name(),
                node.name() + " (" + type.name() + ")",
                type.help(),
                "sheet-heading"));
        type.settings().forEach(setting -> items.add(setting(node, setting)));
      }
    }
    items.addAll(Compared.overflow("more-nodes", nodes.size(), "nodes"));
    items.add(
        new Item.Line(
            "routes", "Routes", "An actor takes the first that matches", "sheet-heading"));
    for (int i = 0; i < Math.min(Compared.MAX_SHOWN, graph.routes().size()); i++) {
      route(i, nodes, items);
    }
    items.addAll(Compared.overflow("more-routes", graph.routes().size(), "routes"));
    items.add(
        new Item.Toggle(
            "graph-retryPending",
            "retryPending, in all nodes",
            "A teaching switch: when off, an actor that once lacked an owning connection waits for ever",
            graph.retryPending(),
            on -> new Command.SetGraph(new GraphDef(null, graph.nodes(), graph.routes(), on))));
    return items;
  }

  private Item setting(NodeDef node, Setting<?> setting) {
    String id = "node/" + node.name() + "/" + setting.name();
    Object value = node.get(setting);
    if (value instanceof Boolean on) {
      return new Item.Toggle(
          id, setting.name(), setting.help(), on, next -> set(node, setting, next));
    }
    return new Item.Typed(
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
        ? Typing.show(point)
        : Typing.show(((Number) value).doubleValue());
  }

  private static Object read(Setting<?> setting, String text) {
    return switch (setting.kind()) {
      case FLAG -> Boolean.valueOf(text);
      case COUNT -> Integer.valueOf(Typing.whole(text, setting.min(), setting.max()));
      case NUMBER -> Double.valueOf(Typing.number(text, setting.min(), setting.max()));
      case POINT -> Typing.vec(text);
      case TAGS -> Typing.tags(text);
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

  private void route(int index, List<NodeDef> nodes, List<Item> items) {
    RouteDef route = graph.routes().get(index);
    String id = "route/" + (index + 1);
    String who =
        Stream.of(route.className(), route.flag() == null ? null : Codes.of(route.flag()))
            .filter(Objects::nonNull)
            .collect(Collectors.joining(" and "));
    items.add(
        new Item.Line(
            id,
            (index + 1) + ". " + (!who.isEmpty() ? who : index == 0 ? "Every actor" : "The rest"),
            "",
            "route-title"));
    items.add(
        new Item.SomeOf(
            id + "/to",
            "to",
            "The nodes that route " + (index + 1) + " leads to",
            nodes.stream().map(NodeDef::name).toList(),
            route.to(),
            to -> reroute(index, to, route.as())));
    if (nodes.stream()
        .anyMatch(node -> GridNode.TYPE.is(node) && route.to().contains(node.name()))) {
      items.add(
          new Item.OneOf(
              id + "/as",
              "as",
              "How a grid keeps the actors of route " + (index + 1),
              Stream.of(RouteDef.Mode.values()).map(Codes::of).toList(),
              Codes.of(route.as()),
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
