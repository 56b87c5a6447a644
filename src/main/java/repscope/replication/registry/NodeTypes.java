package repscope.replication.registry;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import repscope.replication.graph.NodeType;
import repscope.replication.graph.grid.GridNode;
import repscope.replication.graph.nodes.ActorListNode;
import repscope.replication.graph.nodes.ConnectionNode;
import repscope.replication.graph.nodes.FrequencyLimiterNode;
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
              GridNode.TYPE,
              FrequencyLimiterNode.TYPE));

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
}
