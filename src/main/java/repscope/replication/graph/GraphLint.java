package repscope.replication.graph;

import java.util.List;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;

/** What a node type's lint checks can read, and where they report. */
public record GraphLint(SceneDryRun scene, LintReport report, NodeCatalog catalog) {
  public GraphDef graph() {
    return scene.scene.graph();
  }

  /** The graph's nodes of this type, at any depth. */
  public List<NodeDef> nodes(NodeType type) {
    return graph().allNodes().stream().filter(type::is).toList();
  }

  /** Whether the actor is routed to a node with the trait. */
  public boolean isIn(LintActor actor, NodeType.Trait trait) {
    return actor.nodes.stream().anyMatch(node -> catalog.has(node, trait));
  }

  public boolean needsOwner(NodeDef node) {
    return catalog.has(node, NodeType.Trait.NEEDS_OWNER);
  }
}
