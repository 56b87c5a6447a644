package repscope.replication;

import java.util.List;
import repscope.frame.NodeDecision;
import repscope.frame.NodeDescription;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.graph.ReplicationGraph;
import repscope.replication.legacy.LegacyDriver;

/** Decides which actors each connection should consider: a graph, or the legacy loop. */
public interface ReplicationSystem {
  /** A driver for the definition that has taken in every living actor. */
  static ReplicationSystem create(GraphDef def, World world) {
    ReplicationSystem driver =
        def.isLegacy() ? new LegacyDriver(def, world) : new ReplicationGraph(def, world);
    world.actors().forEach(driver::add);
    return driver;
  }

  GraphDef def();

  ActorLocations places();

  /** Takes in an actor that has spawned. */
  void add(Actor actor);

  void remove(Actor actor);

  /** Called after the actor fell asleep or woke. */
  default void dormancyChanged(Actor actor) {}

  /** Called after a client disconnected. */
  default void left(Player player) {}

  /** Gets ready for this tick's gathers. */
  void prepare(List<NetViewer> viewers);

  /** Fills the connection's lists. Different connections may gather at the same time. */
  void gather(NetViewer viewer, GatheredLists out);

  /** What each node that has to do with the actor did in this tick. Never empty. */
  List<NodeDecision> findings(Actor actor, NetViewer viewer);

  /** How many ticks a channel stays open after its actor was a candidate. */
  int linger(ActorClass type);

  /** The global nodes, the pending list, and then each connection with its nodes. Immutable. */
  List<NodeDescription> describe();

  /** A copy that works on a copy of this driver's world. */
  ReplicationSystem copy(World world);
}
