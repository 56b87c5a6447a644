package repscope.model.world;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Area;
import repscope.model.value.Vec;
import repscope.util.ParallelFor;

/**
 * Moves the actors that have a velocity or a patrol. It caches each one's step in a flat array, so
 * that only a patrol or a turn needs the actor's {@link Motion}. A copy starts without the cache.
 */
final class Movers {
  private static final Area EVERYWHERE =
      new Area(
          Double.NEGATIVE_INFINITY,
          Double.NEGATIVE_INFINITY,
          Double.POSITIVE_INFINITY,
          Double.POSITIVE_INFINITY);

  final ActorIdList ids;

  /** By the index in {@link #ids}: the step of one tick in x, y and z. */
  private double[] steps = {};

  /**
   * By the same index: the area in which the actor goes straight on, or null if no step is cached.
   */
  private @Nullable Area[] areas = {};

  private int cachedRevision = -1;

  Movers(ActorIdList ids) {
    this.ids = ids;
  }

  /** Must be called when an actor is spawned or destroyed, or is given another motion. */
  void update(Actor actor) {
    if (!actor.alive() || !actor.motion.moves()) {
      ids.remove(actor.id());
      return;
    }
    ids.add(actor.id());
    if (cachedRevision == ids.revision()) {
      areas[ids.indexOf(actor.id())] = null;
    }
  }

  /** Moves each actor by one tick. */
  void advance(World world) {
    if (cachedRevision != ids.revision()) {
      cachedRevision = ids.revision();
      areas = new Area[ids.size()];
      steps = DoubleArrays.grow(steps, ids.size() * 3);
    }
    ParallelFor.run(ids.size(), world.batchSize(), (from, to) -> advance(world, from, to));
  }

  private void advance(World world, int from, int to) {
    ActorTable table = world.table();
    for (int i = from; i < to; i++) {
      int id = ids.get(i);
      Area area = areas[i];
      double x = table.x(id) + steps[i * 3];
      double y = table.y(id) + steps[i * 3 + 1];
      if (area != null
          && x >= area.minX()
          && x <= area.maxX()
          && y >= area.minY()
          && y <= area.maxY()) {
        table.place(id, x, y, table.z(id) + steps[i * 3 + 2]);
      } else {
        advanceAndCache(i, world.actor(id), world.tickRate());
      }
    }
  }

  private void advanceAndCache(int index, Actor actor, int tickRate) {
    actor.motion.advance(actor, tickRate);
    Motion motion = actor.motion;
    if (motion.patrol() == null) {
      Vec step = motion.step(tickRate);
      steps[index * 3] = step.x();
      steps[index * 3 + 1] = step.y();
      steps[index * 3 + 2] = step.z();
      areas[index] = Objects.requireNonNullElse(motion.bounds(), EVERYWHERE);
    }
  }
}
