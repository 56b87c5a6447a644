package repscope.replication.graph.grid;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.GridGeometry;
import repscope.frame.NodeDescription;
import repscope.frame.ReplicationView;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.Player;
import repscope.model.world.Problem;
import repscope.model.world.Viewpoint;
import repscope.replication.gather.GatheredList;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.NodeContext;

/**
 * Puts each actor in every cell within its cull distance, and returns the cell under each viewer.
 */
final class GridNode implements GraphNode, ReplicationView.Grid {
  private static final String WIDE = "Too wide for cells";

  private final NodeDef def;
  private final boolean trickles;
  private final boolean fastPath;

  /** How the filter treats the dynamic actors whose turn it is. */
  private final GatheredList.Use dynamicUse;

  private final List<String> bucketNames;
  private final GridPlacement placement;
  private final List<DormantTrickle> trickleByPlayer = new ArrayList<>();

  GridNode(NodeDef def) {
    this(
        def,
        new GridPlacement(
            GridNodeType.geometry(def),
            GridNodeType.TYPE.buckets(def),
            def.get(GridNodeType.REBUILD)));
  }

  private GridNode(NodeDef def, GridPlacement placement) {
    this.def = def;
    this.placement = placement;
    trickles = def.get(GridNodeType.TRICKLE);
    fastPath = def.get(GridNodeType.FAST_PATH);
    GatheredList.Use byFrequency =
        fastPath
            ? GatheredList.Use.SPATIAL_FREQUENCY_AND_FAST_PATH
            : GatheredList.Use.SPATIAL_FREQUENCY;
    dynamicUse = def.get(GridNodeType.SPATIAL_FREQUENCY) ? byFrequency : GatheredList.Use.ORDINARY;
    bucketNames =
        IntStream.rangeClosed(1, GridNodeType.TYPE.buckets(def))
            .mapToObj(n -> "Dynamic Bucket " + n)
            .toList();
  }

  @Override
  public GridGeometry geometry() {
    return placement.geometry();
  }

  @Override
  public boolean wasRebuilt() {
    Vec stated = def.get(GridNodeType.BIAS);
    return geometry().biasX() != stated.x() || geometry().biasY() != stated.y();
  }

  @Override
  public int cellCount() {
    return placement.cells().sorted().size();
  }

  @Override
  public ReplicationView.Grid asGrid() {
    return this;
  }

  @Override
  public GridGeometry.@Nullable Block blockOf(Actor actor) {
    return placement.cells().blockOf(actor.id());
  }

  @Override
  public void add(Actor actor, RouteDef.Mode mode, NodeContext context) {
    if (mode == RouteDef.Mode.STATIC || (mode == RouteDef.Mode.DORMANCY && actor.dormant())) {
      context.locations().pin(actor);
      placement.addStatic(actor, context);
      return;
    }
    context.locations().track(actor);
    placement.addDynamic(actor);
    if (dynamicUse != GatheredList.Use.ORDINARY && actor.type().cullDistance() == 0) {
      context
          .world()
          .reportOnce(
              Problem.Code.NO_CULL_DISTANCE,
              def.name(),
              actor.name(),
              null,
              () ->
                  "%s skips %s, because spatialFrequency needs a cull distance and %s has none."
                      .formatted(
                          def.name(),
                          actor.name(),
                          actor.def().cullDistance() == null
                              ? "the class " + actor.type().name()
                              : "it"));
    }
  }

  @Override
  public void remove(Actor actor, NodeContext context) {
    placement.remove(actor);
    trickleByPlayer.forEach(trickle -> trickle.unculled.remove(actor.id()));
  }

  @Override
  public void dormancyChanged(Actor actor, RouteDef.Mode mode, NodeContext context) {
    if (mode == RouteDef.Mode.DYNAMIC) {
      return;
    }
    remove(actor, context);
    if (mode == RouteDef.Mode.STATIC) {
      placement.addStatic(actor, context);
    } else {
      add(actor, mode, context);
    }
  }

  /** Another cull distance means other cells, and another level may mean another list. */
  @Override
  public void redefined(Actor actor, ActorDef before, RouteDef.Mode mode, NodeContext context) {
    if (!Objects.equals(before.cullDistance(), actor.def().cullDistance())
        || !before.hasSameLevel(actor.def())) {
      remove(actor, context);
      add(actor, mode, context);
    }
  }

