package repscope.replication.channel;

import repscope.model.world.Actor;
import repscope.replication.gather.NetViewer;

/** How a replication system ranks a connection's candidates. The lowest score goes first. */
public interface PriorityRule {
  /** Whether the actor goes before all others, whatever its score. */
  boolean goesFirst(Actor actor, NetViewer viewer);

  /**
   * The part of the score that comes from where the actor is. The distance is to the nearest
   * viewer.
   */
  double distanceTerm(Actor actor, NetViewer viewer, double distanceSquared);

  /** The part of the score that comes from the time since the actor's last send. */
  double starvationTerm(Actor actor, ActorChannel channel);

  double score(Actor actor, ActorChannel channel, double distanceTerm, double starvationTerm);
}
