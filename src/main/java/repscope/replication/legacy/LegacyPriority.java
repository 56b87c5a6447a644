package repscope.replication.legacy;

import repscope.frame.decision.ChannelState;
import repscope.model.classes.ActorClass;
import repscope.model.world.Actor;
import repscope.model.world.Viewpoint;
import repscope.model.world.WorldView;
import repscope.replication.channel.ActorChannel;
import repscope.replication.channel.PriorityRule;
import repscope.replication.gather.NetViewer;

/**
 * The legacy driver's rank, as Unreal's {@code GetNetPriority} gives it. The score is its negative.
 */
record LegacyPriority(WorldView world) implements PriorityRule {
  private static final double CLOSE = 500;
  private static final double NEAR = 2000;
  private static final double MEDIUM = 3162;
  private static final double FAR = 8000;

  @Override
  public boolean goesFirst(int id, NetViewer viewer) {
    return false;
  }

  /** A factor for where the actor is in the nearest viewer's view. */
  @Override
  public double distanceTerm(int id, ActorClass type, NetViewer viewer, double distanceSquared) {
    Actor actor = world.actor(id);
    if (viewer.isViewTarget(id)
        || (type.controller() && actor.connection() == viewer.player().index())) {
      return 4;
    }
    Viewpoint nearest = viewer.isSingle() ? viewer.viewpoints().get(0) : viewer.nearest(actor.at());
    double ahead = nearest.ahead(actor.x(), actor.y());
    if (ahead < 0) {
      return distanceSquared > NEAR * NEAR ? 0.2 : distanceSquared > CLOSE * CLOSE ? 0.4 : 1;
    }
    if (distanceSquared < FAR * FAR && ahead * ahead > distanceSquared / 2) {
      return 2;
    }
    return distanceSquared > MEDIUM * MEDIUM ? 0.4 : 1;
  }

  /** The seconds since the last send, or 1 if there is no channel. */
  @Override
  public double starvationTerm(ActorClass type, int lastSent, ActorChannel channel) {
    return channel.state == ChannelState.OPEN
        ? (world.tick() - Math.max(lastSent, channel.openedAt)) / (double) world.tickRate()
        : 1;
  }

  @Override
  public double score(
      int id, ActorClass type, int lastSent, double distanceTerm, double starvationTerm) {
    return 0.0 - type.netPriority() * starvationTerm * distanceTerm;
  }
}
