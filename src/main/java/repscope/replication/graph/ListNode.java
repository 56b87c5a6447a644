package repscope.replication.graph;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.replication.gather.NetViewer;

/** A node that keeps what is routed to it in one list, which Unreal's dumps call {@code World}. */
public abstract class ListNode implements GraphNode {
  protected final String name;
  protected final ActorIdList actors;

  protected ListNode(String name, ActorIdList actors) {
    this.name = name;
    this.actors = actors;
  }

  @Override
  public void add(Actor actor, RouteDef.Mode mode, NodeContext context) {
    actors.add(actor.id());
  }

  @Override
  public void remove(Actor actor, NodeContext context) {
    actors.remove(actor.id());
  }

  @Override
  public NodeDescription describe(@Nullable Player player, NodeContext context) {
    return NodeDescription.of(name, context.listing("World", actors));
  }

  @Override
  public void forEachHeld(NetViewer viewer, NodeContext context, IntConsumer actor) {
    Arrays.stream(actors.toArray()).forEach(actor);
  }
}
