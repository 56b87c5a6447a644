package repscope.replication.graph.grid;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import repscope.frame.GridGeometry;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Problem;
import repscope.replication.graph.NodeContext;
import repscope.util.Names;

/**
 * Keeps a grid's actors in the right cells as they move, and rebuilds the cells when the bias
 * changes.
 */
final class GridPlacement {
  /** The actors that the grid reads again in each tick. */
  final ActorIdList dynamic;

  /** The actors that would fill too many cells. Each gather tests them one by one instead. */
  final ActorIdList wide;

  private final boolean rebuilds;

  private GridGeometry geometry;
  private GridCells cells;
  private CellBoundsCache cellBounds = new CellBoundsCache();

  /** The actor that lowered the bias since the last prepare, if one did. */
  private @Nullable String belowBias;

  GridPlacement(GridGeometry geometry, int buckets, boolean rebuilds) {
    this.geometry = geometry;

    this.rebuilds = rebuilds;
    cells = new GridCells(buckets);
    dynamic = new ActorIdList();
    wide = new ActorIdList();
  }

  GridPlacement(GridPlacement other) {
    geometry = other.geometry;

    rebuilds = other.rebuilds;
    belowBias = other.belowBias;
    cells = new GridCells(other.cells);
    dynamic = other.dynamic.copy();
    wide = other.wide.copy();
  }

  GridGeometry geometry() {
    return geometry;
  }

  GridCells cells() {
    return cells;
  }

  /** Adds an actor at its recorded location. */
  void addStatic(Actor actor, NodeContext context) {
    insert(actor, actor.dormant() ? GridCell.ListKind.DORMANT : GridCell.ListKind.STATIC, context);
  }

  /** Adds an actor that joins its cells at the next prepare, in the order of spawning. */
  void addDynamic(Actor actor) {
    dynamic.add(actor.id());
  }

  void remove(Actor actor) {
    cells.remove(actor.id());
    dynamic.remove(actor.id());
    wide.remove(actor.id());
  }

  /** Moves the dynamic actors between cells. Returns whether all cells were made again. */
  boolean prepare(NodeContext context) {
    for (int i = 0; i < dynamic.size(); i++) {
      int id = dynamic.get(i);
      if (cells.listKindOf(id) == null) {
        Actor actor = context.world().actor(id);
        insert(
            actor,
            actor.def().level() == null
                ? GridCell.ListKind.DYNAMIC
                : GridCell.ListKind.DYNAMIC_IN_LEVEL,
            context);
      } else if (!cellBounds.holds(id, context.locations().x(id), context.locations().y(id))) {
        relocate(context.world().actor(id), context);
      }
    }
    String cause = belowBias;
    if (cause != null) {
      rebuild(cause, context);
    }
    return cause != null;
  }

  /** The cells that the actor's cull distance reaches from its recorded location. */
  GridGeometry.Block reach(Actor actor, NodeContext context) {
    return geometry.blockAround(
        context.locations().x(actor.id()),
        context.locations().y(actor.id()),
        actor.type().cullDistance());
  }

  void reportBelowBias(@Nullable String actor, @Nullable String client, NodeContext context) {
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
                    + " "
                    + bias()
                    + ", so it is clamped into the edge cells. Lower the bias.");
  }

  private void rebuild(String cause, NodeContext context) {
    GridCells old = cells;
    cells = old.emptied();
    cellBounds = new CellBoundsCache();
    wide.removeIf(id -> true);
    belowBias = null;
    for (int id = 0; id < old.idLimit(); id++) {
      GridCell.ListKind listKind = old.listKindOf(id);
      if (listKind != null) {
        insert(context.world().actor(id), listKind, context);
      }
    }
    String message =
        "%s was below the bias of %s, so all of its cells were made again with the bias %s. That is slow in a large game. Start with a lower bias."
            .formatted(cause, geometry.node(), bias());
    context.world().report(Problem.Code.GRID_REBUILT, geometry.node(), message, cause, null);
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
      GridCell.ListKind listKind = requireNonNull(cells.listKindOf(id));
      cells.remove(id);
      insert(actor, listKind, context);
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
    if (geometry.isBelowBias(x, y) && rebuilds) {
      geometry = geometry.loweredFor(x, y);
      belowBias = actor.name();
    } else if (geometry.isBelowBias(x, y)) {
      reportBelowBias(actor.name(), null, context);
    }
    cellBounds.measure(actor.id(), x, y, actor.type().cullDistance(), geometry);
    return reach(actor, context);
  }

  private String bias() {
    return "(" + Math.round(geometry.biasX()) + ", " + Math.round(geometry.biasY()) + ")";
  }
}
