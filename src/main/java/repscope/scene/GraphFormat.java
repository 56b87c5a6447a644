package repscope.scene;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import repscope.graph.GraphDef;
import repscope.graph.NodeDef;
import repscope.graph.NodeType;
import repscope.graph.NodeTypes;
import repscope.graph.Presets;
import repscope.graph.RouteDef;
import repscope.graph.Setting;
import repscope.world.Names;

/** A preset's name, or nodes and routes. A node's fields are the settings that its type lists. */
final class GraphFormat {
  static final String DEFAULT = "basic";

  private final Vocabulary nodes = new Vocabulary("node");
  private final Map<String, Located> declared = new HashMap<>();

  private GraphFormat() {}

  static GraphDef read(Input in) {
    if (in.json().isObject()) {
      return in.object("a graph", new GraphFormat()::writtenOut);
    }
    String name = null;
    if (in.json().isTextual()) {
      name = in.oneOf("graph preset", Presets.NAMES);
    } else {
      in.mustBe("a preset's name, or an object with \"nodes\" and \"routes\"");
    }
    return requireNonNull(Presets.find(name == null ? DEFAULT : name));
  }

  private GraphDef writtenOut(Fields f) {
    List<NodeDef> top = nodes(f.need("nodes"));
    if (declared.size() > Limits.NODES) {
      f.fault("the graph is over the limit of " + Names.figure(Limits.NODES) + " nodes");
    }
    if (f.has("nodes")) {
      nodes.complete();
    }
    return new GraphDef(
        null,
        top,
        f.get("routes").list(Limits.DEFINITIONS, in -> in.object("a route", this::route)),
        f.get("retryPending").flag(true));
  }

  private List<NodeDef> nodes(Input in) {
    return in.list(Limits.NODES, entry -> entry.object("a node", this::node));
  }

  private NodeDef node(Fields f) {
    Input in = f.need("name");
    String name = nodes.add(in.name());
    Located first = declared.putIfAbsent(Names.key(name), in.place());
    if (first != null && !name.isEmpty()) {
      in.fault(Input.duplicate(name, first));
    }
    String typeName =
        f.need("type").oneOf("node type", NodeTypes.ALL.stream().map(NodeType::name).toList());
    NodeType type = typeName == null ? null : NodeTypes.find(typeName);
    Map<String, Object> settings = new LinkedHashMap<>();
    if (type == null) {
      f.skipRest();
    } else {
      f.describeAs("a node of type " + type.name());
      for (Setting<?> setting : type.settings()) {
        Input value = f.get(setting.name());
        if (value.isGiven()) {
          settings.put(setting.name(), setting(setting, value));
        }
      }
    }
    return new NodeDef(
        name,
        type == null ? "" : type.name(),
        Collections.unmodifiableMap(settings),
        nodes(f.get("children")));
  }

  private static Object setting(Setting<?> setting, Input in) {
    return switch (setting.kind()) {
      case FLAG -> in.flag(false);
      case COUNT -> in.count((int) setting.min(), (int) setting.max(), 1);
      case NUMBER -> in.number(setting.min(), setting.max(), setting.min());
      case POINT -> ValueFormat.vec(in);
      case TAGS -> in.scope().tagList(in);
    };
  }

  private RouteDef route(Fields f) {
    return new RouteDef(
        f.get("class").orNull(f.scope().classes::read),
        f.get("flag").orNull(in -> in.word("flag", RouteDef.Flag.OWNED)),
        f.get("to").list(nodes::read).stream().distinct().toList(),
        f.get("as").word("route mode", RouteDef.Mode.DYNAMIC));
  }

  static JsonNode write(GraphDef graph) {
    String preset = graph.preset();
    if (preset != null && (graph.isLegacy() || graph.equals(Presets.find(preset)))) {
      return Output.of(preset);
    }
    return new Output()
        .put("nodes", graph.nodes().stream().map(GraphFormat::writeNode).toList())
        .put("routes", graph.routes().stream().map(GraphFormat::writeRoute).toList())
        .put("retryPending", graph.retryPending(), true)
        .json();
  }

  static Output writeNode(NodeDef node) {
    Output out = new Output().put("name", node.name()).put("type", node.type());
    // The type's order, since a map of settings need not have one.
    requireNonNull(NodeTypes.find(node.type()))
        .settings()
        .forEach(setting -> out.put(setting.name(), node.settings().get(setting.name())));
    return out.each("children", node.children(), GraphFormat::writeNode);
  }

  static Output writeRoute(RouteDef route) {
    return new Output()
        .put("class", route.className())
        .put("flag", route.flag())
        .put("to", route.to())
        .put("as", route.as(), RouteDef.Mode.DYNAMIC);
  }
}
