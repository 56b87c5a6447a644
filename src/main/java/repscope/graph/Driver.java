package repscope.graph;

import java.util.List;
import repscope.world.Actor;
import repscope.world.ActorClass;
import repscope.world.Player;
import repscope.world.World;

/** Decides which actors each connection should consider: a graph, or the legacy loop. */
public sealed interface Driver permits Graph, LegacyDriver {
  /** A driver for the definition that has taken in every living actor. */
  static Driver create(GraphDef def, World world) {
    Driver driver = def.isLegacy() ? new LegacyDriver(def, world) : new Graph(def, world);
    world.actors().forEach(driver::add);
    return driver;
  }

  GraphDef def();

  Places places();

  /** Takes in an actor that has spawned. */
  void add(Actor actor);

  void remove(Actor actor);

  /** Called after the actor fell asleep or woke. */
  default void dormancyChanged(Actor actor) {}

  /** Called after a client disconnected. */
  default void left(Player player) {}

  /** Gets ready for this tick's gathers. */
  void prepare(List<Viewer> viewers);

  /** Fills the connection's lists. Different connections may gather at the same time. */
  void gather(Viewer viewer, Gathered out);

  /** What each node that has to do with the actor did in this tick. Never empty. */
  List<Finding> findings(Actor actor, Viewer viewer);

  /** How many ticks a channel stays open after its actor was a candidate. */
  int linger(ActorClass type);

  /** The global nodes, the pending list, and then each connection with its nodes. Immutable. */
  List<NodeDescription> describe();

  /** A copy that works on a copy of this driver's world. */
  Driver copy(World world);
}
