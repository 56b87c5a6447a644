package repscope.analysis.convert;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;

/**
 * One way in which a graph returns the actors of a class.
 *
 * @param when the condition on the actor and the viewer; empty if there is none
 * @param culled whether they must be in range too
 * @param secret whether a filter or a rule sets the condition, which must then act at once
 */
record Offer(String node, String when, boolean culled, boolean secret) {
  private static final Setting<Boolean> SHARE = NodeTypes.setting("team", "share", Boolean.class);
  private static final Setting<Boolean> REVEAL_TO_TEAM =
      NodeTypes.setting("tagFilter", "revealToTeam", Boolean.class);
  private static final Setting<String> WHEN = NodeTypes.setting("rule", "when", String.class);

  /** What the node, with the nodes above it, does with an actor of this class. */
  static Offer of(GraphDef graph, NodeDef node, ActorClass type) {
    NodeType kind = NodeTypes.of(node);
    String own =
        isOfType(node, "team") && node.get(SHARE)
            ? Conditions.TEAM
            : kind.has(NodeType.Trait.NEEDS_OWNER) ? Conditions.OWNED : "";
    List<NodeDef> filters =
        graph.allNodes().stream().filter(outer -> contains(outer, node)).toList();
    String passes = Conditions.all(filters.stream().map(Offer::conditionOf));
    boolean ignoresCull =
        kind.ignoresCull(node)
            || filters.stream()
                .anyMatch(
                    outer -> isOfType(outer, "rule") && NodeTypes.of(outer).ignoresCull(outer));
    boolean culled =
        type.cullDistance() > 0
            && (kind.has(NodeType.Trait.SPATIAL) || (type.distancePriority() != 0 && !ignoresCull));
    return new Offer(
        filters.stream()
            .filter(outer -> !conditionOf(outer).isBlank())
            .findFirst()
            .orElse(node)
            .name(),
        Conditions.all(Stream.of(own, passes)),
        culled,
        !passes.isEmpty());
  }

  static boolean isOfType(NodeDef node, String type) {
    return node.type().equalsIgnoreCase(type);
  }

  Offer unculled() {
    return new Offer(node, when, false, secret);
  }

  /** What an actor must meet to pass the node's filter. */
  private static String conditionOf(NodeDef node) {
    if (isOfType(node, "rule")) {
      return node.get(WHEN).strip();
    }
    NodeType.TagUse tags = NodeTypes.of(node).tagUse(node);
    if (!isOfType(node, "tagFilter") || tags.hiding().isEmpty()) {
      return "";
    }
    return Conditions.any(
        Stream.of(
                Conditions.not(Conditions.hasAnyTag("actor", tags.hiding())),
                node.get(REVEAL_TO_TEAM) ? Conditions.TEAM : null,
                tags.revealing().isEmpty()
                    ? null
                    : Conditions.all(
                        Stream.of(
                            "has(viewer.pawn)",
                            Conditions.hasAnyTag("viewer.pawn", tags.revealing()))))
            .filter(Objects::nonNull));
  }

  private static boolean contains(NodeDef node, NodeDef inner) {
    return node.name().equals(inner.name())
        || node.children().stream().anyMatch(child -> contains(child, inner));
  }
}