  @Override
  public void disconnected(Player player) {
    if (player.index() < trickleByPlayer.size()) {
      trickleByPlayer.set(player.index(), new DormantTrickle());
    }
  }

  @Override
  public void prepare(List<NetViewer> viewers, NodeContext context) {
    if (placement.prepare(context)) {
      trickleByPlayer.forEach(DormantTrickle::forgetCells);
    }
    for (NetViewer viewer : viewers) {
      Player player = viewer.player();
      while (trickles && trickleByPlayer.size() <= player.index()) {
        trickleByPlayer.add(new DormantTrickle());
      }
      for (Viewpoint each : viewer.viewpoints()) {
        if (geometry().isBelowBias(each.at().x(), each.at().y())) {
          placement.reportBelowBias(null, player.name(), context);
        }
      }
    }
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
    List<GridGeometry.Block> own = cellsUnder(viewer);
    DormantTrickle trickle = trickleOf(viewer);
    if (trickle != null) {
      trickle.beginGather(viewer);
    }
    for (GridGeometry.Block each : own) {
      GridCell cell = placement.cells().at(each.minX(), each.minY());
      if (cell != null) {
        int from = out.count();
        out.addStatic(def.name(), "Static", cell.statics);
        gatherDynamic(cell, out, context);
        out.addDormant(
            def.name(),
            "Dormant",
            cell.dormant,
            trickle == null ? null : trickle.unculled,
            trickle == null ? Actor.NONE : trickle.gather(cell, viewer, context.world()));
        if (own.size() > 1) {
          out.setCell(from, each);
        }
      }
    }
    if (!placement.wide.isEmpty()) {
      int from = out.count();
      out.add(def.name(), WIDE, placement.wide);
      out.retain(
          from, id -> !reached(own, placement.reach(context.world().actor(id), context)).isEmpty());
    }
  }

