package repscope.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.world.Actor;
import repscope.world.IdList;
import repscope.world.Player;

/** A node with an instance for each connection, which holds the actors that the connection owns. */
abstract class PerConnectionNode implements Node {
  final NodeDef def;
  final OwnedActors owned;

  PerConnectionNode(NodeDef def, OwnedActors owned) {
    this.def = def;
    this.owned = owned;
  }

  @Override
  public void add(Actor actor, RouteDef.Mode mode, Scope scope) {
    owned.add(actor);
  }

  @Override
  public void remove(Actor actor, Scope scope) {
    owned.remove(actor);
  }

  @Override
  public void prepare(List<Viewer> viewers, Scope scope) {
    owned.prepare(scope);
  }

  @Override
  public void left(Player player) {
    owned.left(player);
  }

  @Override
  public boolean perConnection() {
    return true;
  }

  @Override
  public IdList pending() {
    return owned.pending();
  }

  @Override
  public NodeDescription describe(@Nullable Player player, Scope scope) {
    return Node.plain(
        def.name(), player == null ? List.of() : scope.listing("World", owned.of(player.index())));
  }
}
