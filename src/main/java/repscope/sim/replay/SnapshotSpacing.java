package repscope.sim.replay;

import repscope.model.world.ProblemLog;
import repscope.model.world.World;
import repscope.replication.NetConnection;
import repscope.replication.graph.grid.GridNode;
import repscope.sim.Simulation;

/**
 * How often a run is copied and summed, from its size alone. Spacings are powers of two, so in a
 * large scene both fall on the same tick, and fewer than one tick in a hundred pays for them.
 */
final class SnapshotSpacing {
  static final int CLOSEST_SNAPSHOTS = 32;
  private static final int WIDEST = 256;

  private SnapshotSpacing() {}

  static int ofChecksums(Simulation simulation) {
    return between(
        1, simulation.world().livingCount() * (1L + simulation.connections().size()) / 256);
  }

  static int ofSnapshots(long bytes) {
    return between(CLOSEST_SNAPSHOTS, bytes >> 15);
  }

  /**
   * What a copy keeps alive, on the high side. The seek benchmark holds it against the real heap.
   */
  static long bytesOfCopy(Simulation simulation) {
    World world = simulation.world();
    long bytes = 8_000 + 60L * world.idLimit() + 190L * world.livingCount();
    bytes +=
        4 * Math.min(world.problems().count(), ProblemLog.KEPT)
            + 4L * simulation.rpcLog().latest().size();
    for (GridNode grid : simulation.grids()) {
      bytes += 400L * grid.cells().size();
    }
    for (NetConnection connection : simulation.connections()) {
      bytes +=
          3_000
              + world.idLimit() / 2
              + 330L * connection.openChannels()
              + 20L * connection.client().count()
              + 16L * everSent(connection, world.idLimit());
    }
    return bytes;
  }

  /** About how many actors it was ever sent, from a sample of the ids. */
  private static long everSent(NetConnection connection, int idLimit) {
    int stride = 1 + idLimit / 64;
    long count = 0;
    for (int id = 0; id < idLimit; id += stride) {
      count += connection.viewer().wasSent(id) ? stride : 0;
    }
    return count;
  }

  private static int between(int least, long wanted) {
    return (int) Long.highestOneBit(Math.max(least, Math.min(WIDEST, wanted)));
  }
}
