package repscope.unreal.toscene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.value.Vec;
import repscope.replication.registry.NodeTypes;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.ini.GameSettings;
import repscope.util.Names;

/** Lays a game's routes and grid settings over the {@code lyra} preset. */
final class LyraGraph {
  private static final String GRID = ClassRoute.Target.GRID.nodeType;

  private final GraphDef preset;
  private final ClassTable classes;
  private final Assumptions assumed;
  private final List<NodeDef> nodes;

  LyraGraph(GraphDef preset, ClassTable classes, Assumptions assumed) {
    this.preset = preset;
    this.classes = classes;
    this.assumed = assumed;
    nodes = new ArrayList<>(preset.nodes());
  }

  /** The routes are of classes in the table, and their mappings have a known target. */
  GraphDef with(List<ClassRoute> stated, GameSettings.Grid grid) {
    assumed.add(
        "the nodes, class settings and other routes of the lyra preset, since the settings are in Lyra's manner");
    List<RouteDef> own = stated.stream().map(this::route).toList();
    List<RouteDef> routes = new ArrayList<>(own);
    routes.removeIf(route -> Names.same(route.className(), "Actor"));
    routes.sort(
        Comparator.comparingInt(
            route -> -type(requireNonNull(route.className())).lineage().size()));
    // An entry for Actor replaces only the last route, since flags still decide for their classes.
    RouteDef rest =
        own.stream()
            .filter(route -> Names.same(route.className(), "Actor"))
            .findFirst()
            .orElse(null);
    for (RouteDef usual : preset.routes()) {
      if (rest != null && usual.className() == null && usual.flag() == null) {
        routes.add(new RouteDef(null, null, rest.to(), rest.as()));
      } else if (own.stream()
          .noneMatch(route -> Names.same(route.className(), usual.className()))) {
        routes.add(placeFor(usual, routes), usual);
      }
    }
    nodes.replaceAll(node -> node.type().equals(GRID) ? grid(node, grid) : node);
    return preset.with("nodes", List.copyOf(nodes)).with("routes", List.copyOf(routes));
  }

  /** A class's route goes before those of its ancestors, since the first that matches wins. */
  private int placeFor(RouteDef usual, List<RouteDef> routes) {
    String name = usual.className();
    return IntStream.range(0, routes.size())
        .filter(
            i ->
                name != null
                    && routes.get(i).className() != null
                    && routes.get(i).matches(type(name), true))
        .findFirst()
        .orElse(routes.size());
  }

  private RouteDef route(ClassRoute route) {
    if (!route.isStandard()) {
      assumed.add("the meaning of the game's own mapping", route.mapping());
    }
    ClassRoute.Target target = route.target();
    List<String> to =
        target == ClassRoute.Target.NOWHERE
            ? servedAnyway(type(route.className()))
            : List.of(nodeFor(target));
    return new RouteDef(
        route.className(),
        null,
        to,
        target == ClassRoute.Target.GRID ? route.mode() : RouteDef.Mode.DYNAMIC);
  }

  /**
   * Lyra leaves PlayerStates and controllers unrouted, since their nodes find them by themselves.
   */
  private List<String> servedAnyway(ActorClass type) {
    return preset.routes().stream()
        .filter(usual -> usual.className() != null && usual.matches(type, true))
        .map(RouteDef::to)
        .findFirst()
        .orElse(List.of());
  }

  private String nodeFor(ClassRoute.Target target) {
    for (NodeDef node : nodes) {
      if (node.type().equals(target.nodeType)) {
        return node.name();
      }
    }
    nodes.add(NodeDef.of(target.nodes().get(0), target.nodeType));
    return target.nodes().get(0);
  }

  private NodeDef grid(NodeDef node, GameSettings.Grid stated) {
    Setting<Double> cellSize = NodeTypes.setting(GRID, "cellSize", Double.class);
    Setting<Vec> bias = NodeTypes.setting(GRID, "bias", Vec.class);
    Setting<Integer> buckets = NodeTypes.setting(GRID, "buckets", Integer.class);
    Setting<Boolean> rebuild = NodeTypes.setting(GRID, "rebuild", Boolean.class);
    return node.with(cellSize, or(stated.cellSize(), node.get(cellSize), "cell size"))
        .with(
            bias,
            new Vec(
                or(stated.biasX(), node.get(bias).x(), "bias X"),
                or(stated.biasY(), node.get(bias).y(), "bias Y"),
                0))
        .with(buckets, or(stated.buckets(), node.get(buckets), "number of buckets"))
        .with(rebuild, or(stated.rebuild(), node.get(rebuild), "rebuild"));
  }

  private <T> T or(@Nullable T stated, T usual, String what) {
    if (stated != null) {
      return stated;
    }
    assumed.add(
        "the grid's "
            + what
            + " ("
            + (usual instanceof Number number ? Names.figure(number.doubleValue()) : usual)
            + ")");
    return usual;
  }

  private ActorClass type(String name) {
    return requireNonNull(classes.find(name));
  }
}
