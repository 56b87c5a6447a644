package repscope.replication.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDecision;
import repscope.frame.NodeDescription;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.replication.GatheredLists;
import repscope.replication.NetViewer;
import repscope.replication.registry.NodeTypes;

/**
 * One node of a graph. The graph walks the tree, so a node deals only with its own actors. To add a
 * type, implement this and list its {@link NodeType} in {@link NodeTypes}.
 */
public interface GraphNode {
  /** Takes in an actor that a route sent here. */
  void add(Actor actor, RouteDef.Mode mode, NodeContext context);

  /** Lets go of an actor that was added. */
  void remove(Actor actor, NodeContext context);

  /** Adds this node's lists. It may change only what it keeps for this viewer. */
  void gather(NetViewer viewer, GatheredLists out, NodeContext context);

  /**
   * Says what this tick's gather did with the actor, or null if the node has nothing to do with it.
   */
  @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context);

  /**
   * Describes the node without its child nodes; the player is given if it is {@link
   * #perConnection}.
   */
  NodeDescription describe(@Nullable Player player, NodeContext context);

  GraphNode copy();

  /** Runs once a tick before any gather, and once at tick 0 with no viewers. */
  default void prepare(List<NetViewer> viewers, NodeContext context) {}

  /** Filters the lists, from this index on, that this node and its children returned. */
  default void narrow(NetViewer viewer, GatheredLists out, int from, NodeContext context) {}

  /** Says why {@link #narrow} drops the actor, or null if it does not. */
  default @Nullable NodeDecision veto(Actor actor, NetViewer viewer, NodeContext context) {
    return null;
  }

  /** Called when an actor is added to, or removed from, a node below this one. */
  default void changedBelow(Actor actor, boolean added) {}

  /** Called after an actor that was added fell asleep or woke. */
  default void dormancyChanged(Actor actor, RouteDef.Mode mode, NodeContext context) {}

  default void left(Player player) {}

  /** Whether each connection has an instance of its own. */
  default boolean perConnection() {
    return false;
  }

  /** The actors that wait for an owning connection. */
  default ActorIdList pending() {
    return new ActorIdList();
  }

  /** A description that has only lists. */
  static NodeDescription plain(String name, List<NodeDescription.Listing> lists) {
    return new NodeDescription(name, NodeDescription.Kind.NODE, null, lists, List.of(), List.of());
  }
}
