package repscope.replication.graph.nodes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.GraphRemedies;
import repscope.replication.graph.NodeContext;
import repscope.replication.graph.NodeType;
import repscope.replication.graph.OwnedActors;
import repscope.replication.graph.PerConnectionNode;

/** Returns to each connection the actors that it owns, and always its own pawn. */
public final class ConnectionNode extends PerConnectionNode {
  public static final NodeType TYPE = new Type();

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
    String whose = owned.describeHolder(actor, context);
    return holder == viewer.player().index()
        ? NodeDecision.returned(def.name(), whose)
        : NodeDecision.withheld(def.name(), Reason.OTHER_OWNER, whose);
  }

  @Override
  public GraphNode copy() {
    return new ConnectionNode(def, new OwnedActors(owned));
  }

  private static final class Type extends NodeType {
    Type() {
      super(
          "connection",
          "Returns to each connection the actors that it owns, and its own pawn.",
          List.of(OwnedActors.FOLLOW_OWNER, OwnedActors.RETRY_PENDING),
          Trait.NEEDS_OWNER,
          Trait.RETURNS_OWN_PAWN);
    }

    @Override
    public GraphNode create(NodeDef node) {
      return new ConnectionNode(node, new OwnedActors(node));
    }

    @Override
    public void proposeRemedies(GraphRemedies remedies, NodeDef node, NodeDecision decision) {
      Actor actor = remedies.actor();
      if (!remedies.retryPending(node, decision)
          && actor.connection() == remedies.list().player().index()) {
        remedies.switchOn(node, OwnedActors.FOLLOW_OWNER);
      }
      remedies.list().giveOwnership(actor);
    }
  }
}
