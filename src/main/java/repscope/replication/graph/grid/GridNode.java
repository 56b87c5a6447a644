package repscope.replication.graph.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.model.world.Problem;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.NodeContext;
import repscope.util.Names;

/** Puts each actor in every cell within its cull distance, and returns the viewer's one cell. */
final class GridNode implements GraphNode, ReplicationView.Grid {

  private static final String WIDE = "Too wide for cells";

  private final GridGeometry geometry;
  private final boolean trickles;
  private final List<String> bucketNames;
  private final GridCells cells;
  private final ActorIdList dynamic;

  /** The actors that would fill too many cells. Each gather tests them one by one instead. */
  private final ActorIdList wide;

  private final CellBoundsCache cellBounds = new CellBoundsCache();
  private final List<DormantTrickle> trickleByPlayer = new ArrayList<>();

  GridNode(NodeDef def) {
    geometry = GridNodeType.geometry(def);
    trickles = def.get(GridNodeType.TRICKLE);
    bucketNames =
        IntStream.rangeClosed(1, def.get(GridNodeType.BUCKETS))
            .mapToObj(n -> "Dynamic Bucket " + n)
            .toList();
    cells = new GridCells(bucketNames.size());
    dynamic = new ActorIdList();
    wide = new ActorIdList();
  }

  private GridNode(GridNode other) {
    geometry = other.geometry;
    trickles = other.trickles;
    bucketNames = other.bucketNames;
    cells = new GridCells(other.cells);
    dynamic = other.dynamic.copy();
    wide = other.wide.copy();
    other.trickleByPlayer.forEach(trickle -> trickleByPlayer.add(new DormantTrickle(trickle)));
  }

  @Override
  public GridGeometry geometry() {
    return geometry;
  }

  @Override
  public int cellCount() {
    return cells.sorted().size();
  }

  @Override
  public ReplicationView.Grid asGrid() {
    return this;
  }

  @Override
  public GridGeometry.@Nullable Block blockOf(Actor actor) {
    return cells.blockOf(actor.id());
  }

  @Override
  public void add(Actor actor, RouteDef.Mode mode, NodeContext context) {
    boolean moves =
        mode == RouteDef.Mode.DYNAMIC || (mode == RouteDef.Mode.DORMANCY && !actor.dormant());
    context.locations().pin(actor, !moves);
    if (moves) {
      dynamic.add(
          actor.id()); // It joins its buckets at the next prepare, in the order of spawning.
    } else {
      insert(actor, staticList(actor), context);
    }
  }

  @Override
  public void remove(Actor actor, NodeContext context) {
    cells.remove(actor.id());
    dynamic.remove(actor.id());
    wide.remove(actor.id());
    trickleByPlayer.forEach(trickle -> trickle.unculled.clear(actor.id()));
  }

  @Override
  public void dormancyChanged(Actor actor, RouteDef.Mode mode, NodeContext context) {
    if (mode == RouteDef.Mode.DYNAMIC) {
      return;
    }
    remove(actor, context);
    if (mode == RouteDef.Mode.STATIC) {
      insert(actor, staticList(actor), context);
    } else {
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
    for (int i = 0; i < dynamic.size(); i++) {
      int id = dynamic.get(i);
      if (cells.listKindOf(id) == null) {
        insert(context.world().actor(id), GridCell.ListKind.DYNAMIC, context);
      } else if (!cellBounds.holds(id, context.locations().x(id), context.locations().y(id))) {
        relocate(context.world().actor(id), context);
      }
    }
    for (NetViewer viewer : viewers) {
      Player player = viewer.player();
      while (trickles && trickleByPlayer.size() <= player.index()) {
        trickleByPlayer.add(new DormantTrickle());
      }
      if (geometry.isBelowBias(viewer.at().x(), viewer.at().y())) {
        reportBelowBias(null, player.name(), context);
      }
    }
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
    int x = geometry.cellX(viewer.at().x());
    int y = geometry.cellY(viewer.at().y());
    GridCell cell = cells.at(x, y);
    DormantTrickle trickle = trickleOf(viewer);
    if (trickle != null) {
      trickle.gather(GridCell.key(x, y), cell, viewer);
    }
    if (cell != null) {
      int turn = turn(context);
      out.addStatic(geometry.node(), "Static", cell.statics, null, Actor.NONE);
      out.add(geometry.node(), bucketNames.get(turn), cell.buckets[turn]);
      out.addStatic(
          geometry.node(),
          "Dormant",
          cell.dormant,
          trickle == null ? null : trickle.unculled,
          trickle == null ? Actor.NONE : trickle.justTrickled);
    }
    if (!wide.isEmpty()) {
      int from = out.count();
      out.add(geometry.node(), WIDE, wide);
      out.retain(from, id -> reach(context.world().actor(id), context).contains(x, y));
    }
  }

  @Override
  public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
    GridCell.ListKind listKind = cells.listKindOf(actor.id());
    if (listKind == null) {
      return null;
    }
    String name = geometry.node();
    GridGeometry.Block block = reach(actor, context);
    GridGeometry.Block own = geometry.blockAround(viewer.at().x(), viewer.at().y(), 0);
    GridCell cell = cells.at(own.minX(), own.minY());
    boolean reaches = block.contains(own.minX(), own.minY());
    if (reaches && wide.contains(actor.id())) {
      return NodeDecision.returned(
          name, "returns it in " + own + ", from its list of actors too wide for cells");
    }
    if (cell == null || !reaches) {
      return NodeDecision.withheld(
          name,
          Reason.OTHER_CELL,
          "has it in " + block + oldPlace(actor, context) + ", and the viewer stands in " + own);
    }
    if (listKind != GridCell.ListKind.DYNAMIC) {
      DormantTrickle trickle = trickleOf(viewer);
      boolean trickled = trickle != null && trickle.unculled.get(actor.id());
      return NodeDecision.returned(
              name,
              "returns it from the "
                  + (listKind == GridCell.ListKind.STATIC ? "Static" : "Dormant")
                  + " list of "
                  + own
                  + oldPlace(actor, context)
                  + (trickled ? ", trickled at any distance" : ""))
          .ignoringCull(trickled);
    }
    int bucket = cell.bucketOf(actor.id());
    String where =
        (bucketNames.size() == 1 ? "the Dynamic list" : "bucket " + (bucket + 1)) + " of " + own;
    return bucket == turn(context)
        ? NodeDecision.returned(name, "returns it from " + where)
        : NodeDecision.withheld(
            name,
            Reason.NOT_ITS_TURN,
            "has it in " + where + ", and returns bucket " + (turn(context) + 1) + " in this tick");
  }

