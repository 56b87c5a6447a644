package repscope.ui.summary;

import java.util.List;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.tags.GameplayTag;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.graph.nodes.TeamNode;

/**
 * What a graph makes of tags and teams, so that the window can say when a switch will do nothing.
 */
public record GraphTagUse(List<GameplayTag> hideTags, List<GameplayTag> revealTags, boolean teams) {
  public static GraphTagUse of(GraphDef graph) {
    List<NodeDef> filters =
        graph.allNodes().stream()
            .filter(node -> node.type().equals(TagFilterNode.TYPE.name()))
            .toList();
    return new GraphTagUse(
        filters.stream()
            .flatMap(node -> node.get(TagFilterNode.HIDE_TAGS).stream())
            .distinct()
            .toList(),
        filters.stream()
            .flatMap(node -> node.get(TagFilterNode.REVEAL_TAGS).stream())
            .distinct()
            .toList(),
        filters.stream().anyMatch(node -> node.get(TagFilterNode.REVEAL_TO_TEAM))
            || graph.allNodes().stream()
                .anyMatch(
                    node -> node.type().equals(TeamNode.TYPE.name()) && node.get(TeamNode.SHARE)));
  }
}
