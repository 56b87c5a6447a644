package repscope.ui.summary;

import java.util.List;
import repscope.model.graph.GraphDef;
import repscope.model.tags.GameplayTag;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;

/** How a graph reacts to tags and teams, so that the window can say when a switch has no effect. */
public record GraphTagUse(List<GameplayTag> hideTags, List<GameplayTag> revealTags, boolean teams) {
  public static GraphTagUse of(GraphDef graph) {
    List<NodeType.TagUse> uses =
        graph.allNodes().stream().map(node -> NodeTypes.of(node).tagUse(node)).toList();
    return new GraphTagUse(
        uses.stream().flatMap(use -> use.hiding().stream()).distinct().toList(),
        uses.stream().flatMap(use -> use.revealing().stream()).distinct().toList(),
        uses.stream().anyMatch(NodeType.TagUse::teams));
  }
}
