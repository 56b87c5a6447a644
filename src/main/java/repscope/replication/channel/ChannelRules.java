package repscope.replication.channel;

import repscope.model.classes.ActorClass;
import repscope.model.world.Actor;
import repscope.replication.gather.ActorLocations;
import repscope.replication.gather.NetViewer;

/** How a replication system wants its candidates filtered and sent, and its channels closed. */
public interface ChannelRules {
  ActorLocations locations();

  PriorityRule priorityRule();

  /** Whether the first-ranked candidate is sent even if the link is in debt. */
  boolean alwaysSendsFirst();

  /** How many ticks a channel stays open after its actor was a candidate. */
  int channelLifetime(ActorClass type);

  /** The same, for an actor that has another period on this connection. */
  default int channelLifetime(ActorClass type, int period) {
    return channelLifetime(type) - type.period() + period;
  }

  /** As {@link repscope.frame.ReplicationView#destructionDistance}. */
  double destructionDistance(Actor actor);

  /** Whether the filter checks each actor's period against its last send to the connection. */
  boolean checksPeriodPerConnection();

  /** Whether an actor with {@code dependsOn} is sent right after its parent, and closes with it. */
  boolean sendsDependents();

  /** Whether the actor's channels never close for lack of relevancy. */
  boolean neverTimesOut(Actor actor);

  /** Whether a channel stays open although its lifetime is over. */
  boolean keepsOpen(Actor actor, NetViewer viewer);
}
