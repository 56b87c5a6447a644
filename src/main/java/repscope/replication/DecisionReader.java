package repscope.replication;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.Decision;
import repscope.frame.NodeDecision;
import repscope.frame.Presence;
import repscope.frame.Reason;
import repscope.model.world.Actor;
import repscope.model.world.World;
import repscope.replication.channel.ActorChannel;
import repscope.replication.channel.ChannelCloser;
import repscope.replication.graph.ReplicationGraph;

/** Reads back, on demand, what the latest tick decided about an actor for a connection. */
final class DecisionReader {
  private final World world;
  private final ReplicationSystem driver;
  private final NetConnection connection;

  DecisionReader(World world, ReplicationSystem driver, NetConnection connection) {
    this.world = world;
    this.driver = driver;
    this.connection = connection;
  }

  Decision of(Actor actor) {
    int id = actor.id();
    ActorChannel channel = connection.channels.find(id);
    List<NodeDecision> findings =
        actor.alive() ? driver.findings(actor, connection.viewer) : List.of();
    Reason reason = reason(actor);
    boolean timed =
        channel != null
            && channel.state == ActorChannel.State.OPEN
            && !ChannelCloser.staysOpen(actor, driver);
    int lastSent = connection.channels.lastSent(id);
    boolean inRange =
        findings.stream()
                .anyMatch(
                    finding -> finding.sparesCull() && finding.withheld() != Reason.DISTANCE_CULLED)
            || (driver instanceof ReplicationGraph
                && !connection.filter.isTooFar(id, driver.places()));
    return new Decision(
        reason,
        presence(actor),
        findings,
        Math.sqrt(driver.places().distanceSquared(id, connection.viewer.at())),
        inRange,
        lastSent,
        connection.channels.state(id),
        timed ? requireNonNull(channel).closeTick : null,
        connection.viewer.isDormant(id),
        connection.candidateFor(id),
        reason == Reason.SENT && lastSent != world.tick());
  }

  Reason reason(Actor actor) {
    if (!actor.alive()) {
      return Reason.DESTROYED;
    }
    Reason outcome = outcome(actor);
    if (outcome != null) {
      return outcome;
    }
    Reason farthest = Reason.NOT_ROUTED;
    for (NodeDecision finding : driver.findings(actor, connection.viewer)) {
      // Before the first tick a node would return it, but nothing has been gathered yet.
      farthest =
          later(farthest, Objects.requireNonNullElse(finding.withheld(), Reason.NOT_ITS_TURN));
    }
    GatheredLists gathered = connection.gathered();
    for (int i = 0; i < gathered.count(); i++) {
      int index = gathered.get(i).indexOf(actor.id());
      if (index >= 0) {
        farthest = later(farthest, gathered.get(i).verdict(index));
      }
    }
    return farthest;
  }

  Presence presence(Actor actor) {
    if (connection.client().replica(actor.id()) == null) {
      return Presence.LACKS;
    }
    if (connection.viewer.isDormant(actor.id())) {
      return Presence.DORMANT;
    }
    return isWanted(actor) ? Presence.HAS : Presence.STALE;
  }

  /** Whether the actor is wanted for itself, or through the actors that it depends on. */
  private boolean isWanted(Actor actor) {
    Actor at = actor;
    for (int hops = 0; !isWantedItself(at); hops++) {
      int parent = at.relations().parent();
      if (parent == Actor.NONE
          || !at.alive()
          || !(driver instanceof ReplicationGraph)
          || hops > world.livingCount()
          || !connection.player().hasLevelOf(at)
          || connection.viewer.isDormant(parent)) {
        return false;
      }
      at = world.actor(parent);
    }
    return true;
  }

  /** Whether the actor is a candidate, or would be but for its period or its turn. */
  private boolean isWantedItself(Actor actor) {
    if (!actor.alive()) {
      return false;
    }
    ActorChannel channel = connection.channels.find(actor.id());
    if (channel != null && channel.lastCandidate == world.tick()) {
      return true;
    }
    boolean near = !connection.filter.isTooFar(actor.id(), driver.places());
    return driver.findings(actor, connection.viewer).stream()
        .anyMatch(
            finding ->
                (near || finding.sparesCull())
                    && (finding.withheld() == null
                        || finding.withheld() == Reason.NOT_ITS_TURN
                        || finding.withheld() == Reason.NOT_DUE));
  }

  private @Nullable Reason outcome(Actor actor) {
    ActorChannel channel = connection.channels.find(actor.id());
    return channel != null && channel.outcomeAt == world.tick() ? channel.outcome() : null;
  }

  private static Reason later(Reason a, Reason b) {
    return a.compareTo(b) >= 0 ? a : b;
  }
}
