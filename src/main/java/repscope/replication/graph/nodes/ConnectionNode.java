package repscope.replication.graph.nodes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDecision;
import repscope.frame.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.replication.GatheredLists;
import repscope.replication.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.NodeContext;
import repscope.replication.graph.NodeType;

/** Returns to each connection the actors that it owns, and always its own pawn. */
public final class ConnectionNode extends PerConnectionNode {
  public static final NodeType TYPE =
      new NodeType(
          "connection",
          "Returns to each connection the actors that it owns, and its own pawn.",
          List.of(OwnedActors.FOLLOW_OWNER, OwnedActors.RETRY_PENDING),
          def -> new ConnectionNode(def, new OwnedActors(def)));

  private ConnectionNode(NodeDef def, OwnedActors owned) {
    super(def, owned);
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
    ActorIdList own = owned.of(viewer.player().index());
    out.add(def.name(), "World", own);
    int pawn = viewer.player().pawn();
    if (pawn != Actor.NONE && !own.contains(pawn)) {
      out.addOne(def.name(), "Own pawn", pawn);
    }
  }

  @Override
  public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
    if (actor.id() == viewer.player().pawn()) {
      return NodeDecision.returned(def.name(), "always returns the client's own pawn");
    }
    int holder = owned.holder(actor);
    if (holder == Actor.NONE) {
      return owned.waiting(actor, context);
    }
    String whose = owned.whose(actor, context);
    return holder == viewer.player().index()
        ? NodeDecision.returned(def.name(), whose)
        : NodeDecision.withheld(def.name(), Reason.OTHER_OWNER, whose);
  }

  @Override
  public GraphNode copy() {
    return new ConnectionNode(def, new OwnedActors(owned));
  }
}
