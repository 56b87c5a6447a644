package repscope.graph;

import org.jspecify.annotations.Nullable;
import repscope.world.Actor;
import repscope.world.IdList;
import repscope.world.Player;

/** A node that keeps what is routed to it in one list, which Unreal's dumps call {@code World}. */
abstract class ListNode implements Node {
  final String name;
  final IdList actors;

  ListNode(String name, IdList actors) {
    this.name = name;
    this.actors = actors;
  }

  @Override
  public void add(Actor actor, RouteDef.Mode mode, Scope scope) {
    actors.add(actor.id());
  }

  @Override
  public void remove(Actor actor, Scope scope) {
    actors.remove(actor.id());
  }

  @Override
  public NodeDescription describe(@Nullable Player player, Scope scope) {
    return Node.plain(name, scope.listing("World", actors));
  }
}
