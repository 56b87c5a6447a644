package repscope.replication.channel;

import repscope.model.classes.ActorClass;
import repscope.replication.gather.NetViewer;

/**
 * How a replication system ranks a connection's candidates, given by id. The lowest score goes
 * first.
 */
public interface PriorityRule {
  /** Whether the actor goes before all others, whatever its score. */
  boolean goesFirst(int id, NetViewer viewer);

  /**
   * The part of the score that comes from where the actor is. The distance is to the nearest
   * viewer.
   */
  double distanceTerm(int id, ActorClass type, NetViewer viewer, double distanceSquared);

  /** The part of the score that comes from the time since the actor's last send. */
  double starvationTerm(ActorClass type, int lastSent, ActorChannel channel);

  double score(int id, ActorClass type, int lastSent, double distanceTerm, double starvationTerm);
}
