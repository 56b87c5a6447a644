package repscope.model.graph;

import static repscope.model.format.Field.optional;
import static repscope.model.format.FieldType.FLAG;
import static repscope.model.format.FieldType.count;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.number;
import static repscope.model.format.FieldType.tableOf;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.Shape;
import repscope.model.value.Vec;

/**
 * A graph as a scene declares it, or the legacy driver, or Iris.
 *
 * @param preset the preset's name, or null for a graph that is written out
 * @param destructionDistance null if it is not stated; see {@link #destructionDistanceIn}
 */
public record GraphDef(
    @Nullable String preset,
    List<NodeDef> nodes,
    List<RouteDef> routes,
    boolean retryPending,
    List<GraphClassDef> classes,
    @Nullable Double destructionDistance,
    double fastPathRange,
    int fastPathBytes,
    @Nullable IrisDef iris) {

  /** The preset of a scene that names no graph. */
  public static final String DEFAULT_PRESET = "basic";

  private static final double FAST_PATH_RANGE = 0.1;
  private static final int FAST_PATH_BYTES = 256;

  public static final Field<Double> DESTRUCTION_DISTANCE =
      optional(
              "destructionDistance",
              number(0, Vec.LIMIT),
              "A client that has a copy but no channel is told of a destruction only within this distance; 0 means no limit.")
          .orElse(15000.0)
          .inVersion1(0.0)
          .inUnreal("DestructInfoMaxDistanceSquared");

  /** A graph that is written out. */
  public static final Shape SHAPE =
      Shape.of(
              GraphDef.class,
              "graph",
              "a graph",
              optional(
                      "nodes",
                      listOf(NodeDef.SHAPE, FormatLimits.NODES),
                      "The top-level nodes. They are required, unless `iris` is given.")
                  .with(Field.Trait.ALWAYS_WRITTEN),
              optional(
                      "routes",
                      listOf(RouteDef.SHAPE, FormatLimits.DEFINITIONS),
                      "An actor takes the first route that matches it.")
                  .with(Field.Trait.ALWAYS_WRITTEN),
              optional(
                      "retryPending",
                      FLAG,
                      "When false, an actor that once lacked an owning connection waits forever.")
                  .orElse(true),
              optional(
                      "classes",
                      tableOf(GraphClassDef.SHAPE),
                      "Settings that the graph gives to classes. Those in the scene's own classes win.")
                  .inUnreal("InitGlobalActorClassSettings"),
              DESTRUCTION_DISTANCE,
              optional(
                      "fastPathRange",
                      number(0, 1),
                      "The fast path skips an actor behind the viewer if its squared distance is over this share of its squared cull distance.")
                  .orElse(FAST_PATH_RANGE)
                  .inUnreal("DistanceRequirementPct"),
              optional(
                      "fastPathBytes",
                      count(0, 1_000_000_000),
                      "The fast path stops once it has sent a connection more bytes than this in one tick.")
                  .orElse(FAST_PATH_BYTES)
                  .inUnreal("MaxBitsPerFrame"),
              optional(
                      "iris",
                      FieldType.object(IrisDef.SHAPE),
                      "Runs Iris in place of a graph. Of the other fields, only `classes` may be given.")
                  .defaultMeans("none"))
          .needingOneOf("nodes", "iris");

  public static final Field<Object> FIELD =
      optional(
              "graph",
              FieldType.holding(FieldType.Kind.GRAPH, 0, () -> SHAPE),
              "A preset, or the scene's own nodes and routes.")
          .defaultMeans(DEFAULT_PRESET)
          .startsAs(DEFAULT_PRESET);

  /** A graph that has the defaults for all other fields. */
  public GraphDef(
      @Nullable String preset, List<NodeDef> nodes, List<RouteDef> routes, boolean retryPending) {
    this(
        preset,
        nodes,
        routes,
        retryPending,
        List.of(),
        null,
        FAST_PATH_RANGE,
        FAST_PATH_BYTES,
        null);
  }

  /** Iris with these settings, written out. */
  public static GraphDef of(IrisDef iris) {
    return new GraphDef(null, List.of(), List.of(), true).with("iris", iris);
  }

  /** The destruction distance in a scene of this version; 0 means no limit. */
  public double destructionDistanceIn(int version) {
    return DESTRUCTION_DISTANCE.statedOrDefault(destructionDistance, version);
  }

  /** This graph written out, with another value in one field of {@link #SHAPE}. */
  public GraphDef with(String key, Object value) {
    return (GraphDef) SHAPE.with(this, key, value);
  }

  /**
   * This graph written out, with nodes that take their defaults from this version of the format.
   */
  public GraphDef inVersion(int version) {
    return mapNodes(
        node -> new NodeDef(node.name(), node.type(), node.settings(), node.children(), version));
  }

  /** The settings in {@link #classes}, by the name of the class. */
  public Map<String, ClassSettings> classSettings() {
    return classes.stream()
        .collect(
            Collectors.toMap(
                GraphClassDef::name, GraphClassDef::settings, (first, second) -> second));
  }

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
    return with("nodes", map(nodes, change));
  }

  private static List<NodeDef> map(List<NodeDef> nodes, UnaryOperator<NodeDef> change) {
    return nodes.stream()
        .map(
            node ->
                change.apply(
                    new NodeDef(
                        node.name(),
                        node.type(),
                        node.settings(),
                        map(node.children(), change),
                        node.version())))
        .toList();
  }

  private static Stream<NodeDef> flatten(NodeDef node) {
    return Stream.concat(Stream.of(node), node.children().stream().flatMap(GraphDef::flatten));
  }

  /** The first node that the route names and that this graph lacks, or null if it has them all. */
  public @Nullable String missingNode(RouteDef route) {
    List<NodeDef> all = allNodes();
    return route.to().stream()
        .filter(name -> all.stream().noneMatch(node -> node.name().equalsIgnoreCase(name)))
        .findFirst()
        .orElse(null);
  }
}
