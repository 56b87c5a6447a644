package repscope.sim;

import org.jspecify.annotations.Nullable;
import repscope.world.Actor;
import repscope.world.Operation;
import repscope.world.Property;
import repscope.world.Rng;
import repscope.world.Value;
import repscope.world.World;

/** Makes a crowd's random property changes, from a stream that nothing else draws on. */
final class Churner {
  private final Rng random;

  /** The fraction of a pick carried over from earlier ticks. */
  private double owed;

  Churner(long seed) {
    this(new Rng(seed, 0), 0);
  }

  private Churner(Rng random, double owed) {
    this.random = random;
    this.owed = owed;
  }

  Churner copy() {
    return new Churner(random.copy(), owed);
  }

  /**
   * Picks among all actors and passes over the sleeping, which gives each awake one the stated
   * rate.
   */
  void run(World world, Crowds.@Nullable Churn churn) {
    if (churn == null) {
      return;
    }
    for (owed += churn.perSecond() * world.idLimit() / world.tickRate(); owed >= 1; owed--) {
      Actor actor = world.actor(random.nextInt(world.idLimit()));
      Property property =
          actor.alive() && !actor.dormant() ? actor.property(churn.property()) : null;
      if (property != null) {
        actor.set(property.name(), Operation.ADD.apply(property.base(), new Value.Num(1)));
      }
    }
  }
}
