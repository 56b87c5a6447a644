package repscope.replication.graph.nodes;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Viewpoint;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.GraphRemedies;
import repscope.replication.graph.NodeContext;
import repscope.replication.graph.NodeType;
import repscope.replication.graph.OwnedActors;
import repscope.replication.graph.PerConnectionNode;

/** Returns to each connection the actors that it owns, and always its pawn and view targets. */
public final class ConnectionNode extends PerConnectionNode {
  public static final Setting<Boolean> OWN_PLAYER_STATE =
      Setting.flag(
          "ownPlayerState",
          false,
          "It also returns the client's own PlayerState, in every second tick.");

  public static final NodeType TYPE = new Type();

  private ConnectionNode(NodeDef def, OwnedActors owned) {
    super(def, owned);
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
    ActorIdList own = owned.of(viewer.player().index());
    out.add(def.name(), "World", own);
    int pawn = viewer.player().pawn();
    if (replicates(pawn, context) && !own.contains(pawn)) {
      out.addOne(def.name(), "Own pawn", pawn);
    }
    if (!viewer.isSingle()) {
      int[] targets =
          viewer.viewpoints().stream()
              .mapToInt(Viewpoint::target)
              .filter(id -> id != pawn && replicates(id, context))
              .distinct()
              .sorted()
              .toArray();
      if (targets.length > 0) {
        out.add(def.name(), "View targets", targets, targets.length).skipsDistanceCheck = true;
      }
    }
    int state = playerState(viewer);
    if (replicates(state, context) && isPlayerStatesTurn(viewer, context)) {
      out.addOne(def.name(), "Own PlayerState", state);
    }
  }

  @Override
  public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
    if (actor.id() == viewer.player().pawn()) {
      return NodeDecision.returned(def.name(), "always returns the client's own pawn")
          .remarking("its own pawn");
    }
    if (viewer.isViewTarget(actor.id())) {
      return NodeDecision.returned(def.name(), "always returns the client's view target")
          .ignoringCull(true)
          .remarking("its view target");
    }
    int holder = owned.holder(actor);
    if (actor.id() == playerState(viewer) && holder != viewer.player().index()) {
      String detail = "returns the client's own PlayerState in every second tick";
      NodeDecision turn =
          isPlayerStatesTurn(viewer, context)
              ? NodeDecision.returned(def.name(), detail)
              : NodeDecision.withheld(def.name(), Reason.NOT_ITS_TURN, detail);
      return turn.remarking("its own PlayerState");
    }
    if (holder == Actor.NONE) {
      return owned.waiting(actor, context);
    }
    String whose = owned.describeHolder(actor, context);
    return holder == viewer.player().index()
        ? NodeDecision.returned(def.name(), whose).remarking("owned by this client")
        : NodeDecision.withheld(def.name(), Reason.OTHER_OWNER, whose);
  }

  @Override
  public void forEachHeld(NetViewer viewer, NodeContext context, IntConsumer actor) {
    Arrays.stream(owned.of(viewer.player().index()).toArray()).forEach(actor);
    if (replicates(playerState(viewer), context)) {
      actor.accept(playerState(viewer));
    }
  }

  @Override
  public GraphNode copy() {
    return new ConnectionNode(def, new OwnedActors(owned));
  }

  private int playerState(NetViewer viewer) {
    return def.get(OWN_PLAYER_STATE) ? viewer.player().playerState() : Actor.NONE;
  }

  private static boolean isPlayerStatesTurn(NetViewer viewer, NodeContext context) {
    return context.world().tick() % 2 == viewer.player().connectionOrder() % 2;
  }

  private static boolean replicates(int id, NodeContext context) {
    return id != Actor.NONE && context.world().actor(id).replicates();
  }

  private static final class Type extends NodeType {
    Type() {
      super(
          "connection",
          "Returns to each connection the actors that it owns, its pawn and its view targets.",
          List.of(OwnedActors.FOLLOW_OWNER, OwnedActors.RETRY_PENDING, OWN_PLAYER_STATE),
          Trait.NEEDS_OWNER,
          Trait.RETURNS_OWN_PAWN);
    }

    @Override
    public String unrealClass() {
      return "UReplicationGraphNode_AlwaysRelevant_ForConnection";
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

    @Override
    public void proposeRemoval(GraphRemedies remedies, NodeDef node) {
      remedies.disown(node);
    }
  }
}