  @Override
  public NodeDescription describe(@Nullable Player player, NodeContext context) {
    return new NodeDescription(
        geometry.node(),
        NodeDescription.Kind.NODE,
        context.listing("Tracking", dynamic).stream().findFirst().orElse(null),
        context.listing(WIDE, wide),
        List.of(),
        cells.sorted().stream().map(cell -> cell.describe(context)).toList());
  }

  @Override
  public GraphNode copy() {
    return new GridNode(this);
  }

  private int turn(NodeContext context) {
    return context.world().tick() % bucketNames.size();
  }

  private @Nullable DormantTrickle trickleOf(NetViewer viewer) {
    int index = viewer.player().index();
    return index < trickleByPlayer.size() ? trickleByPlayer.get(index) : null;
  }

  private static GridCell.ListKind staticList(Actor actor) {
    return actor.dormant() ? GridCell.ListKind.DORMANT : GridCell.ListKind.STATIC;
  }

  private void relocate(Actor actor, NodeContext context) {
    int id = actor.id();
    GridGeometry.Block old = cells.blockOf(id);
    GridGeometry.Block now = locate(actor, context);
    if (old == null || old.equals(now)) {
      return;
    }
    // A block that was clamped at the bias can grow past the limit as its actor moves out.
    if (now.cells() > old.cells() && now.isTooWide()) {
      cells.remove(id);
      insert(actor, GridCell.ListKind.DYNAMIC, context);
    } else {
      cells.move(id, now);
    }
  }

  private void insert(Actor actor, GridCell.ListKind listKind, NodeContext context) {
    GridGeometry.Block block = locate(actor, context);
    if (!cells.add(actor.id(), block, listKind)) {
      wide.add(actor.id());
      context
          .world()
          .reportOnce(
              Problem.Code.TOO_MANY_CELLS,
              geometry.node(),
              actor.name(),
              null,
              () ->
                  actor.name()
                      + " would fill "
                      + Names.figure((double) block.cells())
                      + " cells of "
                      + geometry.node()
                      + ". RepScope keeps it in one list beside them, with no bucket or trickle; in Unreal it would be very costly. Raise cellSize, or make it alwaysRelevant.");
    }
  }

  private GridGeometry.Block locate(Actor actor, NodeContext context) {
    double x = context.locations().x(actor.id());
    double y = context.locations().y(actor.id());
    if (geometry.isBelowBias(x, y)) {
      reportBelowBias(actor.name(), null, context);
    }
    cellBounds.measure(actor.id(), x, y, actor.type().cullDistance(), geometry);
    return reach(actor, context);
  }

  private GridGeometry.Block reach(Actor actor, NodeContext context) {
    return geometry.blockAround(
        context.locations().x(actor.id()),
        context.locations().y(actor.id()),
        actor.type().cullDistance());
  }

  private void reportBelowBias(
      @Nullable String actor, @Nullable String client, NodeContext context) {
    context
        .world()
        .reportOnce(
            Problem.Code.BELOW_BIAS,
            geometry.node(),
            actor,
            client,
            () ->
                (actor != null ? actor : "The viewer of " + client)
                    + " is below the bias of "
                    + geometry.node()
                    + " ("
                    + Math.round(geometry.biasX())
                    + ", "
                    + Math.round(geometry.biasY())
                    + "), so it is clamped into the edge cells. Lower the bias.");
  }

  private static String oldPlace(Actor actor, NodeContext context) {
    Vec known = context.locations().of(actor.id());
    return known.distance(actor.at()) < 1
        ? ""
        : ", by its old place (" + Math.round(known.x()) + ", " + Math.round(known.y()) + ")";
  }
}
