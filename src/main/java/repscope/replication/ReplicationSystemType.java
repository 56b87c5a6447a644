package repscope.replication;

import org.jspecify.annotations.Nullable;
import repscope.frame.HidingScope;
import repscope.model.graph.GraphDef;
import repscope.model.world.World;

/** A kind of replication system, and what can be said of it before it runs. */
public interface ReplicationSystemType {
  /** A system with no actors yet. */
  ReplicationSystem create(GraphDef def, World world);

  HidingScope hidingScope(GraphDef def);

  /** A sentence to show instead of the nodes and routes, or null if the system has them. */
  @Nullable String noNodesNote();
}
