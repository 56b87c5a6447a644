package repscope.replication.graph;

import repscope.model.classes.ActorClass;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.replication.channel.ActorChannel;
import repscope.replication.channel.PriorityRule;
import repscope.replication.gather.NetViewer;

/** A graph's score: the sum of a bias, a distance term and a freshness term. */
record GraphPriority(World world) implements PriorityRule {
  private static final double FARTHEST_SQUARED = 60000.0 * 60000.0;
  private static final double STARVED_AFTER = 20;

  @Override
  public boolean goesFirst(int id, NetViewer viewer) {
    Player player = viewer.player();
    return id == player.pawn()
        || viewer.isViewTarget(id)
        || (!world.table().isPlain(id)
            && world.actor(id).type().controller()
            && world.actor(id).connection() == player.index());
  }

  @Override
  public double distanceTerm(int id, ActorClass type, NetViewer viewer, double distanceSquared) {
    double share = distanceSquared / FARTHEST_SQUARED;
    return (share < 1 ? share : 1) * type.distancePriority();
  }

  @Override
  public double starvationTerm(ActorClass type, int lastSent, ActorChannel channel) {
    double priority = type.starvationPriority();
    double share = (world.tick() - lastSent) * priority / STARVED_AFTER;
    return priority > 0 && share < 1 ? 1 - share : 0;
  }

  @Override
  public double score(
      int id, ActorClass type, int lastSent, double distanceTerm, double starvationTerm) {
    double sum = type.priorityBias() + distanceTerm + starvationTerm;
    if (world.table().isPlain(id)) {
      return sum;
    }
    Actor actor = world.actor(id);
    return sum
        - (actor.dormant() && lastSent > 0 ? 1.5 : 0)
        - (actor.forcedAt() > lastSent ? 1 : 0);
  }
}
