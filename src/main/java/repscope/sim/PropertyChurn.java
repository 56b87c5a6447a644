package repscope.sim;

import org.jspecify.annotations.Nullable;
import repscope.model.scene.Crowds;
import repscope.model.value.ModifierOp;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Property;
import repscope.model.world.World;
import repscope.util.RandomStream;

/** Makes a crowd's random property changes, using a random stream of its own. */
final class PropertyChurn {
  private final RandomStream random;

  /** The fraction of a pick carried over from earlier ticks. */
  private double owed;

  PropertyChurn(long seed) {
    this(new RandomStream(seed, 0), 0);
  }

  private PropertyChurn(RandomStream random, double owed) {
    this.random = random;
    this.owed = owed;
  }

  PropertyChurn copy() {
    return new PropertyChurn(random.copy(), owed);
  }

  /**
   * Picks among all actors and skips dormant ones, so each awake actor changes at the stated rate.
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
        actor.set(property.name(), ModifierOp.ADD.apply(property.base(), new Value.Num(1)));
      }
    }
  }
}
