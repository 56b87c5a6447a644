package repscope.replication.registry;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.replication.graph.NodeCatalog;
import repscope.replication.graph.NodeType;
import repscope.replication.graph.grid.GridNodeType;
import repscope.replication.graph.nodes.ActorListNode;
import repscope.replication.graph.nodes.ConnectionNode;
import repscope.replication.graph.nodes.FrequencyLimiterNode;
import repscope.replication.graph.nodes.RuleNodeType;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.graph.nodes.TeamNode;

/** The node types that a scene can name. */
public final class NodeTypes {
  private static final List<NodeType> ALL =
      new CopyOnWriteArrayList<>(
          List.of(
              ActorListNode.TYPE,
              TagFilterNode.TYPE,
              ConnectionNode.TYPE,
              TeamNode.TYPE,
              GridNodeType.TYPE,
              FrequencyLimiterNode.TYPE,
              RuleNodeType.TYPE));

  static final NodeCatalog CATALOG = () -> ALL;

  private NodeTypes() {}

  public static List<NodeType> all() {
    return List.copyOf(ALL);
  }

  /** Adds a type that is not built in, until the result is closed. */
  public static AutoCloseable register(NodeType type) {
    ALL.add(type);
    return () -> ALL.remove(type);
  }

  public static @Nullable NodeType find(String name) {
    return ALL.stream().filter(type -> type.name().equalsIgnoreCase(name)).findFirst().orElse(null);
  }

  /** The node's type, or a {@link CommandException}. */
  public static NodeType of(NodeDef node) {
    return CATALOG.typeOf(node);
  }

  /**
   * A setting of a built-in node type, by the names that a scene uses.
   *
   * @param valueType the class of the setting's values
   */
  @SuppressWarnings("unchecked") // The default value is checked against the class.
  public static <T> Setting<T> setting(String type, String name, Class<T> valueType) {
    return (Setting<T>)
        requireNonNull(find(type), type).settings().stream()
            .filter(
                setting -> setting.name().equals(name) && valueType.isInstance(setting.fallback()))
            .findFirst()
            .orElseThrow();
  }
}
