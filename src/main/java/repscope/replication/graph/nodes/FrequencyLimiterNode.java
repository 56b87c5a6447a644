package repscope.replication.graph.nodes;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.advice.Remedy;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.GraphRemedies;
import repscope.replication.graph.ListNode;
import repscope.replication.graph.NodeContext;
import repscope.replication.graph.NodeType;

/** Returns a few of its actors each tick, in turn, the same for all connections. */
public final class FrequencyLimiterNode extends ListNode {
  public static final Setting<Integer> PER_TICK =
      Setting.count("perTick", 2, 1_000_000, "How many actors are returned in each tick.")
          .inUnreal("TargetActorsPerFrame");
  public static final Setting<Boolean> FIXED_GROUPS =
      Setting.flag(
          "fixedGroups",
          false,
          "It cuts its actors into groups of perTick, and returns one whole group in each tick, as Lyra's does.");

  public static final NodeType TYPE = new Type();

  private final NodeDef def;
  private final int perTick;
  private ActorIdList turn = new ActorIdList();

  /** An id and not an index, so that no actor loses its turn when another is destroyed. */
  private int lastReturned = Actor.NONE;

  private FrequencyLimiterNode(NodeDef def, ActorIdList actors) {
    super(def.name(), actors);
    this.def = def;
    perTick = def.get(PER_TICK);
  }

  @Override
  public void prepare(List<NetViewer> viewers, NodeContext context) {
    if (context.world().tick() == 0) {
      return;
    }
    turn = new ActorIdList();
    if (def.get(FIXED_GROUPS)) {
      int from = context.world().tick() % groups(actors.size(), perTick) * perTick;
      IntStream.range(from, Math.min(actors.size(), from + perTick))
          .map(actors::get)
          .forEach(turn::add);
      return;
    }
    int found = actors.indexOf(lastReturned);
    int first = found >= 0 ? found + 1 : ~found;
    for (int i = 0; i < Math.min(perTick, actors.size()); i++) {
      lastReturned = actors.get((first + i) % actors.size());
      turn.add(lastReturned);
    }
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
    out.add(name, "Turn", turn);
  }

  @Override
  public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
    if (!actors.contains(actor.id())) {
      return null;
    }
    int groups = groups(actors.size(), perTick);
    String group =
        def.get(FIXED_GROUPS)
            ? "; it is in group %s of %s, and this is the turn of group %s"
                .formatted(
                    actors.indexOf(actor.id()) / perTick + 1,
                    groups,
                    context.world().tick() % groups + 1)
            : "";
    String pace = " (" + perTick + " of its " + actors.size() + " actors per tick" + group + ")";
    return turn.contains(actor.id())
        ? NodeDecision.returned(name, "returns it in this tick" + pace)
        : NodeDecision.withheld(
            name, Reason.NOT_ITS_TURN, "returns other actors in this tick" + pace);
  }

  @Override
  public GraphNode copy() {
    FrequencyLimiterNode copy = new FrequencyLimiterNode(def, actors.copy());
    copy.turn = turn.copy();
    copy.lastReturned = lastReturned;
    return copy;
  }

  private static int groups(long actors, int perTick) {
    return (int) Math.max(1, (actors + perTick - 1) / perTick);
  }

  private static final class Type extends NodeType {
    Type() {
      super(
          "frequencyLimiter",
          "Returns the next few of its actors in turn.",
          List.of(PER_TICK, FIXED_GROUPS));
    }

    @Override
    public String unrealClass() {
      return "ULyraReplicationGraphNode_PlayerStateFrequencyLimiter";
    }

    @Override
    public GraphNode create(NodeDef node) {
      return new FrequencyLimiterNode(node, new ActorIdList());
    }

    @Override
    public Rotation rotation(NodeDef node, RouteDef.Mode mode, long actors) {
      IntFunction<String> remedy = ticks -> "Raise perTick to " + (actors + ticks - 1) / ticks;
      return node.get(FIXED_GROUPS)
          ? new Rotation(
              groups(actors, node.get(PER_TICK)),
              1,
              remedy,
              "For Lyra's limiter, this is inferred from its code. It was not seen on a real server.")
          : new Rotation(actors, node.get(PER_TICK), remedy);
    }

    @Override
    public String explainDelivery(NodeDecision offer) {
      return offer.node() + " returns it in turn";
    }

    @Override
    public void proposeShorterGaps(GraphRemedies remedies, NodeDef node, int gap, int lifetime) {
      int now = node.get(PER_TICK);
      int enough = Math.max(now + 1, (int) Math.ceil((double) now * gap / lifetime));
      for (int perTick : new int[] {now + 1, enough, 2 * enough}) {
        remedies
            .list()
            .add(
                Remedy.of(
                        Remedy.Size.SETTING,
                        "Raise perTick on " + node.name() + " to " + perTick,
                        remedies.set(node, PER_TICK, perTick))
                    .inFamily("perTick"));
      }
    }
  }
}
