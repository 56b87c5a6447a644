package repscope.replication.graph.grid;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.GridGeometry;
import repscope.frame.ReplicationView;
import repscope.frame.advice.Remedy;
import repscope.frame.decision.NodeDecision;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.replication.graph.GraphLint;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.GraphRemedies;
import repscope.replication.graph.NodeType;

/** The grid's settings, lint checks and remedies. */
public final class GridNodeType extends NodeType {
  public static final Setting<Double> CELL_SIZE =
      new Setting<>("cellSize", Setting.Kind.NUMBER, 10000.0, 10, Vec.LIMIT, "The side of a cell.")
          .inUnreal("CellSize");

  public static final Setting<Vec> BIAS =
      new Setting<>(
              "bias",
              Setting.Kind.POINT,
              new Vec(-150000, -200000, 0),
              -Vec.LIMIT,
              Vec.LIMIT,
              "The low corner of cell (0, 0).")
          .inUnreal("SpatialBias");

  public static final Setting<Integer> BUCKETS =
      Setting.count(
              "buckets",
              3,
              256,
              "A cell's dynamic actors are split into this many lists, which take turns.")
          .inVersion1(1)
          .inUnreal("NumBuckets");

  public static final Setting<Boolean> TRICKLE =
      Setting.flag(
              "trickle",
              true,
              "A cell's dormant actors beyond their cull distance are sent too, one per tick.")
          .inVersion1(false)
          .inUnreal("TrickleDistCullOnDormancyNodes");

  public static final Setting<Boolean> REBUILD =
      Setting.flag(
              "rebuild",
              true,
              "An actor below the bias lowers the bias, and all cells are made again. If false, it is clamped into the edge cells.")
          .inVersion1(false)
          .inUnreal("AddToClassRebuildDenyList");

  public static final Setting<Boolean> FAST_PATH =
      Setting.flag(
              "fastPath",
              false,
              "The positions of fastShared actors are also sent between their turns.")
          .inUnreal("EnableFastPath");

  public static final Setting<Boolean> SPATIAL_FREQUENCY =
      Setting.flag(
              "spatialFrequency",
              false,
              "A dynamic actor's period comes from its distance and direction from the viewer. It replaces the buckets.")
          .inUnreal("DynamicSpatialFrequency");

  public static final NodeType TYPE = new GridNodeType();

  private GridNodeType() {
    super(
        "grid",
        "Returns the actors in the XY cell that each viewer stands in.",
        List.of(CELL_SIZE, BIAS, BUCKETS, TRICKLE, REBUILD, FAST_PATH, SPATIAL_FREQUENCY),
        Trait.SPATIAL);
  }

  static GridGeometry geometry(NodeDef node) {
    Vec bias = node.get(BIAS);
    return new GridGeometry(node.name(), node.get(CELL_SIZE), bias.x(), bias.y());
  }

  @Override
  public String unrealClass() {
    return "UReplicationGraphNode_GridSpatialization2D";
  }

  @Override
  public GraphNode create(NodeDef node) {
    return new GridNode(node);
  }

  @Override
  public int buckets(NodeDef node) {
    return node.get(SPATIAL_FREQUENCY) ? 1 : node.get(BUCKETS);
  }

  @Override
  public @Nullable Rotation rotation(NodeDef node, RouteDef.Mode mode, long actors) {
    return mode == RouteDef.Mode.STATIC
        ? null
        : new Rotation(buckets(node), 1, ticks -> "Lower buckets to " + ticks);
  }

  @Override
  public void lint(GraphLint lint) {
    new GridChecks(lint).run();
  }

  @Override
  public String explainDelivery(NodeDecision offer) {
    return offer.node()
        + " has it in the viewer's cell"
        + (offer.ignoresCull() ? ", and trickle has come to it" : "");
  }

  @Override
  public @Nullable String explainLaterSend(NodeDef node, Actor actor, ReplicationView graph) {
    boolean inCells =
        graph.grids().stream()
            .filter(grid -> grid.geometry().node().equals(node.name()))
            .map(grid -> grid.blockOf(actor))
            .anyMatch(block -> block != null && !block.isTooWide());
    return node.get(TRICKLE) && actor.dormant() && graph.isStatic(actor) && inCells
        ? "trickle will still send it if the viewer stays in this cell"
        : null;
  }

  @Override
  public boolean feedsFastPath(NodeDef node) {
    return node.get(FAST_PATH);
  }

  /** The one thing that a grid withholds in a viewer's cell is an actor with no cull distance. */
  @Override
  public void proposeRemedies(GraphRemedies remedies, NodeDef node, NodeDecision decision) {
    remedies.bringInRange();
    switchOffSpatialFrequency(remedies, node);
    remedies.routeToEveryone(Remedy.Size.SETTING);
  }

  @Override
  public void proposeEveryTick(GraphRemedies remedies, NodeDef node) {
    switchOffSpatialFrequency(remedies, node);
    if (buckets(node) > 1) {
      remedies
          .list()
          .add(
              Remedy.Size.SETTING,
              "Lower buckets on " + node.name() + " to 1",
              remedies.set(node, BUCKETS, 1));
    }
  }

  @Override
  public void proposeRangeRemedies(GraphRemedies remedies, NodeDef node) {
    remedies.bringInRange();
    if (!remedies.isAtOldLocation() && remedies.actor().type().cullDistance() == 0) {
      remedies.routeToEveryone(Remedy.Size.SETTING);
    }
  }

  @Override
  public void proposeShorterGaps(GraphRemedies remedies, NodeDef node, int gap, int lifetime) {
    int most = remedies.actor().type().channelTimeout() + 3;
    if (buckets(node) > most) {
      String description = "Lower buckets on " + node.name() + " to " + most;
      remedies.list().add(Remedy.Size.SETTING, description, remedies.set(node, BUCKETS, most));
    }
  }

  private static void switchOffSpatialFrequency(GraphRemedies remedies, NodeDef node) {
    if (node.get(SPATIAL_FREQUENCY)) {
      remedies
          .list()
          .add(
              Remedy.Size.SETTING,
              "Switch off spatialFrequency on " + node.name(),
              remedies.set(node, SPATIAL_FREQUENCY, false));
    }
  }
}
