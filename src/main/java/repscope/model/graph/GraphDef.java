package repscope.model.graph;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.FLAG;
import static repscope.model.format.FieldType.listOf;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.Shape;

/**
 * A graph as a scene declares it, or the legacy driver.
 *
 * @param preset the preset's name, or null for a graph that is written out
 */
public record GraphDef(
    @Nullable String preset, List<NodeDef> nodes, List<RouteDef> routes, boolean retryPending) {

  /** The preset of a scene that names no graph. */
  public static final String DEFAULT_PRESET = "basic";

  /** A graph that is written out. */
  public static final Shape SHAPE =
      Shape.of(
          GraphDef.class,
          "graph",
          "a graph",
          required("nodes", listOf(NodeDef.SHAPE, FormatLimits.NODES), "The top-level nodes."),
          optional(
                  "routes",
                  listOf(RouteDef.SHAPE, FormatLimits.DEFINITIONS),
                  "An actor takes the first route that matches it.")
              .with(Field.Trait.ALWAYS_WRITTEN),
          optional(
                  "retryPending",
                  FLAG,
                  "When false, an actor that once lacked an owning connection waits forever.")
              .orElse(true));

  public static final Field<Object> FIELD =
      optional(
              "graph",
              FieldType.holding(FieldType.Kind.GRAPH, 0, () -> SHAPE),
              "A preset, or the scene's own nodes and routes.")
          .defaultMeans(DEFAULT_PRESET)
          .startsAs(DEFAULT_PRESET);

  /** Every node, each before its children. */
  public List<NodeDef> allNodes() {
    return nodes.stream().flatMap(GraphDef::flatten).toList();
  }

  /** The nodes that the route sends to. */
  public List<NodeDef> targetsOf(RouteDef route) {
    return allNodes().stream()
        .filter(node -> route.to().stream().anyMatch(node.name()::equalsIgnoreCase))
        .toList();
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
