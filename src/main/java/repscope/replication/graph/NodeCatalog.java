package repscope.replication.graph;

import java.util.List;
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
}
