package repscope.replication.gather;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import repscope.model.classes.ActorClass;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorTable;
import repscope.model.world.World;
import repscope.util.ParallelFor;

/**
 * Each actor's recorded location (Unreal's {@code WorldLocation}) and cull distance. A location is
 * the origin until it is recorded. They are in one flat array, because the filter reads them for
 * every gathered entry.
 */
public final class ActorLocations {
  private static final int STRIDE = 4;

  /** For each id: x, y, z, and the squared cull distance or infinity. */
  private double[] table = new double[16 * STRIDE];

  private int[] periods = new int[16];
  private boolean anyPeriodAboveOne;
  private BitSet recorded = new BitSet();
  private BitSet tracked = new BitSet();
  private BitSet pinned = new BitSet();

  /**
   * The location that the grid and the distance check use: the old one, for a static actor that
   * moved.
   */
  public Vec of(int id) {
    return new Vec(x(id), y(id), table[id * STRIDE + 2]);
  }

  /** Whether the actor's location was ever recorded. */
  public boolean isRecorded(int id) {
    return recorded.get(id);
  }

  /** Whether a grid keeps the actor as static, so that its location is not read again. */
  public boolean isPinned(int id) {
    return pinned.get(id);
  }

  public double distanceSquared(int id, Vec from) {
    double dx = table[id * STRIDE] - from.x();
    double dy = table[id * STRIDE + 1] - from.y();
    double dz = table[id * STRIDE + 2] - from.z();
    return dx * dx + dy * dy + dz * dz;
  }

  /** The squared distance to the nearest of the connection's viewers. */
  public double distanceSquared(int id, NetViewer viewer) {
    double least = distanceSquared(id, viewer.at());
    for (int i = 1; !viewer.isSingle() && i < viewer.viewpoints().size(); i++) {
      least = Math.min(least, distanceSquared(id, viewer.viewpoints().get(i).at()));
    }
    return least;
  }

  /**
   * Whether the actor is beyond its cull distance from all viewers. One whose distance priority is
   * 0 never is.
   */
  public boolean isTooFar(int id, NetViewer viewer) {
    return distanceSquared(id, viewer) > table[id * STRIDE + 3];
  }

  /**
   * 1 if the actor is too far from the point, else 0. It is read from a sign bit so that it needs
   * no branch.
   */
  public int oneIfTooFar(int id, Vec from) {
    return (int)
        (Double.doubleToRawLongBits(table[id * STRIDE + 3] - distanceSquared(id, from)) >>> 63);
  }

  /** Whether it is too far from every point within the margin of this one. */
  public boolean isTooFarBy(int id, Vec from, double margin) {
    double reach = Math.sqrt(table[id * STRIDE + 3]) + margin;
    return distanceSquared(id, from) > reach * reach;
  }

  /** How far the point is from the edge of the actor's range, inside or outside it. */
  public double distanceToEdge(int id, Vec from) {
    return Math.abs(Math.sqrt(table[id * STRIDE + 3]) - Math.sqrt(distanceSquared(id, from)));
  }

  public int period(int id) {
    return anyPeriodAboveOne ? periods[id] : 1;
  }

  public double x(int id) {
    return table[id * STRIDE];
  }

  public double y(int id) {
    return table[id * STRIDE + 1];
  }

  /** Makes room for the ids below the limit. */
  public void reserve(int idLimit) {
    if (idLimit > periods.length) {
      periods = Arrays.copyOf(periods, idLimit + (idLimit >> 2) + 16);
      table = Arrays.copyOf(table, periods.length * STRIDE);
    }
  }

  /** Adds a new actor, or updates one whose class changed. It records no location. */
  public void enter(Actor actor) {
    reserve(actor.id() + 1);
    update(actor);
    release(actor);
  }

  /** Reads the actor's cull distance and period again. */
  public void update(Actor actor) {
    int id = actor.id();
    ActorClass type = actor.type();
    boolean culled = type.cullDistance() > 0 && type.distancePriority() != 0;
    table[id * STRIDE + 3] =
        culled ? type.cullDistance() * type.cullDistance() : Double.POSITIVE_INFINITY;
    periods[id] = type.period();
    anyPeriodAboveOne |= type.period() != 1;
  }

  /** Records the actor's location now, and again whenever it has moved. */
  public void track(Actor actor) {
    record(actor, false);
  }

  /** Records the actor's location now, and ignores later moves. */
  public void pin(Actor actor) {
    record(actor, true);
  }

  /** Sets the actor's location back to the origin, as if it had never been recorded. */
  public void forget(Actor actor) {
    Arrays.fill(table, actor.id() * STRIDE, actor.id() * STRIDE + 3, 0);
    recorded.clear(actor.id());
  }

  /** Stops recording the actor's location. The last one stays. */
  public void release(Actor actor) {
    tracked.clear(actor.id());
    pinned.clear(actor.id());
  }

  /** Records the locations of the actors that moved and are tracked. */
  public void refresh(World world) {
    IntList moved = world.moved();
    ActorTable places = world.table();
    ParallelFor.run(
        moved.size(),
        world.batchSize(),
        (from, to) -> {
          for (int i = from; i < to; i++) {
            int id = moved.getInt(i);
            if (tracked.get(id)) {
              write(id, places.x(id), places.y(id), places.z(id));
            }
          }
        });
    world.forgetMoves();
  }

  public ActorLocations copy() {
    ActorLocations copy = new ActorLocations();
    copy.table = table.clone();
    copy.periods = periods.clone();
    copy.anyPeriodAboveOne = anyPeriodAboveOne;
    copy.pinned = (BitSet) pinned.clone();
    copy.tracked = (BitSet) tracked.clone();
    copy.recorded = (BitSet) recorded.clone();
    return copy;
  }

  private void record(Actor actor, boolean once) {
    write(actor.id(), actor.x(), actor.y(), actor.z());
    recorded.set(actor.id());
    tracked.set(actor.id(), !once);
    pinned.set(actor.id(), once);
  }

  private void write(int id, double x, double y, double z) {
    table[id * STRIDE] = x;
    table[id * STRIDE + 1] = y;
    table[id * STRIDE + 2] = z;
  }
}
