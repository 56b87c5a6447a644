package repscope.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The node types that a scene can name. */
public final class NodeTypes {
  public static final List<NodeType> ALL =
      List.of(
          ActorListNode.TYPE,
          TagFilterNode.TYPE,
          ConnectionNode.TYPE,
          TeamNode.TYPE,
          GridNode.TYPE,
          FrequencyLimiterNode.TYPE);

  private NodeTypes() {}

  public static @Nullable NodeType find(String name) {
    return ALL.stream().filter(type -> type.name().equalsIgnoreCase(name)).findFirst().orElse(null);
  }
}
