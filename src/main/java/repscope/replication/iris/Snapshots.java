package repscope.replication.iris;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.ActorTable;
import repscope.model.world.World;

/** The poll step. It keeps the one snapshot of each actor from which all packets are written. */
final class Snapshots {
  private static final int LONGEST_PERIOD = 256;
  private final World world;
  private final ActorIdList awake;

  /** The actors that are polled in the next tick, whether or not they are in scope. */
  private final IntArrayList fresh;

  /** The actors that are polled as soon as they are in scope for anyone. */
  private final ActorIdList flushed;

  /** The awake actors in scope that have changed since their last poll. */
  private final BitSet behind;

  private final BitSet dormant;
  private final int[] countByPeriod;

  /** Each snapshot's place and versions. */
  final ActorTable rows;

  /** The rest of each snapshot. It is not made again for a move, so its own place may be older. */
  private @Nullable Actor[] snapshots = {};

  // By actor.
  private int[] versions = {};
  private int[] periods = {};
  private int[] phases = {};
  private int[] polledAt = {};
  private int[] inScopeAt = {};

  Snapshots(World world) {
    this.world = world;
    awake = new ActorIdList();
    rows = new ActorTable();
    fresh = new IntArrayList();
    flushed = new ActorIdList();
    behind = new BitSet();
    dormant = new BitSet();
    countByPeriod = new int[LONGEST_PERIOD + 1];
  }

  Snapshots(Snapshots other, World world) {
    this.world = world;
    awake = other.awake.copy();
    rows = new ActorTable(other.rows);
    fresh = other.fresh.clone();
    flushed = other.flushed.copy();
    behind = (BitSet) other.behind.clone();
    dormant = (BitSet) other.dormant.clone();
    countByPeriod = other.countByPeriod.clone();
    snapshots = other.snapshots;
    versions = other.versions;
    periods = other.periods;
    phases = other.phases;
    polledAt = other.polledAt;
    inScopeAt = other.inScopeAt;
    resize(snapshots.length);
  }

  /** The ticks between polls. It rounds down, where a graph's period rounds to the nearest. */
  static int periodOf(ActorClass type, int tickRate) {
    return (int) Math.max(1, Math.min(LONGEST_PERIOD, Math.floor(tickRate / type.updateHz())));
  }

  /** Adds an actor, or reads its settings again. */
  void add(Actor actor) {
    int id = actor.id();
    if (id >= snapshots.length) {
      resize(id + (id >> 1) + 16);
    }
    if (periods[id] == 0) {
      fresh.add(id);
    }
    int period = periodOf(actor.type(), world.tickRate());
    if (periods[id] != period) {
      periods[id] = period;
      phases[id] = countByPeriod[period];
      countByPeriod[period] = (phases[id] + 1) % period;
    }
    readDormancy(actor);
  }

  void remove(Actor actor) {
    awake.remove(actor.id());
    if (!actor.alive()) {
      flushed.remove(actor.id());
      snapshots[actor.id()] = null;
    }
  }

  void flush(Actor actor) {
    if (actor.replicates()) {
      flushed.add(actor.id());
      readDormancy(actor);
    }
  }

  /** Notes that the actors are in a connection's scope in this tick. */
  void markInScope(IntArrayList actors) {
    for (int i = 0; i < actors.size(); i++) {
      inScopeAt[actors.getInt(i)] = world.tick();
    }
  }

  void poll() {
    int tick = world.tick();
    behind.clear();
    fresh.intStream().filter(id -> world.actor(id).alive()).forEach(this::copy);
    fresh.clear();
    flushed.removeIf(id -> inScopeAt[id] == tick && tick > 0 && pollWithDependents(id));
    for (int i = 0; i < awake.size(); i++) {
      int id = awake.get(i);
      if (inScopeAt[id] != tick || polledAt[id] == tick) {
        continue;
      }
      if (tick % periods[id] == phases[id]) {
        pollWithDependents(id);
      } else if (world.table().version(id) != versions[id]) {
        behind.set(id);
      }
    }
  }

  /** The actor's snapshot, to be sent. A tear-off's last send has the latest values. */
  Actor of(int actor) {
    Actor live = world.actor(actor);
    return live.tornOff()
        ? live.snapshot()
        : requireNonNull(snapshots[actor]).placedAs(rows).ownedAs(live);
  }

  /** The snapshot as it was polled, or the actor itself if it has none or is torn off. */
  Actor polled(Actor live) {
    Actor snapshot = live.id() < snapshots.length ? snapshots[live.id()] : null;
    return snapshot == null || live.tornOff() ? live : snapshot.placedAs(rows);
  }

  int version(int actor) {
    return versions[actor];
  }

  int polledAt(int actor) {
    return polledAt[actor];
  }

  /** The next tick in which it is the actor's turn. */
  int nextTurn(int actor) {
    return world.tick() + 1 + Math.floorMod(phases[actor] - world.tick() - 1, periods[actor]);
  }

  /** Why nothing is sent of an actor in scope whose snapshot the connection has. */
  Reason whyIdle(int actor) {
    return dormant.get(actor)
        ? Reason.DORMANT
        : behind.get(actor) ? Reason.NOT_POLLED : Reason.UP_TO_DATE;
  }

  private boolean pollWithDependents(int root) {
    copy(root);
    if (!world.table().isPlain(root)) {
      for (Deque<Integer> open = new ArrayDeque<>(world.actor(root).relations().dependents());
          !open.isEmpty(); ) {
        int id = open.remove();
        if (inScopeAt[id] == world.tick() && polledAt[id] != world.tick()) {
          copy(id);
          open.addAll(world.actor(id).relations().dependents());
        }
      }
    }
    return true;
  }

  private void copy(int id) {
    ActorTable live = world.table();
    if (versions[id] != live.version(id)) {
      boolean onlyMoved =
          versions[id] != 0
              && live.isPlainAsIn(rows, id)
              && live.detailsAt(id) == rows.detailsAt(id);
      if (!onlyMoved) {
        snapshots[id] = world.actor(id).snapshot();
      }
      rows.copyRow(id, live);
      versions[id] = live.version(id);
    }
    polledAt[id] = world.tick();
    if (behind.get(id)) {
      behind.clear(id);
    }
  }

  private void readDormancy(Actor actor) {
    dormant.set(actor.id(), actor.dormant());
    if (actor.dormant() || !actor.replicates()) {
      awake.remove(actor.id());
    } else {
      awake.add(actor.id());
    }
  }

  private void resize(int length) {
    snapshots = Arrays.copyOf(snapshots, length);
    versions = Arrays.copyOf(versions, length);
    periods = Arrays.copyOf(periods, length);
    phases = Arrays.copyOf(phases, length);
    polledAt = Arrays.copyOf(polledAt, length);
    inScopeAt = Arrays.copyOf(inScopeAt, length);
  }
}
