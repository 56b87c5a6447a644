package repscope.replication.graph.nodes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDecision;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.replication.GatheredLists;
import repscope.replication.NetViewer;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.NodeContext;
import repscope.replication.graph.NodeType;

/** Returns all of its actors to every connection. */
public final class ActorListNode extends ListNode {
  public static final NodeType TYPE =
      new NodeType(
          "actorList",
          "Returns all of its actors to every connection.",
          List.of(),
          def -> new ActorListNode(def.name(), new ActorIdList()));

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
