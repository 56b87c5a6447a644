package repscope.sim.replay;

import repscope.frame.ReplicationView;
import repscope.model.world.World;
import repscope.replication.channel.NetConnection;
import repscope.sim.Simulation;
import repscope.util.TickLog;

/**
 * How often a run is copied and checksummed, based only on its size. Both intervals are powers of
 * two, so in a large scene they fall on the same tick, and fewer than one tick in a hundred is
 * slowed.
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
   * An upper estimate of the memory that a copy holds. The seek benchmark compares it with the real
   * heap.
   */
  static long bytesOfCopy(Simulation simulation) {
    World world = simulation.world();
    long bytes = 8_000 + 60L * world.idLimit() + 190L * world.livingCount();
    bytes +=
        4 * Math.min(world.problems().count(), TickLog.KEPT) + 4L * simulation.recentRpcs().size();
    for (ReplicationView.Grid grid : simulation.replication().grids()) {
      bytes += 400L * grid.cellCount();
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
      count += connection.wasSent(id) ? stride : 0;
    }
    return count;
  }

  private static int between(int least, long wanted) {
    return (int) Long.highestOneBit(Math.max(least, Math.min(WIDEST, wanted)));
  }
}
