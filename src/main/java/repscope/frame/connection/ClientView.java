package repscope.frame.connection;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one client has: what it loaded with its map, and what it decoded from its packets. */
public interface ClientView {
  /** An RPC that ran on the client. */
  record ReceivedRpc(String actor, @Nullable String subobject, String name) {}

  int count();

  @Nullable ReplicaView replica(int id);

  /** The newest replica with this name. It searches all replicas; {@link #replica} is faster. */
  @Nullable ReplicaView find(String name);

  /** Every replica, in the order of spawning. */
  List<? extends ReplicaView> replicas();

  /** Visits every replica in no fixed order, which is faster than {@link #replicas}. */
  void forEachReplica(Consumer<ReplicaView> visitor);

  /** As {@link #forEachReplica}, without the copies that it has only from the map. */
  void forEachReceived(Consumer<ReplicaView> visitor);

  /** Changes whenever a replica is added or removed, or its channel opens or closes. */
  long replicasRevision();

  /** The RPCs that ran in this tick, in order. */
  List<ReceivedRpc> rpcs();
}
