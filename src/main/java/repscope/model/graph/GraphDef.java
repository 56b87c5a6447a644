package repscope.model.graph;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;

/**
 * A graph as a scene declares it, or the legacy driver.
 *
 * @param preset the preset's name, or null for a graph that is written out
 * @param retryPending false makes an actor that once lacked an owning connection wait for ever
 */
public record GraphDef(
    @Nullable String preset, List<NodeDef> nodes, List<RouteDef> routes, boolean retryPending) {
  public boolean isLegacy() {
    return "legacy".equals(preset);
  }

  /** Every node, each before its children. */
  public List<NodeDef> allNodes() {
    return nodes.stream().flatMap(GraphDef::flatten).toList();
  }

  /** The index of the first route that matches, or -1. */
  public int routeFor(ActorClass type, boolean hasOwner) {
    for (int i = 0; i < routes.size(); i++) {
      if (routes.get(i).matches(type, hasOwner)) {
        return i;
      }
    }
    return -1;
  }

  /** This graph written out, with the change made to every node at any depth. */
  public GraphDef mapNodes(UnaryOperator<NodeDef> change) {
    return new GraphDef(null, map(nodes, change), routes, retryPending);
  }

  private static List<NodeDef> map(List<NodeDef> nodes, UnaryOperator<NodeDef> change) {
    return nodes.stream()
        .map(
            node ->
                change.apply(
                    new NodeDef(
                        node.name(), node.type(), node.settings(), map(node.children(), change))))
        .toList();
  }

  private static Stream<NodeDef> flatten(NodeDef node) {
    return Stream.concat(Stream.of(node), node.children().stream().flatMap(GraphDef::flatten));
  }
}
