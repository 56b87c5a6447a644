package repscope.ui.summary;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.tags.GameplayTag;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.replication.rule.RuleExpression;

/** How a graph reacts to tags and teams, so that the window can say when a switch has no effect. */
public record GraphTagUse(List<GameplayTag> hideTags, List<GameplayTag> revealTags, boolean teams) {
  public static GraphTagUse of(GraphDef graph) {
    List<NodeType.TagUse> uses =
        Stream.concat(graph.allNodes().stream(), groupsAsRules(graph.iris()))
            .map(node -> NodeTypes.of(node).tagUse(node))
            .toList();
    return new GraphTagUse(
        uses.stream().flatMap(use -> use.hiding().stream()).distinct().toList(),
        uses.stream().flatMap(use -> use.revealing().stream()).distinct().toList(),
        uses.stream().anyMatch(NodeType.TagUse::teams));
  }

  /** A group uses tags and teams as a rule node with its condition would. */
  private static Stream<NodeDef> groupsAsRules(@Nullable IrisDef iris) {
    Setting<String> when = NodeTypes.setting("rule", "when", String.class);
    return iris == null
        ? Stream.empty()
        : Stream.concat(
                iris.exclusions().stream()
                    .filter(group -> !group.when().isBlank())
                    .map(group -> "!(" + group.when() + "\n)"),
                iris.inclusions().stream().map(IrisDef.Group::when))
            .filter(text -> RuleExpression.isValid(text, RuleExpression.Kind.CONDITION))
            .map(text -> NodeDef.of("Group", "rule").with(when, text));
  }
}
