package repscope.replication.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.replication.gather.NetViewer;

/** A node with an instance for each connection, which holds the actors that the connection owns. */
public abstract class PerConnectionNode implements GraphNode {
  protected final NodeDef def;
  protected final OwnedActors owned;

  protected PerConnectionNode(NodeDef def, OwnedActors owned) {
    this.def = def;
    this.owned = owned;
  }

  @Override
  public void add(Actor actor, RouteDef.Mode mode, NodeContext context) {
    owned.add(actor);
  }

  @Override
  public void remove(Actor actor, NodeContext context) {
    owned.remove(actor);
  }

  @Override
  public void prepare(List<NetViewer> viewers, NodeContext context) {
    owned.prepare(context);
  }

  @Override
  public void disconnected(Player player) {
    owned.left(player);
  }

  @Override
  public boolean perConnection() {
    return true;
  }

  @Override
  public ActorIdList pending() {
    return owned.pending();
  }

  @Override
  public NodeDescription describe(@Nullable Player player, NodeContext context) {
    return NodeDescription.of(
        def.name(),
        player == null ? List.of() : context.listing("World", owned.of(player.index())));
  }
}
