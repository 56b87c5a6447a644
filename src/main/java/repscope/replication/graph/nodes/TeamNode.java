package repscope.replication.graph.nodes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDecision;
import repscope.frame.NodeDescription;
import repscope.frame.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.replication.GatheredLists;
import repscope.replication.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.NodeContext;
import repscope.replication.graph.NodeType;

/** Returns to each connection the actors that any member of its team owns. */
public final class TeamNode extends PerConnectionNode {
  public static final Setting<Boolean> IGNORE_CULL =
      Setting.flag("ignoreCull", false, "Its actors are sent at any distance.");
  public static final Setting<Boolean> SHARE =
      Setting.flag(
          "share",
          true,
          "A teaching switch: when false, each connection is returned only its own actors.");
  public static final NodeType TYPE =
      new NodeType(
          "team",
          "Returns to each connection the actors that its team owns.",
          List.of(IGNORE_CULL, SHARE, OwnedActors.FOLLOW_OWNER, OwnedActors.RETRY_PENDING),
          def -> new TeamNode(def, new OwnedActors(def)));

  private TeamNode(NodeDef def, OwnedActors owned) {
    super(def, owned);
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
    for (int member : sources(viewer.player())) {
      out.add(
          def.name(),
          context.world().players().get(member).name(),
          owned.of(member),
          def.get(IGNORE_CULL));
    }
  }

  @Override
  public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
    int holder = owned.holder(actor);
    if (holder == Actor.NONE) {
      return owned.waiting(actor, context);
    }
    Player player = viewer.player();
    String whose =
        owned.whose(actor, context) + " (" + teamOf(context.world().players().get(holder)) + ")";
    if (sources(player).contains(holder)) {
      return NodeDecision.returned(def.name(), whose).sparingCull(def.get(IGNORE_CULL));
    }
    return player.teammates().contains(holder)
        ? NodeDecision.withheld(def.name(), Reason.OTHER_OWNER, whose + ", and share is off")
        : NodeDecision.withheld(
            def.name(),
            Reason.OTHER_TEAM,
            whose + ", and " + player.name() + " is in " + teamOf(player));
  }

  @Override
  public NodeDescription describe(@Nullable Player player, NodeContext context) {
    NodeDescription own = super.describe(player, context);
    if (player == null) {
      return own;
    }
    List<NodeDescription.Listing> lists = new ArrayList<>(own.lists());
    for (int member : sources(player)) {
      if (member != player.index()) {
        lists.addAll(
            context.listing(
                "Teammate " + context.world().players().get(member).name(), owned.of(member)));
      }
    }
    return GraphNode.plain(def.name(), List.copyOf(lists));
  }

  @Override
  public GraphNode copy() {
    return new TeamNode(def, new OwnedActors(owned));
  }

  /** The players whose actors this one is returned. */
  private List<Integer> sources(Player player) {
    return def.get(SHARE) ? player.teammates() : List.of(player.index());
  }

  private static String teamOf(Player player) {
    return player.team() == null ? "no team" : "team " + player.team();
  }
}
