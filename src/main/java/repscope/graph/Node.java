package repscope.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.world.Actor;
import repscope.world.IdList;
import repscope.world.Player;

/**
 * One node of a graph. The graph walks the tree, so a node deals only with its own actors. To add a
 * type, implement this and list its {@link NodeType} in {@link NodeTypes}.
 */
interface Node {
  /** Takes in an actor that a route sent here. */
  void add(Actor actor, RouteDef.Mode mode, Scope scope);

  /** Lets go of an actor that was added. */
  void remove(Actor actor, Scope scope);

  /** Adds this node's lists. It may change only what it keeps for this viewer. */
  void gather(Viewer viewer, Gathered out, Scope scope);

  /**
   * Says what this tick's gather did with the actor, or null if the node has nothing to do with it.
   */
  @Nullable Finding explain(Actor actor, Viewer viewer, Scope scope);

  /**
   * Describes the node without its child nodes; the player is given if it is {@link
   * #perConnection}.
   */
  NodeDescription describe(@Nullable Player player, Scope scope);

  Node copy();

  /** Runs once a tick before any gather, and once at tick 0 with no viewers. */
  default void prepare(List<Viewer> viewers, Scope scope) {}

  /** Filters the lists, from this index on, that this node and its children returned. */
  default void narrow(Viewer viewer, Gathered out, int from, Scope scope) {}

  /** Says why {@link #narrow} drops the actor, or null if it does not. */
  default @Nullable Finding veto(Actor actor, Viewer viewer, Scope scope) {
    return null;
  }

  /** Called when an actor is added to, or removed from, a node below this one. */
  default void changedBelow(Actor actor, boolean added) {}

  /** Called after an actor that was added fell asleep or woke. */
  default void dormancyChanged(Actor actor, RouteDef.Mode mode, Scope scope) {}

  default void left(Player player) {}

  /** Whether each connection has an instance of its own. */
  default boolean perConnection() {
    return false;
  }

  /** The actors that wait for an owning connection. */
  default IdList pending() {
    return new IdList();
  }

  /** A description that has only lists. */
  static NodeDescription plain(String name, List<NodeDescription.Listing> lists) {
    return new NodeDescription(name, NodeDescription.Kind.NODE, null, lists, List.of(), List.of());
  }
}
