package repscope.model.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Area;
import repscope.model.value.Patrol;
import repscope.model.value.Vec;

/**
 * How an actor moves. Immutable, and replaced when it turns.
 *
 * @param waypoint the index of the patrol's point that it walks toward
 * @param speedFactor the product of its speed modifiers
 */
public record Motion(
    Vec velocity,
    @Nullable Patrol patrol,
    int waypoint,
    @Nullable Area bounds,
    double speedFactor) {
  static final Motion STILL = new Motion(Vec.ZERO, null, 0, null, 1);

  /** Whether it has a velocity or a patrol. */
  public boolean moves() {
    return patrol != null || !velocity.isZero();
  }

  /** How far its velocity takes it in one tick. */
  Vec step(int tickRate) {
    return new Vec(
        velocity.x() * speedFactor / tickRate,
        velocity.y() * speedFactor / tickRate,
        velocity.z() * speedFactor / tickRate);
  }

  /** Moves the actor by one tick. */
  void advance(Actor actor, int tickRate) {
    if (patrol != null) {
      walk(actor, patrol.points(), patrol.speed() * speedFactor / tickRate);
      return;
    }
    Vec step = step(tickRate);
    double x = actor.x() + step.x();
    double y = actor.y() + step.y();
    actor.place(x, y, actor.z() + step.z());
    if (bounds != null) {
      boolean turnX = velocity.x() > 0 ? x > bounds.maxX() : velocity.x() < 0 && x < bounds.minX();
      boolean turnY = velocity.y() > 0 ? y > bounds.maxY() : velocity.y() < 0 && y < bounds.minY();
      if (turnX || turnY) {
        Vec turned =
            new Vec(
                turnX ? -velocity.x() : velocity.x(),
                turnY ? -velocity.y() : velocity.y(),
                velocity.z());
        actor.motion = new Motion(turned, null, 0, bounds, speedFactor);
      }
    }
  }

  private void walk(Actor actor, List<Vec> points, double distance) {
    Vec at = actor.at();
    int next = waypoint;
    double left = distance;
    // At most one lap per tick, so that a patrol of zero length does not loop forever.
    for (int legs = 0; legs < points.size() && left > 0; legs++) {
      Vec goal = points.get(next);
      double gap = at.distance(goal);
      if (gap > left) {
        double share = left / gap;
        at =
            new Vec(
                at.x() + (goal.x() - at.x()) * share,
                at.y() + (goal.y() - at.y()) * share,
                at.z() + (goal.z() - at.z()) * share);
        break;
      }
      at = goal;
      left -= gap;
      next = (next + 1) % points.size();
    }
    actor.place(at.x(), at.y(), at.z());
    if (next != waypoint) {
      actor.motion = new Motion(velocity, patrol, next, bounds, speedFactor);
    }
  }
}
