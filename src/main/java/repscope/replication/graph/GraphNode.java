package repscope.replication.graph;

import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.frame.ReplicationView;
import repscope.frame.decision.NodeDecision;
import repscope.model.graph.RouteDef;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;

/**
 * One node of a graph. The graph walks the tree, so a node handles only its own actors. Its {@link
 * NodeType} creates it.
 */
public interface GraphNode {
  /** Adds an actor that a route sent here. */
  void add(Actor actor, RouteDef.Mode mode, NodeContext context);

  /** Removes an actor that was added. */
  void remove(Actor actor, NodeContext context);

  /** Adds this node's lists. It may change only what it keeps for this viewer. */
  void gather(NetViewer viewer, GatheredLists out, NodeContext context);

  /** Says what this tick's gather did with the actor, or null if the node does not hold it. */
  @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context);

  /**
   * Describes the node without its child nodes; the player is given if it is {@link
   * #perConnection}.
   */
  NodeDescription describe(@Nullable Player player, NodeContext context);

  GraphNode copy();

  /** Runs once per tick before any gather, and once at tick 0 with no viewers. */
  default void prepare(List<NetViewer> viewers, NodeContext context) {}

  /** Filters the lists, from this index on, that this node and its children returned. */
  default void filter(NetViewer viewer, GatheredLists out, int from, NodeContext context) {}

  /** Says why {@link #filter} drops the actor, or null if it does not. */
  default @Nullable NodeDecision explainFilter(Actor actor, NetViewer viewer, NodeContext context) {
    return null;
  }

  /**
   * Says in a few words why {@link #filter} keeps, for this viewer, an actor that it drops for
   * others; else empty.
   */
  default String explainReveal(Actor actor, NetViewer viewer, NodeContext context) {
    return "";
  }

  /**
   * Gives the actors that this node would return to the viewer if it were their turn and their
   * levels were loaded. It may leave out those that it did return.
   */
  default void forEachHeld(NetViewer viewer, NodeContext context, IntConsumer actor) {}

  /** Whether {@link #filter} makes the lists skip the distance check. */
  default boolean liftsCull() {
    return false;
  }

  /** Runs once per tick after every connection's turn. It may report problems. */
  default void finish(NodeContext context) {}

  /** Called when an actor is added to, or removed from, a node below this one. */
  default void descendantChanged(Actor actor, boolean added) {}

  /** Called after an actor that was added became dormant or woke. */
  default void dormancyChanged(Actor actor, RouteDef.Mode mode, NodeContext context) {}

  /**
   * Called after {@code setActor} changed an actor that was added. It had this definition before.
   */
  default void redefined(Actor actor, ActorDef before, RouteDef.Mode mode, NodeContext context) {}

  default void disconnected(Player player) {}

  /** Whether each connection has an instance of its own. */
  default boolean perConnection() {
    return false;
  }

  /** The actors that wait for an owning connection. */
  default ActorIdList pending() {
    return new ActorIdList();
  }

  /** The node as a grid that maps can draw, or null if it is none. */
  default ReplicationView.@Nullable Grid asGrid() {
    return null;
  }
}
