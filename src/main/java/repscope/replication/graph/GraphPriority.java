package repscope.replication.graph;

import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.replication.channel.ActorChannel;
import repscope.replication.channel.PriorityRule;
import repscope.replication.gather.NetViewer;

/** A graph's score: the sum of a bias, a distance term and a freshness term. */
record GraphPriority(WorldView world) implements PriorityRule {
  private static final double FARTHEST_SQUARED = 60000.0 * 60000.0;
  private static final double STARVED_AFTER = 20;

  @Override
  public boolean goesFirst(Actor actor, NetViewer viewer) {
    Player player = viewer.player();
    return (actor.type().controller() && actor.connection() == player.index())
        || actor.id() == player.pawn()
        || viewer.isViewTarget(actor.id());
  }

  @Override
  public double distanceTerm(Actor actor, NetViewer viewer, double distanceSquared) {
    double share = distanceSquared / FARTHEST_SQUARED;
    return (share < 1 ? share : 1) * actor.type().distancePriority();
  }

  @Override
  public double starvationTerm(Actor actor, ActorChannel channel) {
    double priority = actor.type().starvationPriority();
    double share = (world.tick() - channel.lastSent) * priority / STARVED_AFTER;
    return priority > 0 && share < 1 ? 1 - share : 0;
  }

  @Override
  public double score(
      Actor actor, ActorChannel channel, double distanceTerm, double starvationTerm) {
    return actor.type().priorityBias()
        + distanceTerm
        + starvationTerm
        - (actor.dormant() && channel.lastSent > 0 ? 1.5 : 0)
        - (actor.forcedAt() > channel.lastSent ? 1 : 0);
  }
}
