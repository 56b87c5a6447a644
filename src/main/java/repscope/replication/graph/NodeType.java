package repscope.replication.graph;

import java.util.List;
import java.util.function.Function;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;

/** A kind of node: its name in a scene, its settings, and how to make one. */
public final class NodeType {
  private final String name;
  private final String help;
  private final List<Setting<?>> settings;
  private final Function<NodeDef, GraphNode> factory;

  public NodeType(
      String name, String help, List<Setting<?>> settings, Function<NodeDef, GraphNode> factory) {
    this.name = name;
    this.help = help;
    this.settings = settings;
    this.factory = factory;
  }

  public String name() {
    return name;
  }

  /** One sentence on what it returns. */
  public String help() {
    return help;
  }

  public List<Setting<?>> settings() {
    return settings;
  }

  /** Whether the definition is of this type. */
  public boolean is(NodeDef def) {
    return name.equalsIgnoreCase(def.type());
  }

  GraphNode create(NodeDef def) {
    return factory.apply(def);
  }
}
