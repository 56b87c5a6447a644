package repscope.replication.graph;

import java.util.List;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.util.CommandException;

/** The node types that a graph can use. */
public interface NodeCatalog {
  List<NodeType> types();

  /** The node's type, or a {@link CommandException}. */
  default NodeType typeOf(NodeDef node) {
    return types().stream()
        .filter(type -> type.is(node))
        .findFirst()
        .orElseThrow(() -> new CommandException("there is no node type " + node.type()));
  }

  default boolean has(NodeDef node, NodeType.Trait trait) {
    return typeOf(node).has(trait);
  }

  /**
   * Whether the graph records the location of an actor that is routed to these nodes. An actor in
   * no node can still be returned as a pawn or view target, so those nodes decide for it.
   */
  default boolean recordsPlace(GraphDef graph, List<NodeDef> nodes) {
    if (nodes.isEmpty()) {
      return graph.allNodes().stream()
          .filter(node -> has(node, NodeType.Trait.RETURNS_OWN_PAWN))
          .allMatch(node -> node.get(NodeType.UPDATES_PLACES));
    }
    return nodes.stream()
        .anyMatch(node -> has(node, NodeType.Trait.SPATIAL) || node.get(NodeType.UPDATES_PLACES));
  }
}