  @Override
  public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
    GridCell.ListKind listKind = placement.cells().listKindOf(actor.id());
    if (listKind == null) {
      return null;
    }
    GridGeometry.Block block = placement.reach(actor, context);
    List<GridGeometry.Block> own = cellsUnder(viewer);
    // With several cells, the actor is returned if it is its turn in any of them.
    NodeDecision best = null;
    for (GridGeometry.Block cell : own) {
      if (block.contains(cell.minX(), cell.minY()) && (best == null || best.withheld() != null)) {
        NodeDecision decision = explainIn(cell, listKind, actor, viewer, context);
        best = best == null || decision.withheld() == null ? decision : best;
      }
    }
    return best != null
        ? best
        : NodeDecision.withheld(
            def.name(),
            Reason.OTHER_CELL,
            context.words(
                () -> {
                  String cells =
                      own.stream().map(Object::toString).collect(Collectors.joining(" and "));
                  String stand =
                      viewer.viewpoints().size() == 1
                          ? ", and the viewer stands in "
                          : ", and the viewers stand in ";
                  return "has it in " + block + oldPlace(actor, context) + stand + cells;
                }));
  }

  @Override
  public NodeDescription describe(@Nullable Player player, NodeContext context) {
    return new NodeDescription(
        def.name(),
        NodeDescription.Kind.NODE,
        context.listing("Tracking", placement.dynamic).stream().findFirst().orElse(null),
        context.listing(WIDE, placement.wide),
        List.of(),
        placement.cells().sorted().stream().map(cell -> cell.describe(context)).toList());
  }

  @Override
  public void forEachHeld(NetViewer viewer, NodeContext context, IntConsumer actor) {
    for (GridGeometry.Block each : cellsUnder(viewer)) {
      GridCell cell = placement.cells().at(each.minX(), each.minY());
      if (cell != null) {
        Stream.concat(Stream.of(cell.statics, cell.inLevels, cell.dormant), Stream.of(cell.buckets))
            .flatMapToInt(list -> Arrays.stream(list.toArray()))
            .forEach(actor);
      }
    }
  }

  @Override
  public GraphNode copy() {
    GridNode copy = new GridNode(def, new GridPlacement(placement));
    trickleByPlayer.forEach(trickle -> copy.trickleByPlayer.add(new DormantTrickle(trickle)));
    return copy;
  }

  private void gatherDynamic(GridCell cell, GatheredLists out, NodeContext context) {
    int turn = turn(context);
    out.add(def.name(), bucketNames.get(turn), cell.buckets[turn], dynamicUse);
    out.add(def.name(), "Dynamic in levels", cell.inLevels, dynamicUse);
    for (int bucket = 0; fastPath && bucket < cell.buckets.length; bucket++) {
      if (bucket != turn) {
        out.add(
            def.name(), bucketNames.get(bucket), cell.buckets[bucket], GatheredList.Use.FAST_PATH);
      }
    }
  }

  /** The decision for one of the viewers' cells that the actor reaches. */
  private NodeDecision explainIn(
      GridGeometry.Block own,
      GridCell.ListKind listKind,
      Actor actor,
      NetViewer viewer,
      NodeContext context) {
    String name = def.name();
    if (placement.wide.contains(actor.id())) {
      return NodeDecision.returned(
          name,
          context.words(
              () -> "returns it in " + own + ", from its list of actors too wide for cells"));
    }
    if (listKind == GridCell.ListKind.STATIC || listKind == GridCell.ListKind.DORMANT) {
      DormantTrickle trickle = trickleOf(viewer);
      boolean trickled = trickle != null && trickle.unculled.contains(actor.id());
      String list =
          context.words(
              () ->
                  (listKind == GridCell.ListKind.STATIC ? "Static" : "Dormant")
                      + " list of "
                      + own);
      if (listKind == GridCell.ListKind.DORMANT
          && viewer.state().wasDormantAtGather(actor.id(), context.world().tick())) {
        return NodeDecision.withheld(
            name,
            Reason.DORMANT,
            context.words(
                () ->
                    "has it in the " + list + ", but not in this connection's copy of that list"));
      }
      return NodeDecision.returned(
              name,
              context.words(
                  () ->
                      "returns it from the "
                          + list
                          + oldPlace(actor, context)
                          + (trickled ? ", trickled at any distance" : "")))
          .ignoringCull(trickled);
    }
    if (dynamicUse != GatheredList.Use.ORDINARY
        && actor.type().cullDistance() == 0
        && !viewer.isViewTarget(actor.id())) {
      return NodeDecision.withheld(
          name, Reason.NO_CULL_DISTANCE, "skips it, as spatialFrequency needs a cull distance");
    }
    if (listKind == GridCell.ListKind.DYNAMIC_IN_LEVEL) {
      return NodeDecision.returned(
          name,
          context.words(
              () ->
                  "returns it from "
                      + own
                      + " in every tick, as an actor with a level is in no bucket"));
    }
    int bucket = requireNonNull(placement.cells().at(own.minX(), own.minY())).bucketOf(actor.id());
    String where =
        context.words(
            () ->
                (bucketNames.size() == 1 ? "the Dynamic list" : "bucket " + (bucket + 1))
                    + " of "
                    + own);
    return bucket == turn(context)
        ? NodeDecision.returned(name, context.words(() -> "returns it from " + where))
        : NodeDecision.withheld(
            name,
            Reason.NOT_ITS_TURN,
            context.words(
                () ->
                    "has it in "
                        + where
                        + ", and returns bucket "
                        + (turn(context) + 1)
                        + " in this tick"));
  }

  /** The distinct cells that the connection's viewers stand in. */
  private List<GridGeometry.Block> cellsUnder(NetViewer viewer) {
    if (viewer.isSingle()) {
      return List.of(cellUnder(viewer.at()));
    }
    return viewer.viewpoints().stream().map(each -> cellUnder(each.at())).distinct().toList();
  }

  private GridGeometry.Block cellUnder(Vec at) {
    return geometry().blockAround(at.x(), at.y(), 0);
  }

  private static List<GridGeometry.Block> reached(
      List<GridGeometry.Block> cells, GridGeometry.Block reach) {
    return cells.stream().filter(cell -> reach.contains(cell.minX(), cell.minY())).toList();
  }

  private int turn(NodeContext context) {
    return context.world().tick() % bucketNames.size();
  }

  private @Nullable DormantTrickle trickleOf(NetViewer viewer) {
    int index = viewer.player().index();
    return index < trickleByPlayer.size() ? trickleByPlayer.get(index) : null;
  }

  private static String oldPlace(Actor actor, NodeContext context) {
    Vec known = context.locations().of(actor.id());
    return known.distance(actor.at()) < 1
        ? ""
        : ", by its old place (" + Math.round(known.x()) + ", " + Math.round(known.y()) + ")";
  }

  @Override
  public long cellMoves() {
    return placement.cells().moves;
  }
}
