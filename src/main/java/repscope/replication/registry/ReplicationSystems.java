package repscope.replication.registry;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.HidingScope;
import repscope.model.graph.GraphDef;
import repscope.model.world.World;
import repscope.replication.ReplicationSystem;
import repscope.replication.ReplicationSystemType;
import repscope.replication.graph.ReplicationGraph;
import repscope.replication.iris.IrisSystem;
import repscope.replication.legacy.LegacyDriver;

/** The replication systems that a scene can name. */
public final class ReplicationSystems {
  private static final ReplicationSystemType GRAPH = ReplicationGraph.type(NodeTypes.CATALOG);

  /** The systems that are not a graph, by the name of their preset. */
  private static final Map<String, ReplicationSystemType> OTHERS =
      Map.of("legacy", LegacyDriver.TYPE);

  private ReplicationSystems() {}

  public static ReplicationSystemType typeOf(GraphDef def) {
    return def.iris() != null
        ? IrisSystem.TYPE
        : def.preset() == null ? GRAPH : OTHERS.getOrDefault(def.preset(), GRAPH);
  }

  /** Which actors the definition's system can hide. */
  public static HidingScope hidingScope(GraphDef def) {
    return typeOf(def).hidingScope(def);
  }

  /** A sentence to show instead of nodes and routes, or null if the definition has them. */
  public static @Nullable String noNodesNote(GraphDef def) {
    return typeOf(def).noNodesNote();
  }

  /**
   * The system for the definition. It gives the world its class settings, and is given every living
   * actor.
   */
  public static ReplicationSystem create(GraphDef def, World world) {
    ReplicationSystem system = typeOf(def).create(def, world);
    world.setGraphClasses(def.classSettings());
    world.actors().forEach(system::add);
    return system;
  }
}
