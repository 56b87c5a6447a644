package repscope.io.scene;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.GraphPresets;
import repscope.replication.registry.NodeTypes;
import repscope.util.Names;

/** A preset's name, or nodes and routes. A node's fields are the settings that its type lists. */
final class GraphFormat {
  static final String DEFAULT = "basic";

  private final DeclaredNames nodes = new DeclaredNames("node");
  private final Map<String, LocatedJson> declared = new HashMap<>();

  private GraphFormat() {}

  static GraphDef read(ValueReader in) {
    if (in.json().isObject()) {
      return in.object("a graph", new GraphFormat()::writtenOut);
    }
    String name = null;
    if (in.json().isTextual()) {
      name = in.oneOf("graph preset", GraphPresets.NAMES);
    } else {
      in.mustBe("a preset's name, or an object with \"nodes\" and \"routes\"");
    }
    return requireNonNull(GraphPresets.find(name == null ? DEFAULT : name));
  }

  private GraphDef writtenOut(ObjectReader f) {
    List<NodeDef> top = nodes(f.need("nodes"));
    if (declared.size() > SceneLimits.NODES) {
      f.fault("the graph is over the limit of " + Names.figure(SceneLimits.NODES) + " nodes");
    }
    if (f.has("nodes")) {
      nodes.complete();
    }
    return new GraphDef(
        null,
        top,
        f.get("routes").list(SceneLimits.DEFINITIONS, in -> in.object("a route", this::route)),
        f.get("retryPending").flag(true));
  }

  private List<NodeDef> nodes(ValueReader in) {
    return in.list(SceneLimits.NODES, entry -> entry.object("a node", this::node));
  }

  private NodeDef node(ObjectReader f) {
    ValueReader in = f.need("name");
    String name = nodes.add(in.name());
    LocatedJson first = declared.putIfAbsent(Names.key(name), in.place());
    if (first != null && !name.isEmpty()) {
      in.fault(ValueReader.duplicate(name, first));
    }
    String typeName =
        f.need("type").oneOf("node type", NodeTypes.all().stream().map(NodeType::name).toList());
    NodeType type = typeName == null ? null : NodeTypes.find(typeName);
    Map<String, Object> settings = new LinkedHashMap<>();
    if (type == null) {
      f.skipRest();
    } else {
      f.describeAs("a node of type " + type.name());
      for (Setting<?> setting : type.settings()) {
        ValueReader value = f.get(setting.name());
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

  private static Object setting(Setting<?> setting, ValueReader in) {
    return switch (setting.kind()) {
      case FLAG -> in.flag(false);
      case COUNT -> in.count((int) setting.min(), (int) setting.max(), 1);
      case NUMBER -> in.number(setting.min(), setting.max(), setting.min());
      case POINT -> ValueFormat.vec(in);
      case TAGS -> in.scope().tagList(in);
    };
  }

  private RouteDef route(ObjectReader f) {
    return new RouteDef(
        f.get("class").orNull(f.scope().classes::read),
        f.get("flag").orNull(in -> in.word("flag", RouteDef.Flag.OWNED)),
        f.get("to").list(nodes::read).stream().distinct().toList(),
        f.get("as").word("route mode", RouteDef.Mode.DYNAMIC));
  }

  static JsonNode write(GraphDef graph) {
    String preset = graph.preset();
    if (preset != null && (graph.isLegacy() || graph.equals(GraphPresets.find(preset)))) {
      return ObjectWriter.of(preset);
    }
    return new ObjectWriter()
        .put("nodes", graph.nodes().stream().map(GraphFormat::writeNode).toList())
        .put("routes", graph.routes().stream().map(GraphFormat::writeRoute).toList())
        .put("retryPending", graph.retryPending(), true)
        .json();
  }

  static ObjectWriter writeNode(NodeDef node) {
    ObjectWriter out = new ObjectWriter().put("name", node.name()).put("type", node.type());
    // The type's order, since a map of settings need not have one.
    requireNonNull(NodeTypes.find(node.type()))
        .settings()
        .forEach(setting -> out.put(setting.name(), node.settings().get(setting.name())));
    return out.each("children", node.children(), GraphFormat::writeNode);
  }

  static ObjectWriter writeRoute(RouteDef route) {
    return new ObjectWriter()
        .put("class", route.className())
        .put("flag", route.flag())
        .put("to", route.to())
        .put("as", route.as(), RouteDef.Mode.DYNAMIC);
  }
}
