package repscope.replication.iris;

import repscope.model.classes.ActorClass;
import repscope.model.graph.IrisDef;
import repscope.model.graph.IrisDef.Prioritizer;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Viewpoint;
import repscope.replication.gather.NetViewer;

/** The priority that each prioritiser gives an actor for a connection, by its best viewer. */
final class Priorities {
  /** How many actors the count limiter picks in a tick, apart from the connection's own. */
  static final int PICKED_PER_TICK = 2;

  /** A longer wait counts as endless. */
  static final int LONGEST_WAIT = 10_000;

  private static final double OWNER_BOOST = 2;
  private static final double HALF_CONE_COSINE = StrictMath.cos(Math.toRadians(45.0 / 2));

  private Priorities() {}

  /** As the method below, for an actor itself. */
  static float of(
      Prioritizer prioritizer, IrisDef.Sphere sphere, Actor actor, Vec at, NetViewer viewer) {
    return of(
        prioritizer,
        sphere,
        actor.type(),
        actor.connection() == viewer.player().index(),
        at,
        viewer);
  }

  /** For the count limiter, it is the priority of an actor that was not picked. */
  static float of(
      Prioritizer prioritizer,
      IrisDef.Sphere sphere,
      ActorClass type,
      boolean owned,
      Vec at,
      NetViewer viewer) {
    return (float)
        switch (prioritizer) {
          case STATIC -> type.netPriority();
          case COUNT_LIMITER -> owned ? OWNER_BOOST : 0;
          case SPHERE, OWNER_BOOST, FIELD_OF_VIEW -> {
            double best = 0;
            for (Viewpoint viewpoint : viewer.viewpoints()) {
              best =
                  Math.max(
                      best,
                      prioritizer == Prioritizer.FIELD_OF_VIEW
                          ? inView(at, viewpoint)
                          : inSphere(sphere, at.distance(viewpoint.at())));
            }
            yield best + (owned && prioritizer == Prioritizer.OWNER_BOOST ? OWNER_BOOST : 0);
          }
        };
  }

  /**
   * The least priority that an actor of the class can have, apart from the count limiter's turns.
   */
  static float least(Prioritizer prioritizer, IrisDef.Sphere sphere, ActorClass type) {
    return (float)
        switch (prioritizer) {
          case STATIC -> type.netPriority();
          case COUNT_LIMITER -> 1;
          case FIELD_OF_VIEW -> 0.1;
          case SPHERE, OWNER_BOOST ->
              Math.min(
                  sphere.outsidePriority(),
                  Math.min(sphere.innerPriority(), sphere.outerPriority()));
        };
  }

  /**
   * The ticks in which an empty accumulator reaches 1, and at most {@link #LONGEST_WAIT}. It adds
   * up floats, as a turn does.
   */
  static int ticksToFill(float priority) {
    int ticks = 1;
    for (float sum = priority; sum < 1 && ticks < LONGEST_WAIT; sum += priority) {
      ticks++;
    }
    return ticks;
  }

  private static double inSphere(IrisDef.Sphere sphere, double distance) {
    return distance > sphere.outerRadius()
        ? sphere.outsidePriority()
        : fall(
            distance,
            sphere.innerRadius(),
            sphere.outerRadius(),
            sphere.innerPriority(),
            sphere.outerPriority());
  }

  /** The greatest of: two spheres, a line along the view, and a cone. */
  private static double inView(Vec at, Viewpoint viewpoint) {
    double distance = at.distance(viewpoint.at());
    double ahead = viewpoint.ahead(at.x(), at.y());
    if (distance <= 3000
        || (ahead >= 0 && ahead <= 20000 && distance * distance - ahead * ahead <= 100 * 100)) {
      return 1;
    }
    if (distance <= 20000 && ahead >= distance * HALF_CONE_COSINE) {
      return fall(distance, 3000, 20000, 1, 0.2);
    }
    return distance <= 10000 ? 0.2 : 0.1;
  }

  private static double fall(
      double distance, double near, double far, double atNear, double atFar) {
    return distance <= near ? atNear : atNear + (atFar - atNear) * (distance - near) / (far - near);
  }
}
