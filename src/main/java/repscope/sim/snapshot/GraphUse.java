package repscope.sim.snapshot;

import java.util.List;
import repscope.graph.GraphDef;
import repscope.graph.NodeDef;
import repscope.graph.TagFilterNode;
import repscope.graph.TeamNode;
import repscope.tags.Tag;

/**
 * What a graph makes of tags and teams, so that the window can say when a switch will do nothing.
 */
public record GraphUse(List<Tag> hideTags, List<Tag> revealTags, boolean teams) {
  public static GraphUse of(GraphDef graph) {
    List<NodeDef> filters =
        graph.allNodes().stream()
            .filter(node -> node.type().equals(TagFilterNode.TYPE.name()))
            .toList();
    return new GraphUse(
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
