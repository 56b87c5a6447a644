package repscope.replication.graph.nodes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.NodeDecision;
import repscope.model.graph.NodeDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.ListNode;
import repscope.replication.graph.NodeContext;
import repscope.replication.graph.NodeType;

/** Returns all of its actors to every connection. */
public final class ActorListNode extends ListNode {
  public static final NodeType TYPE =
      new NodeType(
          "actorList",
          "Returns all of its actors to every connection.",
          List.of(),
          NodeType.Trait.RETURNS_TO_ALL) {
        @Override
        public String unrealClass() {
          return "UReplicationGraphNode_ActorList";
        }

        @Override
        public GraphNode create(NodeDef node) {
          return new ActorListNode(node.name(), new ActorIdList());
        }
      };

  private ActorListNode(String name, ActorIdList actors) {
    super(name, actors);
  }

  @Override
  public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
    out.add(name, "World", actors);
  }

  @Override
  public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
    return actors.contains(actor.id())
        ? NodeDecision.returned(name, "returns it to every connection")
        : null;
  }

  @Override
  public GraphNode copy() {
    return new ActorListNode(name, actors.copy());
  }
}
